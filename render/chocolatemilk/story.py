"""Events as sentences."""

from collections.abc import Sequence

from engines.chocolatemilk.components import CRATE_PRICE, DRINK_PRICE, FORTUNE
from engines.chocolatemilk.events import (
    Bought,
    BoughtCrate,
    Ended,
    Event,
    GoesFirst,
    KnockedOut,
    Passed,
    Refreshed,
    Sold,
)
from engines.text import Phrase, _, ngettext, sentences
from render.chocolatemilk.icons import pictured
from render.chocolatemilk.wording import drinks, kind
from render.look import Names

_BOUGHT = Phrase("🥤 {name} bought the {drink} for ¥{price}.")
_STUCK = Phrase("😱 {name} bought the {drink} for ¥{price}, but it stuck in the machine, for the next buyer to take.")
_SOLD_ONE = Phrase("💴 {name} sold the {drinks} to the bank for ¥{amount}, the price of {kind}.")
_SOLD_SEVERAL = Phrase("💴 {name} sold the {drinks} to the bank for ¥{amount}: {count} {kind} at ¥{price} each.")
_SUMMARIES = {
    (True, True, True): Phrase(
        "▫️ {name} paid ¥{paid} for the {drinks} and ¥{crates} for crates, and sold drinks for ¥{got}."
    ),
    (True, True, False): Phrase("▫️ {name} paid ¥{paid} for the {drinks} and ¥{crates} for crates."),
    (True, False, True): Phrase("▫️ {name} paid ¥{paid} for the {drinks}, and sold drinks for ¥{got}."),
    (True, False, False): Phrase("▫️ {name} paid ¥{paid} for the {drinks}."),
    (False, True, True): Phrase("▫️ {name} paid ¥{crates} for crates, and sold drinks for ¥{got}."),
    (False, True, False): Phrase("▫️ {name} paid ¥{crates} for crates."),
    (False, False, True): Phrase("▫️ {name} sold drinks for ¥{got}."),
}
"""By whether a player bought drinks, bought a crate, and sold."""


def tell(events: Sequence[Event], names: Names) -> list[str]:
    """New drinks go untold, since the board marks them."""
    return [_sentence(event, names) for event in events if not isinstance(event, Refreshed)]


def sum_up(events: Sequence[Event], names: Names) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        bought = [event.drink for event in events if isinstance(event, Bought) and event.seat == seat]
        sales = [event.price * len(event.drinks) for event in events if isinstance(event, Sold) and event.seat == seat]
        crates = events.count(BoughtCrate(seat))
        free = [
            drink for event in events if isinstance(event, KnockedOut) and event.seat == seat for drink in event.kept
        ]
        if summary := _SUMMARIES.get((bool(bought), bool(crates), bool(sales))):
            sums = {"paid": len(bought) * DRINK_PRICE, "crates": crates * CRATE_PRICE, "got": sum(sales)}
            luck = _("The machine also gave them the {drinks} for free.", drinks=drinks(free)) if free else None
            lines.append(sentences(summary(name=name, drinks=drinks(bought), **sums), luck))
    return lines


def _sentence(event: Event, names: Names) -> str:
    match event:
        case GoesFirst(seat):
            return _("🎲 {name} goes first.", name=names[seat])
        case Bought(seat, drink=drink, stuck=stuck):
            return (_STUCK if stuck else _BOUGHT)(name=names[seat], drink=pictured([drink]), price=DRINK_PRICE)
        case KnockedOut(seat):
            return _freed(event, names[seat])
        case Sold(seat):
            return _sale(event, names[seat])
        case BoughtCrate(seat):
            return _("📦 {name} bought a crate for ¥{price}.", name=names[seat], price=CRATE_PRICE)
        case Passed(seat):
            return _("▫️ {name} passed.", name=names[seat])
        case Ended(how):
            return {
                "full_set": _("🏁 A crate holds six of a kind, so the game is over."),
                "fortune": _("🏁 That makes ¥{fortune} or more in cash, so the game is over.", fortune=FORTUNE),
                "passes": _("🏁 Everybody has passed, so the game is over."),
            }[how]
    raise AssertionError(event)


def _freed(event: KnockedOut, name: str) -> str:
    kept = ngettext(
        "💥 That shook a stuck drink out of the machine: {name} got the {drinks} for free.",
        "💥 That shook {n} stuck drinks out of the machine: {name} got the {drinks} for free.",
        len(event.kept),
        name=name,
        drinks=pictured(event.kept),
    )
    lost = ngettext(
        "🗑️ {name} had no room for the stuck {drinks}, so it went back to the supply.",
        "🗑️ {name} had no room for the stuck {drinks}, so they went back to the supply.",
        len(event.returned),
        name=name,
        drinks=pictured(event.returned),
    )
    return sentences(kept if event.kept else None, lost if event.returned else None)


def _sale(event: Sold, name: str) -> str:
    sold, stock, price = pictured(event.drinks), kind(event.attribute), event.price
    return sentences(
        (_SOLD_SEVERAL if len(event.drinks) > 1 else _SOLD_ONE)(
            name=name, drinks=sold, kind=stock, price=price, count=len(event.drinks), amount=price * len(event.drinks)
        ),
        _("That price fell to ¥0.") if price else None,
    )
