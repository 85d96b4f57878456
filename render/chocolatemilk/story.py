"""Events as sentences."""

from collections.abc import Sequence

from engines.chocolatemilk.components import CRATE_PRICE, FORTUNE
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
from engines.text import Phrase, _, sentences
from render.chocolatemilk.wording import drinks, spoken
from render.look import Names

_SUMMARIES = {
    (True, True, True): Phrase("▫️ {name} bought {drinks}; bought a crate; sold for ¥{amount}."),
    (True, True, False): Phrase("▫️ {name} bought {drinks}; bought a crate."),
    (True, False, True): Phrase("▫️ {name} bought {drinks}; sold for ¥{amount}."),
    (True, False, False): Phrase("▫️ {name} bought {drinks}."),
    (False, True, True): Phrase("▫️ {name} bought a crate; sold for ¥{amount}."),
    (False, True, False): Phrase("▫️ {name} bought a crate."),
    (False, False, True): Phrase("▫️ {name} sold for ¥{amount}."),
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
        if summary := _SUMMARIES.get((bool(bought), BoughtCrate(seat) in events, bool(sales))):
            lines.append(summary(name=name, drinks=drinks(bought), amount=sum(sales)))
    return lines


def _sentence(event: Event, names: Names) -> str:
    match event:
        case GoesFirst(seat):
            return _("🎲 {name} was drawn to go first.", name=names[seat])
        case Bought(seat, drink=drink, stuck=True):
            return _("😱 {name} bought the {drink}, and it stuck!", name=names[seat], drink=spoken(drink))
        case Bought(seat, drink=drink):
            return _("🥤 {name} bought the {drink}.", name=names[seat], drink=spoken(drink))
        case KnockedOut(kept=kept, returned=returned):
            return sentences(
                _("💥 It knocked out the {drinks}.", drinks=drinks(kept + returned)),
                _("There was no room for the {drinks}.", drinks=drinks(returned)) if returned else None,
            )
        case Sold(seat, attribute, sold, price):
            return _(
                "💴 {name} sold the {drinks} as {stock}, for ¥{amount}.",
                name=names[seat],
                drinks=drinks(sold),
                stock=spoken(attribute),
                amount=price * len(sold),
            )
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
