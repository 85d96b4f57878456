"""Drinks, colours and shapes, as people type them. A move ends the turn, so whatever is in doubt is asked about."""

import re

from cogs.chocolatemilk import buying, selling
from cogs.chocolatemilk.controls import PickDrink, SellSomePanel
from cogs.kit.candidates import which
from cogs.kit.place import Place
from cogs.kit.screens import Choice, Screen
from engines.chocolatemilk.components import ATTRIBUTES, DRINKS
from engines.chocolatemilk.moves import Buy, Sell
from engines.chocolatemilk.names import NAMES
from engines.chocolatemilk.selling import matching
from engines.chocolatemilk.state import State
from engines.chocolatemilk.turn import check_is_on_turn
from engines.structs import replace
from engines.text import Phrase, _, sentences
from engines.typed.names import Kind, Reading, as_understood, read
from engines.typed.vocabulary import AND, in_english
from render.chocolatemilk.icons import ICONS
from render.chocolatemilk.wording import kind, spoken

_DRINK = Kind(Phrase("Which drink do you mean: {candidates}?"), Phrase("There is no drink of that name."))
_ATTRIBUTE = Kind(
    Phrase("Which colour or shape do you mean: {candidates}?"), Phrase("There is no colour or shape of that name.")
)
_BETWEEN_DRINKS = re.compile(r"[,;+&]|\band\b")


def drink(typed: str, likely: list[str]) -> str:
    return _read_drink(typed, likely).sure


def attribute(typed: str) -> str:
    return _read_attribute(typed).sure


def buy(place: Place[State], typed: str, crate: int | None) -> Buy | Screen:
    within = buying.in_reach(place.view)
    named = _read_drink(typed, within)
    if not named.doubt:
        return buying.buy(place, named.sure, crate)
    check_is_on_turn(place.view, place.seat)
    choices = [
        Choice(
            _("Buy the {drink}", drink=spoken(each)),
            PickDrink(place.seat, place.decision, each),
            emoji=str(ICONS[each]),
        )
        for each in within
        if each in named.candidates
    ]
    return which(choices, named)


def sell(place: Place[State], typed: str, only: str) -> Sell | Screen:
    view, stock = place.view, _read_attribute(typed)
    if stock.doubt:
        check_is_on_turn(view, place.seat)
        stocks = [each for each in selling.sellable(view) if each in stock.candidates]
        return which([_sale(place, each, is_of_some=bool(only)) for each in stocks], stock)
    held = list(matching(view.players[place.seat], stock.sure))
    named = [_read_drink(name, held) for name in _BETWEEN_DRINKS.split(in_english(only, AND)) if name.strip()]
    if held and any(each.doubt for each in named):
        panel = selling.some_panel(place, SellSomePanel(stock.sure))
        return replace(panel, text=sentences(_("I am not sure which drinks you mean."), panel.text))
    return Sell(stock.sure, tuple(each.sure for each in named) or None)


def _sale(place: Place[State], stock: str, is_of_some: bool) -> Choice:
    choice = selling.sale_choice(place.view, stock, SellSomePanel(stock) if is_of_some else place.makes(Sell(stock)))
    if is_of_some:
        return replace(choice, label=_("Sell some {kind}…", kind=kind(stock)))
    return replace(choice, label=_("Sell {sale}", sale=choice.label))


def _read_drink(typed: str, likely: list[str]) -> Reading[str]:
    names = {
        key: (*as_understood(NAMES[key]), f"{colour} {shape}", f"{shape} {colour}")
        for key, (colour, shape) in DRINKS.items()
    }
    return read(typed, names, _DRINK, likely)


def _read_attribute(typed: str) -> Reading[str]:
    # A suggestion's label has the count after the name.
    names = {key: (*as_understood(NAMES[key]), kind(key)) for key in ATTRIBUTES}
    return read(typed.partition(" × ")[0], names, _ATTRIBUTE)
