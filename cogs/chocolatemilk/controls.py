"""The controls under the board, and the panels for choosing a crate and selling some."""

from collections.abc import Sequence

from cogs.custom_ids import UnknownControl, written
from cogs.place import Place, panel
from cogs.screens import Button, Choice, Menu, Row, Screen
from engines.chocolatemilk import buying, selling, turn
from engines.chocolatemilk.components import ATTRIBUTES, CRATE_PRICE, DRINK_PRICE, DRINKS, SITES, spoken, yen
from engines.chocolatemilk.moves import Buy, BuyCrate, Move, Pass, Sell
from engines.chocolatemilk.scoring import score
from engines.chocolatemilk.state import State
from engines.game import Refused
from render.chocolatemilk.text import MARKS, SITE_NAMES, drinks


def controls(waited: Sequence[Place[State]]) -> list[Row]:
    [place] = waited
    view = place.view
    sales = [_sale(view, Sell(attribute), written(Sell(attribute))) for attribute in sellable(view)]
    buttons = [place.button("Pass", Pass())]
    if not buying.why_no_crate(view):
        buttons.insert(0, place.button(f"Buy a crate · {yen(CRATE_PRICE)}", BuyCrate(), emoji="📦"))
    if sellable(view, at_least=2):
        buttons.insert(0, Button("Sell only some…", panel("some")))
    shelf = [Menu(f"Buy a drink for {yen(DRINK_PRICE)}…", place.deed("buy"), _shelf(view))] * bool(in_reach(view))
    return [*shelf, *place.menus("Sell…", sales), buttons]


def in_reach(view: State) -> list[str]:
    return list(dict.fromkeys(purchase.drink for purchase in buying.purchases(view)))


def sellable(view: State, at_least: int = 1) -> list[str]:
    """The attributes that the player on turn holds, the best paid first."""
    held = {attribute: len(selling.matching(view.player, attribute)) for attribute in ATTRIBUTES}
    return sorted((name for name in held if held[name] >= at_least), key=lambda name: -held[name] * view.prices[name])


def sale_label(view: State, move: Sell) -> str:
    count = len(move.drinks or selling.matching(view.player, move.attribute))
    return f"{spoken(move.attribute).capitalize()} × {count} · {yen(count * view.prices[move.attribute])}"


def pick(place: Place[State], drink: str) -> Move | Screen:
    return buy(place, drink, None)


def buy(place: Place[State], drink: str, crate: int | None) -> Move | Screen:
    """Asks for a crate only where the choice makes a difference."""
    view = _on_turn(place)
    site = next((site for site in SITES if drink in view.sites[site]), None)
    if site is None:
        within = f" In your reach: {drinks(in_reach(view))}." if in_reach(view) else ""
        raise Refused(f"That drink is not on any site.{within}")
    buying.check(view, Buy(site, drink, crate))
    crates = buying.crate_choices(view.player)
    if crate is not None or len(crates) == 1:
        return Buy(site, drink, crate)
    choices = [
        Choice(
            f"Crate {n + 1}: {_effect(view, Buy(site, drink, n))}",
            written(Buy(site, drink, n)),
            drinks(view.player.crates[n]),
        )
        for n in crates
    ]
    return Screen(f"Which crate takes the {spoken(drink)}?", place.menus("Choose a crate…", choices))


def some_panel(place: Place[State], attribute: str = "") -> Screen:
    view = _on_turn(place)
    if not attribute:
        choices = [_sale(view, Sell(name), name) for name in sellable(view, at_least=2)]
        if not choices:
            raise Refused("No two of your drinks match. Sell from the menu under the board.")
        return Screen("Sell by which colour or shape?", [Menu("Choose a stock…", panel("some"), choices)])
    if not (held := selling.matching(view.player, attribute)):
        raise UnknownControl
    choices = [Choice(spoken(drink).capitalize(), drink, emoji=MARKS[DRINKS[drink][0]]) for drink in held]
    menu = Menu("Choose the drinks…", place.deed("sell", attribute), choices, several=True)
    return Screen(f"Each sells for {yen(view.prices[attribute])}. Which do you sell?", [menu])


def sell(_place: Place[State], attribute: str, *chosen: str) -> Move:
    return Sell(attribute, chosen)


def _on_turn(place: Place[State]) -> State:
    if place.seat != place.view.turn:
        raise Refused("It is not your turn.")
    return place.view


def _shelf(view: State) -> list[Choice]:
    best = {move.drink: move for move in sorted(buying.purchases(view), key=lambda move: _score_after(view, move))}
    return [
        Choice(
            spoken(drink).capitalize(),
            drink,
            f"{SITE_NAMES[best[drink].site].capitalize()} · {_effect(view, best[drink])}",
            MARKS[DRINKS[drink][0]],
        )
        for drink in in_reach(view)
    ]


def _sale(view: State, move: Sell, value: str) -> Choice:
    sold = drinks(selling.matching(view.player, move.attribute))
    return Choice(
        sale_label(view, move), value, f"{_effect(view, move).capitalize()} · {sold}", MARKS.get(move.attribute, "🥤")
    )


def _score_after(view: State, move: Move) -> int:
    return score(turn.foreseen(view, move)[0].players[view.turn])


def _effect(view: State, move: Move) -> str:
    ends = ", ending the game" if turn.foreseen(view, move)[0].ending else ""
    return f"score {_score_after(view, move) - score(view.player):+,}{ends}"
