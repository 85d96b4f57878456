"""Filling the sites' empty places from the supply, by dice or by a draw."""

from collections.abc import Iterable, Sequence

from engines.chocolatemilk.components import COLOURS, DRINKS, PLACES, SHAPES, SITES
from engines.chocolatemilk.events import Event, Refreshed
from engines.chocolatemilk.state import State
from engines.game import Chance


def empty_places(state: State) -> list[int]:
    """A site for each, in order."""
    return [site for site in SITES for _ in range(PLACES[site] - len(state.sites[site]))]


def refresh(state: State, sites: Iterable[int], chance: Chance, by: str) -> tuple[State, list[Event]]:
    events: list[Event] = []
    for site in sites:
        if supply := state.supply:
            drink = _thrown(supply, chance) if by == "dice" else supply[chance.draw(len(supply)) - 1]
            state = state.with_site(site, (*state.sites[site], drink))
            events.append(Refreshed(site, drink))
    return state, events


def _thrown(supply: list[str], chance: Chance) -> str:
    colour = _rightwards(COLOURS, chance.draw(6), {DRINKS[drink][0] for drink in supply})
    shape = _rightwards(SHAPES, chance.draw(6), {DRINKS[drink][1] for drink in supply if colour in DRINKS[drink]})
    return f"{colour}/{shape}"


def _rightwards(cards: Sequence[str], face: int, available: set[str]) -> str:
    """The first available stock card from the die's, wrapping round."""
    return next(card for card in (*cards[face - 1 :], *cards) if card in available)
