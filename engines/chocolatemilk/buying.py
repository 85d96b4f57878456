"""Moving a step to buy a drink, the vending machine, and buying a crate."""

from engines.chocolatemilk.components import (
    CRATE_PRICE,
    CRATE_SIZE,
    DRINK_PRICE,
    DRINKS,
    NEIGHBOURS,
    PRICE_RISE,
    SITES,
)
from engines.chocolatemilk.events import Bought, BoughtCrate, Event, KnockedOut
from engines.chocolatemilk.moves import Buy
from engines.chocolatemilk.names import name_of
from engines.chocolatemilk.state import Player, State
from engines.refusals import Illegal, Refused
from engines.structs import replace
from engines.text import lazy

STICKS_ON = 1


def crates_with_room(player: Player) -> list[int]:
    return [number for number, crate in enumerate(player.crates) if len(crate) < CRATE_SIZE]


def crate_choices(player: Player) -> list[int]:
    """The crates with room, counting empty ones once, since it cannot matter which of them is used."""
    return [number for number in crates_with_room(player) if player.crates.index(player.crates[number]) == number]


def purchases(state: State) -> list[Buy]:
    player = state.player
    crates = crate_choices(player) if player.yen >= DRINK_PRICE else []
    return [
        Buy(site, drink, crate if len(crates) > 1 else None)
        for site in NEIGHBOURS[player.at]
        for drink in state.sites[site]
        for crate in crates
    ]


def check(state: State, move: Buy) -> None:
    player = state.player
    if move.site not in SITES or move.drink not in state.sites[move.site]:
        raise Illegal(lazy("That drink is not on that site. Choose one that stands a step away from you."))
    if move.site not in NEIGHBOURS[player.at]:
        drink = name_of(move.drink)
        raise Illegal(
            lazy("The {drink} is on your own site, and you must move.", drink=drink)
            if move.site == player.at
            else lazy("The {drink} is more than one step away.", drink=drink),
            lazy("Choose a drink on a neighbouring site."),
        )
    if player.yen < DRINK_PRICE:
        raise Illegal(
            lazy("A drink costs ¥{price}; you have ¥{yen}. Sell something first.", price=DRINK_PRICE, yen=player.yen)
        )
    if not (roomy := crates_with_room(player)):
        raise Illegal(lazy("You have no room in a crate. Sell something, or buy another crate."))
    if move.crate is not None and move.crate not in roomy:
        raise Illegal(lazy("That crate is full, or you have no such crate. Choose one with room."))


def buy(state: State, move: Buy, sticks: bool) -> tuple[State, list[Event]]:
    """All of a checked purchase but the refresh."""
    player = state.player
    events: list[Event] = [Bought(state.turn, player.at, move.site, move.drink, sticks)]
    prices = {**state.prices, **{attribute: state.prices[attribute] + PRICE_RISE for attribute in DRINKS[move.drink]}}
    state = state.with_site(move.site, tuple(drink for drink in state.sites[move.site] if drink != move.drink))
    state = replace(state, prices=prices).with_player(yen=player.yen - DRINK_PRICE, at=move.site)
    if sticks:
        return replace(state, stuck=(*state.stuck, move.drink)), events
    chosen = crates_with_room(player)[0] if move.crate is None else move.crate
    crates, left = list(player.crates), (move.drink, *state.stuck)
    for number in (chosen, *range(len(crates))):
        room = CRATE_SIZE - len(crates[number])
        crates[number], left = crates[number] + left[:room], left[room:]
    if state.stuck:
        events.append(KnockedOut(state.turn, state.stuck[: len(state.stuck) - len(left)], left))
    return replace(state, stuck=()).with_player(crates=tuple(crates)), events


def why_no_crate(state: State) -> Refused | None:
    if not state.spare_crates:
        return Illegal(lazy("There is no spare crate left. Sell something to make room."))
    if state.player.yen < CRATE_PRICE:
        return Illegal(lazy("A crate costs ¥{price}; you have ¥{yen}.", price=CRATE_PRICE, yen=state.player.yen))
    return None


def buy_crate(state: State) -> tuple[State, list[Event]]:
    if refusal := why_no_crate(state):
        raise refusal
    player = state.player
    return state.with_player(yen=player.yen - CRATE_PRICE, crates=(*player.crates, ())), [BoughtCrate(state.turn)]
