"""Events as sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from engines.machikoro.cards import ESTABLISHMENTS, LANDMARKS
from engines.machikoro.events import (
    Built,
    Closed,
    Dealt,
    Demolished,
    Event,
    ExtraTurn,
    Gave,
    GoesFirst,
    Harbored,
    Invested,
    Kept,
    NothingPaid,
    NotInvested,
    NotSwapped,
    Paid,
    Passed,
    Renovated,
    Reopened,
    Repaid,
    Rolled,
    Shared,
    Swapped,
    TunaThrow,
)
from engines.text import _, commas, listed, ngettext, sentences, signed, translated
from render.look import Names
from render.machikoro.icons import pictured
from render.machikoro.reasons import reason
from render.machikoro.wording import card_name, coins


def throw(dice: Sequence[int]) -> str:
    return str(dice[0]) if len(dice) == 1 else f"{sum(dice)} ({dice[0]} + {dice[1]})"


def tell(events: Sequence[Event], names: Names) -> list[str]:
    lines = []
    for from_bank, run in groupby(events, lambda event: isinstance(event, Paid) and event.payer is None):
        if from_bank:
            lines += _bank_income([event for event in run if isinstance(event, Paid)], names)
        else:
            lines += [_before(following, event, names) for event, following in pairwise([*run, None]) if event]
    return lines


def _before(following: Event | None, event: Event, names: Names) -> str:
    if isinstance(event, Renovated) and not isinstance(following, Closed):
        return _("▫️ {name} closed nothing for renovation.", name=names[event.seat])
    return _sentence(event, names)


def tell_run(events: Sequence[Event], names: Names) -> list[str]:
    """All that settles one throw is one line."""
    lines = []
    for is_of_the_dice, grouped in groupby(events, lambda one: isinstance(one, Rolled | Kept | Harbored | NothingPaid)):
        run = list(grouped)
        lines += [_settled(run, names)] if is_of_the_dice else tell(run, names)
    return lines


def _settled(events: Sequence[Event], names: Names) -> str:
    told = [_sentence(events[0], names)]
    for event in events[1:]:
        match event:
            case Rolled(dice=dice):
                told.append(_("The reroll was {throw}.", throw=throw(dice)))
            case Harbored(added=True, total=total):
                told.append(_("The Harbor made it {total}.", total=total))
            case NothingPaid():
                told.append(_("It paid nobody."))
    return sentences(*told)


def net_gains(events: Sequence[Event]) -> Counter[int]:
    """What each seat was paid, less what it paid. What it spent on building and investing is not among that."""
    gains: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Paid):
            gains[event.payee] += event.paid
            if event.payer is not None:
                gains[event.payer] -= event.paid
        elif isinstance(event, Repaid):
            gains[event.payer] -= event.paid
        elif isinstance(event, Shared):
            gains.update({seat: event.each - held for seat, held in enumerate(event.held)})
    return gains


def _bank_income(payments: list[Paid], names: Names) -> list[str]:
    """A line for each card, in which those who were paid alike are named together."""
    by_card: dict[str, dict[tuple[int, str], list[str]]] = {}
    for paid in payments:
        by_card.setdefault(paid.card, {}).setdefault((paid.paid, reason(paid)), []).append(names[paid.payee])
    return [
        "💰 "
        + " · ".join(
            _share(payees, amount, why if number else pictured(card, why))
            for number, ((amount, why), payees) in enumerate(shares.items())
        )
        for card, shares in by_card.items()
    ]


def _share(payees: Sequence[str], amount: int, cards: str) -> str:
    if len(payees) == 1:
        return _("{name} {amount}: {cards}", name=payees[0], amount=signed(amount), cards=cards)
    return _("{players} {amount} each: {cards}", players=listed(payees), amount=signed(amount), cards=cards)


def _one(card: str, closed: bool = False) -> str:
    one = translated(ESTABLISHMENTS[card].indefinite)
    return pictured(card, _("{card} (closed)", card=one) if closed else one)


def _payment(paid: Paid, payer: str, payee: str) -> str:
    cards = pictured(paid.card, reason(paid))
    if paid.paid == paid.due:
        return _(
            "💸 {payer} paid {payee} {coins}: {cards}", payer=payer, payee=payee, coins=coins(paid.paid), cards=cards
        )
    return _(
        "💸 {payer} could pay {payee} only {paid} of {due}: {cards}",
        payer=payer,
        payee=payee,
        paid=paid.paid,
        due=coins(paid.due),
        cards=cards,
    )


def _repayment(paid: Repaid, payer: str) -> str:
    cards = pictured(paid.card, reason(paid))
    if paid.paid == paid.due:
        return _("💸 {payer} paid the bank {coins}: {cards}", payer=payer, coins=coins(paid.paid), cards=cards)
    return _(
        "💸 {payer} could pay the bank only {paid} of {due}: {cards}",
        payer=payer,
        paid=paid.paid,
        due=coins(paid.due),
        cards=cards,
    )


def _sentence(event: Event, names: Names) -> str:  # noqa: C901 - a case an event
    match event:
        case GoesFirst(seat):
            return _("🎲 {name} goes first.", name=names[seat])
        case Rolled(seat, dice, reroll=True):
            return _("🎲 {name} rerolled and got {throw}.", name=names[seat], throw=throw(dice))
        case Rolled(seat, dice):
            return _("🎲 {name} rolled {throw}.", name=names[seat], throw=throw(dice))
        case Kept(seat, dice):
            return _("🎲 {name} kept the {total}.", name=names[seat], total=sum(dice))
        case Harbored(seat, added=True, total=total):
            return _("⚓ {name} added 2 with the Harbor, for {total}.", name=names[seat], total=total)
        case Harbored(seat, total=total):
            return _("⚓ {name} left the throw at {total}.", name=names[seat], total=total)
        case TunaThrow(dice):
            return _("🐟 The Tuna Boats caught {throw}.", throw=throw(dice))
        case Dealt(()):
            return _("🃏 New in the market: more of the same.")
        case Dealt(piles):
            return _("🃏 New in the market: {cards}.", cards=listed(map(card_name, piles)))
        case Paid(payer=int(payer), payee=payee):
            return _payment(event, names[payer], names[payee])
        case NothingPaid():
            return _("▫️ It paid nobody.")
        case Swapped(seat, target, gave, took, gave_closed, took_closed):
            return _(
                "🔁 {name} gave {other} {given} and took {taken}.",
                name=names[seat],
                other=names[target],
                given=_one(gave, gave_closed),
                taken=_one(took, took_closed),
            )
        case NotSwapped(seat):
            return _("▫️ {name} made no swap.", name=names[seat])
        case Built(seat, card, cost) if card in LANDMARKS:
            built = pictured(card, card_name(card))
            return _("⭐ {name} built the {landmark} for {cost}!", name=names[seat], landmark=built, cost=coins(cost))
        case Built(seat, card, cost):
            return _("🏠 {name} built {card} for {cost}.", name=names[seat], card=_one(card), cost=coins(cost))
        case Passed(seat, could_build=True):
            return _("▫️ {name} built nothing.", name=names[seat])
        case Passed(seat):
            return _("▫️ {name} could build nothing.", name=names[seat])
        case ExtraTurn(seat):
            return _("🎡 A double! The Amusement Park gives {name} another turn.", name=names[seat])
    return _of_millionaires_row(event, names)


def _of_millionaires_row(event: Event, names: Names) -> str:
    match event:
        case Repaid(payer=payer):
            return _repayment(event, names[payer])
        case Shared(seat, held, each):
            changes = commas(
                f"{name} {signed(each - coins)}" for name, coins in zip(names, held, strict=True) if coins != each
            )
            shared = _("🌳 The Park of {name} left everybody with {coins}.", name=names[seat], coins=coins(each))
            return f"{shared} ({changes})" if changes else shared
        case Closed(seat, card, copies):
            return ngettext(
                "🚧 {name} had to close {n} copy of {card}.",
                "🚧 {name} had to close {n} copies of {card}.",
                copies,
                name=names[seat],
                card=card_name(card),
            )
        case Reopened(seat, card, copies):
            return ngettext(
                "🔓 {name} reopened {n} closed copy of {card}. That copy does not act this time.",
                "🔓 {name} reopened {n} closed copies of {card}. Those copies do not act this time.",
                copies,
                name=names[seat],
                card=card_name(card),
            )
        case Demolished(seat, card):
            return _("🏚️ {name} pulled down the {landmark}.", name=names[seat], landmark=card_name(card))
        case Gave(seat, target, card, closed):
            return _("🚚 {name} gave {other} {card}.", name=names[seat], other=names[target], card=_one(card, closed))
        case Renovated(seat, card):
            return _("🚧 {name} closed every {card} for renovation.", name=names[seat], card=card_name(card))
        case Invested(seat, total):
            return _(
                "📈 {name} put 1 coin on the Tech Startup, which now holds {total}.", name=names[seat], total=total
            )
        case NotInvested(seat):
            return _("▫️ {name} invested nothing.", name=names[seat])
    raise AssertionError(event)
