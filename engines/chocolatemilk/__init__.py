"""Chocolate Milk, designed by Jordan Draper."""

from engines.chocolatemilk import orders, position, scoring, turn
from engines.chocolatemilk.computer import judge, plans, players
from engines.chocolatemilk.events import Event
from engines.chocolatemilk.moves import Move
from engines.chocolatemilk.options import OPTIONS
from engines.chocolatemilk.state import Options, State
from engines.game import Game, Judge
from engines.text import N_

GAME = Game[State, Move, Event, Options, orders.Orders](
    id="chocolatemilk",
    title=N_("Chocolate Milk"),
    state_type=State,
    options_type=Options,
    move_type=Move,
    event_type=Event,
    variants=(Options(), Options(refresh="draw"), Options(machine=False), Options(machine=False, refresh="draw")),
    options=OPTIONS,
    seats=lambda _options: range(2, 9),
    set_up=turn.set_up,
    waiting=turn.waiting,
    moves=turn.moves,
    apply=turn.apply,
    view=turn.view,
    result=scoring.result,
    routine=turn.routine,
    players={"easy": players.easy, "normal": players.normal, "hard": judge.hard, "greedy": players.greedy},
    judge=Judge(weigh=judge.weigh, chances=judge.chances),
    orders_type=orders.Orders,
    follow=orders.follow,
    suggest=plans.suggest,
    covers=orders.covers,
    read_position=position.read_position,
    write_position=position.write_position,
)
