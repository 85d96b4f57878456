"""The players that go by the score: `easy`, `normal` and the `greedy` baseline."""

from collections.abc import Callable
from random import Random

from engines.chocolatemilk import scoring, turn
from engines.chocolatemilk.moves import Buy, Move, Pass, Sell
from engines.chocolatemilk.state import State

_STICKS = 1 / 6
_EASY_SLIPS = 0.35


def futures(view: State, move: Move) -> list[tuple[float, State]]:
    """The positions that the move can lead to, before the refresh, with their odds."""
    if isinstance(move, Buy) and view.options.machine:
        return [(1 - _STICKS, turn.foreseen(view, move)[0]), (_STICKS, turn.foreseen(view, move, sticks=True)[0])]
    return [(1, turn.foreseen(view, move)[0])]


def share_of_win(state: State, seat: int) -> float | None:
    if result := scoring.result(state):
        return (seat in result.winners) / len(result.winners)
    return None


def candidates(view: State, seat: int) -> list[Move]:
    """The moves worth weighing. It plays on unless passing wins, or nothing else is legal."""
    *others, passing = turn.moves(view, seat)
    if not others or share_of_win(turn.foreseen(view, passing)[0], seat) == 1:
        return [passing]
    return [
        m for m in others if not (isinstance(m, Sell) and m.drinks and not view.prices[m.attribute] and m.drinks[1:])
    ]


def _best(view: State, moves: list[Move], worth: Callable[[State], float], random: Random) -> Move:
    return max(
        moves, key=lambda move: (sum(odds * worth(after) for odds, after in futures(view, move)), random.random())
    )


def greedy(view: State, seat: int, random: Random) -> Move:
    moves = turn.moves(view, seat)[:-1] or [Pass()]
    return _best(view, moves, lambda after: scoring.score(after.players[seat]), random)


def easy(view: State, seat: int, random: Random) -> Move:
    purchases = [move for move in turn.moves(view, seat) if isinstance(move, Buy)]
    return random.choice(purchases) if purchases and random.random() < _EASY_SLIPS else normal(view, seat, random)


def normal(view: State, seat: int, random: Random) -> Move:
    """Raises its score, keeps money to buy with, and ends the game only to win it."""

    def worth(after: State) -> float:
        player, won = after.players[seat], share_of_win(after, seat)
        return scoring.score(player) + min(player.yen, 200) if won is None else (won - 0.5) * 100_000

    return _best(view, candidates(view, seat), worth, random)
