"""Machi Koro, designed by Masao Suganuma, with its Harbor and Millionaire's Row expansions."""

from engines.game import Game, Judge
from engines.machikoro import market, orders, position, routine, turn, upgrading
from engines.machikoro.computer import judge, normal, plans
from engines.machikoro.computer.baselines import BASELINES
from engines.machikoro.events import Event
from engines.machikoro.moves import Move
from engines.machikoro.options import OPTIONS
from engines.machikoro.state import Options, State
from engines.text import N_

GAME = Game[State, Move, Event, Options, orders.Orders](
    id="machikoro",
    title=N_("Machi Koro"),
    state_type=State,
    options_type=Options,
    move_type=Move,
    event_type=Event,
    upgraders=upgrading.UPGRADERS,
    hidden=("deck",),
    variants=(
        Options(False, "all"),
        Options(False, "ten"),
        Options(True, "ten"),
        Options(True, "all"),
        Options(False, "ten", True),
        Options(True, "all", True),
    ),
    options=OPTIONS,
    seats=lambda options: range(2, 6 if options.harbor else 5),
    set_up=turn.set_up,
    waiting=turn.waiting,
    moves=turn.moves,
    apply=turn.apply,
    view=market.view,
    result=turn.result,
    routine=routine.routine,
    players={"easy": normal.carelessly, "normal": normal.choose, "hard": judge.hard, **BASELINES},
    judge=Judge(weigh=judge.weigh, chances=judge.chances),
    orders_type=orders.Orders,
    follow=orders.follow,
    suggest=plans.suggest,
    covers=orders.covers,
    usual=orders.usual,
    read_position=position.read_position,
    write_position=position.write_position,
)
