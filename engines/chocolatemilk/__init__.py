"""Chocolate Milk, designed by Jordan Draper."""

from engines.chocolatemilk import computer, orders, position, scoring, turn
from engines.chocolatemilk.events import Event
from engines.chocolatemilk.moves import Move
from engines.chocolatemilk.state import Options, State
from engines.game import Game

GAME = Game[State, Move, Event, Options](
    id="chocolatemilk",
    title="Chocolate Milk",
    state_type=State,
    options_type=Options,
    move_type=Move,
    event_type=Event,
    variants=(Options(), Options(refresh="draw"), Options(machine=False), Options(machine=False, refresh="draw")),
    seats=lambda _options: range(2, 9),
    set_up=turn.set_up,
    waiting=turn.waiting,
    moves=turn.moves,
    apply=turn.apply,
    view=lambda state, _seat: state,
    result=scoring.result,
    routine=turn.routine,
    players={"easy": computer.easy, "normal": computer.normal, "hard": computer.hard, "greedy": computer.greedy},
    orders_type=orders.Orders,
    follow=orders.follow,
    read_position=position.read_position,
    write_position=position.write_position,
)
