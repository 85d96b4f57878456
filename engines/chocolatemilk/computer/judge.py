"""Each move's chance to win, by rating the position after it, with the drink stuck or not. `hard` takes the best."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from engines.chocolatemilk import scoring, turn
from engines.chocolatemilk.computer import players
from engines.chocolatemilk.computer.features import features
from engines.chocolatemilk.computer.positions import position
from engines.chocolatemilk.moves import Move, Pass
from engines.chocolatemilk.state import State
from engines.learning.futures import Future, Mean, Now, Rater, shares_of_win

RATER = Rater(Path(__file__).with_name("weights.json"), features)


def hard(view: State, seat: int, _random: Random) -> Move:
    weighed = _weigh(view, seat, players.candidates(view, seat))
    return max(weighed, key=weighed.__getitem__)


def weigh(view: State, seat: int, made: Move | None = None) -> dict[Move, float]:
    return _weigh(view, seat, [*turn.moves(view, seat), *([made] if made else [])])


def chances(view: State) -> list[float]:
    result = scoring.result(view)
    return shares_of_win(result) if result else RATER.chances(position(view, range(len(view.players))))


def _weigh(view: State, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
    now = Now(position(view, [seat]), position(view, range(len(view.players))))
    return RATER.weigh(futures(view, seat, moves), seat, now)


def futures(view: State, seat: int, moves: Sequence[Move]) -> dict[Move, Future]:
    return {move: Mean([(odds, _future(after, seat)) for odds, after in players.futures(view, move)]) for move in moves}


def _future(after: State, seat: int) -> Future:
    """The network knows nothing of passes, so a next player who would win by the last one is taken to make it."""
    if after.passes == len(after.players) - 1 and not after.ending:
        ended = turn.foreseen(after, Pass())[0]
        after = ended if players.share_of_win(ended, after.turn) == 1 else after
    won = players.share_of_win(after, seat)
    return position(after, [seat]) if won is None else won
