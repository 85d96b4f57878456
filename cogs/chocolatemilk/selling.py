"""Choosing what to sell."""

from cogs.chocolatemilk.controls import SellSome, SellSomePanel
from cogs.kit.controls import Control
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.place import Place
from cogs.kit.screens import Choice, Menu, Screen
from engines.chocolatemilk.components import ATTRIBUTES
from engines.chocolatemilk.moves import Sell
from engines.chocolatemilk.selling import matching, proceeds
from engines.chocolatemilk.state import State
from engines.chocolatemilk.turn import check_is_on_turn
from engines.refusals import Illegal
from engines.text import _, sentence_case
from render.chocolatemilk.foresight import effect, score_after
from render.chocolatemilk.icons import ICONS
from render.chocolatemilk.wording import drinks, spoken, yen


def sellable(view: State, at_least: int = 1) -> list[str]:
    """The attributes that the player on turn holds, the best for the score first."""
    held = (attribute for attribute in ATTRIBUTES if len(matching(view.player, attribute)) >= at_least)
    return sorted(held, key=lambda attribute: -score_after(view, Sell(attribute)))


def sale_label(view: State, move: Sell) -> str:
    count = len(move.drinks or matching(view.player, move.attribute))
    return f"{sentence_case(spoken(move.attribute))} × {count} · {yen(proceeds(view, move))}"


def sale_choice(view: State, attribute: str, control: Control) -> Choice:
    move = Sell(attribute)
    detail = f"{effect(view, move)} · {drinks(matching(view.player, attribute))}"
    return Choice(sale_label(view, move), control, detail, str(ICONS[attribute]))


def some_panel(place: Place[State], chosen: SellSomePanel) -> Screen:
    view, attribute = place.view, chosen.attribute
    check_is_on_turn(view, place.seat)
    if not attribute:
        stocks = [sale_choice(view, stock, SellSomePanel(stock)) for stock in sellable(view, at_least=2)]
        if not stocks:
            raise Illegal(_("No two of your drinks match. Sell from the menu under the board."))
        return Screen(_("Sell by which colour or shape?"), [Menu(_("Choose a colour or shape…"), stocks)])
    if not (held := matching(view.player, attribute)):
        raise UnknownControl
    choices = [
        Choice(
            sentence_case(spoken(drink)),
            SellSome(place.seat, place.decision, attribute, (drink,)),
            _("Sold alone: {effect}", effect=effect(view, Sell(attribute, (drink,)))),
            str(ICONS[drink]),
        )
        for drink in held
    ]
    question = _("Each sells for ¥{price}. Which do you sell?", price=view.prices[attribute])
    return Screen(question, [Menu(_("Choose the drinks…"), choices, several=True)])


def sell_some(_place: Place[State], chosen: SellSome) -> Sell:
    return Sell(chosen.attribute, chosen.drinks)
