"""Learning by temporal differences, from games that are played by the real rules at many tables at once."""

import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log
from random import Random
from typing import Any, Generic

import numpy as np

from engines.game import Event, Game, MoveT, OptionsT, StateT
from engines.learning.futures import Future, KeyT, Position, Rater, positions_in, shares_of_win, weighed
from engines.learning.learner import BATCH, Learner
from engines.learning.network import Array, Network
from engines.simulation import SeededChance

_TABLES = 96
_LONGEST_GAME = 400
"""In positions. The network's last estimate then stands for the result."""
_WILD_TRIALS, _WILDLY = 0.15, 10
"""Some trials are so many times as daring, or a move that was once rated low would never be tried again."""
_BORROWED_OPENINGS = 0.3
"""The share of games."""
_LONGEST_OPENING = 8
"""In positions for each seat."""
_REPORTS = 10
_AT_A_TIME = 512
"""Positions. More would not fit into a processor's cache."""


@dataclass(frozen=True, kw_only=True)
class Training(Generic[StateT, MoveT, OptionsT]):
    """How one shipped network is made."""

    game: Game[StateT, MoveT, Any, OptionsT, Any]
    rater: Rater
    games: int
    hidden: Sequence[int]
    rising: int = 0
    table: Callable[[Random], tuple[OptionsT, Sequence[Callable[[StateT, int, Random], MoveT] | None]]]
    """A game's options and players, with None for each seat that the network plays. The first is one."""
    position: Callable[[StateT, Collection[int]], Position | None]
    """Of a state of the kind that the network rates, given the seats that are known to play as it does."""
    choice: Callable[[StateT, int, Random], MoveT | dict[MoveT, Future]]
    """The futures to choose among, or the move where that is not worth the time."""
    luck: Callable[[Network, Sequence[Position], Sequence[Sequence[Any]]], Array] | None = None
    """From positions and the events after each: what the dice did to each seat's chance. It must be 0 on average.
    Targets that leave it out are far less noisy."""
    trace: float = 0.7
    """How far a position's target rests on the rest of the game, and not on the next position's rating."""
    trials: float = 0.1
    """The share of choices in which it may try a move that it rates a little lower."""
    daring: float = 0.03
    """About how much lower."""
    openings: Sequence[Callable[[StateT, int, Random], MoveT]] = ()
    """Players whose first moves it sometimes borrows. Single trials never find a plan that pays only as a whole."""
    reuse: int = 4
    """How often a position is learned from, on average."""
    rate: float = 1.5e-3


def by_odds(odds: Mapping[KeyT, float], random: Random) -> KeyT:
    return random.choices(list(odds), list(odds.values()))[0]


class _Table(Generic[StateT, MoveT, OptionsT]):
    def __init__(self, training: Training[StateT, MoveT, OptionsT], random: Random) -> None:
        seed = random.getrandbits(64)
        self._training, self._random, self._chance = training, random, SeededChance(seed)
        options, self.players = training.table(random)
        borrows = training.openings and random.random() < _BORROWED_OPENINGS
        self._opener = random.choice(training.openings) if borrows else None
        self._opening_lasts = random.randrange(_LONGEST_OPENING * len(self.players)) if borrows else 0
        self.state, _events = training.game.set_up(len(self.players), options, self._chance)
        is_among_equals = not any(self.players) and seed % 2
        self._known = range(len(self.players) if is_among_equals else 1)
        self.path: list[Position] = []
        self.trials: list[tuple[int, int, float]] = []
        """Each with the place in the path that it followed, its seat, and the chance that it gave away."""
        self.events: list[list[Event]] = []
        """After each place in the path."""
        self.seat = 0
        self.futures: Mapping[MoveT, Future] = {}

    def play_on(self) -> bool:
        """Up to the network's next choice, if there is one."""
        training, game = self._training, self._training.game
        while (waiting := game.waiting(self.state)) and len(self.path) < _LONGEST_GAME:
            if position := training.position(self.state, self._known):
                self.path.append(position)
                self.events.append([])
            self.seat = seat = (game.asked(self.state) or waiting)[0]
            choice = (self.players[seat] or training.choice)(game.view(self.state, seat), seat, self._random)
            if isinstance(choice, dict):
                self.futures = choice
                return True
            self._make(choice)
        return False

    def choose(self, positions: Sequence[Position], rated: Array) -> None:
        chances = dict(zip(positions, rated[:, self.seat].tolist(), strict=True))
        moves, random = weighed(self.futures, chances), self._random.random
        move = best = max(moves, key=moves.__getitem__)
        if self._opener and self.seat == 0 and len(self.path) < self._opening_lasts:
            move = self._opener(self._training.game.view(self.state, 0), 0, self._random)
        elif random() < self._training.trials:
            daring = self._training.daring * (_WILDLY if random() < _WILD_TRIALS else 1)
            move = max(moves, key=lambda each: moves[each] - daring * log(-log(random())))
        if move != best:
            self.trials.append((len(self.path) - 1, self.seat, moves[best] - moves[move]))
        self._make(move)

    def _make(self, move: MoveT) -> None:
        self.state, events = self._training.game.apply(self.state, self.seat, move, self._chance)
        self.events[-1] += events

    def targets(self, network: Network, rated: Array) -> Array:
        result, trace = self._training.game.result(self.state), self._training.trace
        targets = np.array([*rated[1:], shares_of_win(result) if result else rated[-1]])
        if self._training.luck:
            targets -= self._training.luck(network, self.path, self.events)
        for place, seat, cost in self.trials:
            # The seat is credited with its best move, at the others' expense.
            rivals = (rated[place] + 1e-6) * (np.arange(len(self.players)) != seat)
            targets[place] -= cost * rivals / rivals.sum()
            targets[place, seat] += cost
        surprise = 0
        for place in reversed(range(len(rated))):
            targets[place] += trace * surprise
            surprise = targets[place] - rated[place]
        return targets


def train(training: Training[StateT, MoveT, OptionsT], games: int) -> Network:
    random = Random(0)
    first = _Table(training, random)
    first.play_on()
    width = training.rater.inputs(first.path).shape[-1]
    learner, due, shares = Learner([width, *training.hidden, 1], training.rising), 0.0, list[float]()
    for number, table in zip(range(1, games + 1), _finished(training, learner.network, random), strict=False):
        inputs = training.rater.inputs(table.path)
        learner.remember(inputs, table.targets(learner.network, learner.network.chances(inputs)))
        steps, due = divmod(due + training.reuse * len(inputs) / BATCH, 1)
        for _ in range(int(steps)):
            learner.learn(training.rate * (1.05 - number / games) ** 2)
        if table.players.count(None) == 1 and (result := training.game.result(table.state)):
            shares.append(shares_of_win(result)[table.players.index(None)])
        if shares and number % max(1, games // _REPORTS) == 0:
            sys.stderr.write(f"{number:,} games: it won {np.mean(shares):.1%} of {len(shares):,} against others\n")
            shares.clear()
    return learner.network


def _finished(
    training: Training[StateT, MoveT, OptionsT], network: Network, random: Random
) -> Iterator[_Table[StateT, MoveT, OptionsT]]:
    """Endless. Rating the positions of many tables together takes a fraction of the time."""
    tables: list[_Table[StateT, MoveT, OptionsT]] = []
    while True:
        by_size = defaultdict(list)
        for table in tables + [_Table(training, random) for _ in range(_TABLES - len(tables))]:
            if table.play_on():
                by_size[len(table.players)].append(table)
            else:
                yield table
        for alike in by_size.values():
            _choose(alike, training.rater, network)
        tables = [table for alike in by_size.values() for table in alike]


def _choose(tables: Sequence[_Table[StateT, MoveT, OptionsT]], rater: Rater, network: Network) -> None:
    asked = [positions_in(table.futures.values()) for table in tables]
    positions = [position for each in asked for position in each]
    batches = (positions[start : start + _AT_A_TIME] for start in range(0, len(positions), _AT_A_TIME))
    none = np.zeros((0, len(tables[0].players)), np.float32)
    rated, start = np.concatenate([none, *(network.chances(rater.inputs(batch)) for batch in batches)]), 0
    for table, own in zip(tables, asked, strict=True):
        table.choose(own, rated[start : start + len(own)])
        start += len(own)
