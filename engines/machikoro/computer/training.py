"""How the three networks are made."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from engines.learning.futures import Future, Position, Rater
from engines.learning.training import Training
from engines.machikoro import GAME, turn
from engines.machikoro.computer import judge, normal
from engines.machikoro.computer.baselines import BASELINES
from engines.machikoro.computer.features import Features
from engines.machikoro.computer.luck import luck
from engines.machikoro.computer.positions import position
from engines.machikoro.moves import Move, Roll
from engines.machikoro.state import Options, State

_Table = tuple[Options, Sequence[Callable[[State, int, Random], Move] | None]]
_MOST_CHOICES = 20
_RANCHERS = BASELINES["cheese"], BASELINES["spread"]
"""Without their openings a network does not learn to buy up the Ranches that a rival is collecting."""


def _position(state: State, known: Collection[int]) -> Position | None:
    return position(state, state.turn, known) if state.step == "roll" else None


def _choice(view: State, seat: int, random: Random) -> Move | dict[Move, Future]:
    """To save time it throws as `normal` does, and weighs some of a card's choices by the towns that they leave."""
    if view.step in ("build", "invest"):
        return judge.futures(view)
    if view.step in ("roll", "reroll", "harbor"):
        is_forced = view.step == "roll" and "train_station" not in view.town.landmarks
        return Roll() if is_forced else normal.choose(view, seat, random)
    *moves, last = turn.moves(view, seat)
    moves = [*random.sample(moves, min(len(moves), _MOST_CHOICES)), last]
    return {move: position(judge.after(view, move), (seat + 1) % len(view.towns), [seat]) for move in moves}


def _base_game(seats: int, random: Random) -> _Table:
    """A baseline's list is no use with ten piles."""
    if random.random() < 0.3:
        return Options(piles=random.choice(("all", "ten"))), [
            None,
            *[random.choice((None, None, normal.choose))] * (seats - 1),
        ]
    rivals = random.sample(list(BASELINES.values()), seats - 1, counts=(9, 2, 4, 5) if seats == 2 else (4, 3, 2, 3))
    return Options(), [None, *rivals]


def _crowd(random: Random) -> _Table:
    return _base_game(random.choice((3, 4, 4, 4)), random)


def _expansions(random: Random) -> _Table:
    harbor, millionaire = random.choice(((True, False), (False, True), (True, True)))
    seats = random.choices((2, 3, 4, 4 + harbor), (11, 3, 4, 2))[0]
    options = Options(harbor, "all" if random.random() < 0.15 else "ten", millionaire)
    return options, [None, *[normal.choose if random.random() < 0.3 else None] * (seats - 1)]


def _training(rater: Rater, games: int, table: Callable[[Random], _Table]) -> Training[State, Move, Options]:
    assert isinstance(rater.inputs, Features)
    return Training(
        game=GAME,
        rater=rater,
        games=games,
        hidden=(96, 32),
        table=table,
        position=_position,
        choice=_choice,
        luck=partial(luck, rater.inputs),
        trials=0.15,
        trace=0.6,
        rate=2e-3,
        reuse=6,
    )


TRAININGS = {
    "machikoro": replace(_training(judge.DUEL, 120_000, partial(_base_game, 2)), openings=_RANCHERS),
    "crowd": replace(_training(judge.CROWD, 120_000, _crowd), openings=list(BASELINES.values())),
    "expansions": _training(judge.EXPANSIONS, 30_000, _expansions),
}
