"""The Video Game Arcade Trading Game."""

from engines.arcade import auction, orders, position, routine, rules, setting_up
from engines.arcade.computer import buyer, judge, plans, styles
from engines.arcade.events import Event
from engines.arcade.moves import Bid, End, Move, Roll
from engines.arcade.options import OPTIONS, SHORT
from engines.arcade.state import Options, State
from engines.game import Game, Judge
from engines.text import N_

_EVERY_HOUSE_RULE = Options(
    **SHORT,
    cash=2000,
    salary=150,
    fine=120,
    double_salary=True,
    jackpot=True,
    auctions=False,
    hospital_credits=False,
    shortages=False,
)

GAME = Game[State, Move, Event, Options, orders.Orders](
    id="arcade",
    title=N_("The Video Game Arcade Trading Game"),
    state_type=State,
    options_type=Options,
    move_type=Move,
    event_type=Event,
    hidden=("decks", "auction.bids"),
    variants=(Options(**SHORT), Options(), _EVERY_HOUSE_RULE),
    options=OPTIONS,
    seats=lambda _options: range(2, 9),
    set_up=setting_up.set_up,
    waiting=rules.waiting,
    asked=rules.asked,
    moves=rules.moves,
    apply=rules.apply,
    view=rules.view,
    result=rules.result,
    routine=routine.routine,
    players={
        "easy": styles.EASY,
        "normal": styles.NORMAL,
        "hard": judge.hard,
        "buyer": buyer.buyer,
        "bold": styles.BOLD,
    },
    stand_in=styles.STAND_IN,
    judge=Judge(weigh=judge.weigh, chances=judge.chances, postponing=(Roll, End)),
    orders_type=orders.Orders,
    follow=orders.follow,
    suggest=plans.suggest,
    covers=orders.covers,
    throw=routine.throw,
    usual=orders.usual,
    out=lambda state: [seat for seat, player in enumerate(state.players) if player.out],
    sealed=lambda state: state.auction.number if state.auction else None,
    abstention=Bid(0),
    vacate=auction.without_bid,
    rewind=rules.rewind,
    read_position=position.read_position,
    write_position=position.write_position,
)
