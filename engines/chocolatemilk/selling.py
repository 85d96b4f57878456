"""Selling drinks at one stock card's price."""

from itertools import combinations

from msgspec.structs import replace

from engines.chocolatemilk.components import ATTRIBUTES, DRINKS, spoken
from engines.chocolatemilk.events import Event, Sold
from engines.chocolatemilk.moves import Sell
from engines.chocolatemilk.state import Player, State
from engines.game import Refused


def matching(player: Player, attribute: str) -> tuple[str, ...]:
    return tuple(drink for crate in player.crates for drink in crate if attribute in DRINKS[drink])


def sales(state: State) -> list[Sell]:
    found = []
    for attribute in ATTRIBUTES:
        if drinks := matching(state.player, attribute):
            found.append(Sell(attribute))
            found += [Sell(attribute, some) for size in range(1, len(drinks)) for some in combinations(drinks, size)]
    return found


def sell(state: State, move: Sell) -> tuple[State, list[Event]]:
    """All of a sale but the refresh."""
    player = state.player
    if move.attribute not in ATTRIBUTES:
        raise Refused("Drinks are sold by one colour or one shape.")
    if not (held := matching(player, move.attribute)):
        raise Refused(f"You have no {spoken(move.attribute)} drink. Sell by a colour or shape that you hold.")
    drinks = held if move.drinks is None else move.drinks
    if not drinks or len(set(drinks)) < len(drinks) or not set(drinks) <= set(held):
        raise Refused(f"Name one or more of your own {spoken(move.attribute)} drinks, each once.")
    price = state.prices[move.attribute]
    crates = tuple(tuple(drink for drink in crate if drink not in drinks) for crate in player.crates)
    state = state.with_player(yen=player.yen + price * len(drinks), crates=crates)
    return replace(state, prices={**state.prices, move.attribute: 0}), [Sold(state.turn, move.attribute, drinks, price)]
