"""How the network is made."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from engines.arcade import GAME, rules
from engines.arcade.computer import choices, judge, lookahead, offers, styles
from engines.arcade.computer.buyer import buyer
from engines.arcade.computer.features import RISING
from engines.arcade.computer.positions import position
from engines.arcade.moves import Move, Pawn
from engines.arcade.options import SHORT
from engines.arcade.state import Options, State
from engines.learning.futures import Future, Position
from engines.learning.training import Training, by_odds

_AMONG_BUYERS = 0.5
_SEATS = {2: 50, 3: 16, 4: 22, 5: 5, 6: 3, 7: 2, 8: 2}
_RIVALS = {None: 5, styles.NORMAL: 3, styles.BOLD: 1, styles.EASY: 1, buyer: 1}
"""Each with its odds."""
_PROPOSES = 0.2
"""Looking for a trade takes longer than all the rest of a turn."""


def _table(random: Random) -> tuple[Options, Sequence[Callable[[State, int, Random], Move] | None]]:
    if random.random() < _AMONG_BUYERS:
        return Options(**SHORT), [None, buyer, buyer, buyer]
    seats, rival = by_odds(_SEATS, random), by_odds(_RIVALS, random)
    return random.choices([Options(**SHORT), Options(), _house_game(random)], (6, 2, 2))[0], [
        None,
        *[rival] * (seats - 1),
    ]


def _house_game(random: Random) -> Options:
    def now_and_then() -> bool:
        return random.random() < 0.3

    return Options(
        rounds=random.choice((10, 20, 30, 50, 0)),
        deal=random.randrange(3),
        cash=random.choice((800, 1000, 1500, 2000, 2500, 5000)),
        salary=random.choice((0, 100, 200, 200, 300, 400)),
        fine=random.choice((0, 50, 50, 100, 500)),
        double_salary=now_and_then(),
        jackpot=now_and_then(),
        auctions=not now_and_then(),
        hospital_credits=not now_and_then(),
        shortages=not now_and_then(),
    )


def _position(state: State, _known: Collection[int]) -> Position | None:
    return position(state) if state.step == "roll" and state.is_settled else None


def _choice(view: State, seat: int, random: Random) -> Move | dict[Move, Future]:
    """To save time it leaves debts, offers and cards to `bold`, builds only after its throw, and weighs few pawns."""
    if not view.auction and (view.debt or view.step == "choose" or seat in rules.asked(view)):
        return styles.BOLD(view, seat, random)
    is_rolling = view.step == "roll" and view.is_settled
    if is_rolling and random.random() < _PROPOSES and (terms := offers.proposal(view, seat)):
        return terms
    moves = rules.turn_moves(view, seat) if is_rolling else choices.sensible(view, seat)
    spare = [move for move in moves if isinstance(move, Pawn)]
    moves = [move for move in moves if not isinstance(move, Pawn)] + random.sample(spare, min(len(spare), 2))
    return lookahead.futures(view, seat, moves) if len(moves) > 1 else moves[0]


TRAININGS = {
    "arcade": Training(
        game=GAME,
        rater=judge.RATER,
        games=15_000,
        hidden=(48, 16),
        rising=RISING,
        table=_table,
        position=_position,
        choice=_choice,
        trace=0.8,
        daring=0.01,
        reuse=4,
        rate=2e-3,
    )
}
