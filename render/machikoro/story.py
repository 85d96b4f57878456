"""Events as sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from engines.machikoro.cards import CARDS, LANDMARKS
from engines.machikoro.events import (
    Built,
    Dealt,
    Event,
    ExtraTurn,
    GoesFirst,
    Harbored,
    Kept,
    NothingPaid,
    NotSwapped,
    Paid,
    Passed,
    Rolled,
    Swapped,
    TunaThrow,
)
from engines.names import listed
from render.look import Names
from render.words import counted, with_article


def throw(dice: Sequence[int]) -> str:
    return str(dice[0]) if len(dice) == 1 else f"{sum(dice)} ({dice[0]} + {dice[1]})"


def tell(events: Sequence[Event], names: Names) -> list[str]:
    lines = []
    for from_bank, run in groupby(events, lambda event: isinstance(event, Paid) and event.payer is None):
        if from_bank:
            lines.append(_bank_income([event for event in run if isinstance(event, Paid)], names))
        else:
            lines.extend(_sentence(event, names) for event in run)
    return lines


def sum_up(events: Sequence[Event], names: Names) -> list[str]:
    gains = net_gains(events)
    lines = []
    for seat, name in enumerate(names):
        throws = [str(sum(event.dice)) for event in events if isinstance(event, Rolled) and event.seat == seat]
        built = [CARDS[event.card].name for event in events if isinstance(event, Built) and event.seat == seat]
        deeds = [f"rolled {', '.join(throws)}"] if throws else []
        if gains[seat]:
            deeds.append(f"{'gained' if gains[seat] > 0 else 'lost'} {counted(abs(gains[seat]), 'coin')}")
        if built:
            deeds.append(f"built {listed(built)}")
        if deeds:
            lines.append(f"▫️ {name} {'; '.join(deeds)}.")
    return lines + [_sentence(event, names) for event in events if isinstance(event, Swapped)]


def net_gains(events: Sequence[Event]) -> Counter[int]:
    """What each seat was paid, less what it paid to others."""
    gains: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Paid):
            gains[event.payee] += event.paid
            if event.payer is not None:
                gains[event.payer] -= event.paid
    return gains


def _bank_income(payments: list[Paid], names: Names) -> str:
    by_payee = defaultdict(list)
    for payment in payments:
        by_payee[payment.payee].append(payment)
    shares = (
        f"{names[payee]} +{sum(p.paid for p in paid)} ({', '.join(_source(p.card) for p in paid)})"
        for payee, paid in by_payee.items()
    )
    return f"💰 {', '.join(shares)}"


def _source(card: str) -> str:
    return "City Hall" if card == "city_hall" else CARDS[card].name


def _sentence(event: Event, names: Names) -> str:  # noqa: C901 - a case an event
    match event:
        case GoesFirst(seat):
            return f"🎲 {names[seat]} was drawn to go first."
        case Rolled(seat, dice, reroll):
            return f"🎲 {names[seat]} {'rerolled and got' if reroll else 'rolled'} {throw(dice)}."
        case Kept(seat, dice):
            return f"🎲 {names[seat]} kept the {sum(dice)}."
        case Harbored(seat, added, total):
            return f"⚓ {names[seat]} {'added 2 with the Harbor, for' if added else 'left the throw at'} {total}."
        case TunaThrow(dice):
            return f"🐟 The Tuna Boats caught {throw(dice)}."
        case Dealt(piles):
            return f"🃏 New in the market: {listed([CARDS[card].name for card in piles] or ['more of the same'])}."
        case Paid(card, payer, payee, due, paid):
            amount = counted(paid, "coin") if paid == due else f"{paid} of the {due} due"
            source = "The bank" if payer is None else names[payer]
            return f"💸 {source} paid {names[payee]} {amount} ({CARDS[card].name})."
        case NothingPaid():
            return "▫️ It paid nobody."
        case Swapped(seat, target, gave, took):
            given, taken = with_article(CARDS[gave].name), with_article(CARDS[took].name)
            return f"🔁 {names[seat]} gave {names[target]} {given} and took {taken}."
        case NotSwapped(seat):
            return f"▫️ {names[seat]} made no swap."
        case Built(seat, card, cost) if card in LANDMARKS:
            return f"⭐ {names[seat]} built the {CARDS[card].name} for {cost}!"
        case Built(seat, card, cost):
            return f"🏠 {names[seat]} built {with_article(CARDS[card].name)} for {cost}."
        case Passed(seat, could_build):
            return f"▫️ {names[seat]} {'built nothing' if could_build else 'could build nothing'}."
        case ExtraTurn(seat):
            return f"🎡 A double! The Amusement Park gives {names[seat]} another turn."
