"""A game from set-up to scoring. Each turn is one move."""

from engines.chocolatemilk import buying, scoring, selling
from engines.chocolatemilk.components import ATTRIBUTES, SITES
from engines.chocolatemilk.events import Ended, Event, GoesFirst, Passed
from engines.chocolatemilk.moves import Buy, BuyCrate, Move, Pass, Sell
from engines.chocolatemilk.refresh import empty_places, refresh
from engines.chocolatemilk.state import Options, Player, State
from engines.game import Chance
from engines.refusals import Illegal
from engines.structs import replace
from engines.text import lazy

Outcome = tuple[State, list[Event]]


def set_up(seats: int, options: Options, chance: Chance) -> Outcome:
    first, prices = chance.draw(seats) - 1, dict.fromkeys(ATTRIBUTES, 0)
    state = State(options=options, players=(Player(),) * seats, turn=first, sites=((),) * len(SITES), prices=prices)
    return refresh(state, empty_places(state), chance, by="draw")[0], [GoesFirst(first)]


def waiting(state: State) -> tuple[int, ...]:
    return () if state.ending else (state.turn,)


def moves(state: State, seat: int) -> list[Move]:
    if seat not in waiting(state):
        return []
    crate = [] if buying.why_no_crate(state) else [BuyCrate()]
    return [*buying.purchases(state), *selling.sales(state), *crate, Pass()]


def routine(view: State, seat: int) -> Move | None:
    return Pass() if not view.player.drinks and moves(view, seat) == [Pass()] else None


def check_is_on_turn(state: State, seat: int) -> None:
    if seat not in waiting(state):
        raise Illegal(lazy("The game is over.") if state.ending else lazy("It is not your turn."))


def apply(state: State, seat: int, move: Move, chance: Chance) -> Outcome:
    check_is_on_turn(state, seat)
    sticks = False
    if isinstance(move, Buy):
        buying.check(state, move)
        sticks = state.options.machine and chance.draw(6) == buying.STICKS_ON
    state, events = foreseen(state, move, sticks)
    places = [move.site] if isinstance(move, Buy) else empty_places(state) if isinstance(move, Sell) else []
    state, refreshed = refresh(state, places, chance, state.options.refresh)
    return state, [*events, *refreshed, *([Ended(state.ending)] if state.ending else [])]


def foreseen(state: State, move: Move, sticks: bool = False) -> Outcome:
    """All of a move but the refresh, which changes neither the ending nor the turn."""
    match move:
        case Buy():
            state, events = buying.buy(state, move, sticks)
        case Sell():
            state, events = selling.sell(state, move)
        case BuyCrate():
            state, events = buying.buy_crate(state)
        case Pass():
            events = [Passed(state.turn)]
    state = replace(state, passes=state.passes + 1 if isinstance(move, Pass) else 0)
    if ending := scoring.ending(state):
        return replace(state, ending=ending), events
    return replace(state, turn=(state.turn + 1) % len(state.players)), events


def view(state: State, _seat: int | None) -> State:
    """Nothing is hidden."""
    return state
