"""Temporal-difference learning on the real rules, against itself and `greedy`."""

import random
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from engines.chocolatemilk import GAME
from engines.chocolatemilk.computer import players
from engines.chocolatemilk.computer.features import features
from engines.chocolatemilk.moves import Move
from engines.chocolatemilk.state import State
from engines.game import Chance
from engines.learning.learner import Learner, Training, falling
from engines.learning.network import WEIGHTS_FILE
from engines.simulation import SeededChance

EXPLORATION = 0.03
LAMBDA = 0.6

_Visited = tuple[list[float] | None, float, bool]
"""A position's features unless it ends the game, the best that was to be had there, and whether it was a trial."""


def train(games: int) -> Learner:
    choices, chance = random.Random(0), SeededChance("training")
    size = len(features(GAME.set_up(2, GAME.variants[0], chance)[0], 0))
    learner, wins = Learner([size, 40, 16, 1], np.random.default_rng(0)), list[float]()
    for number in range(games):
        seats = 2 if choices.random() < 0.85 else choices.randint(3, 6)
        options = GAME.variants[0] if choices.random() < 0.8 else choices.choice(GAME.variants)
        learning = [0] if choices.random() < 0.6 else range(seats)
        share = play(learner, GAME.set_up(seats, options, chance)[0], learning, choices, chance)
        wins += [share] * (seats == 2 and learning == [0])
        for _ in range(1 + number % 2):
            learner.learn(falling(number / games))
        if number % 2000 == 1999:
            sys.stderr.write(f"{number + 1} games: {np.mean(wins[-1000:]):.1%} against greedy\n")
    return learner


def play(learner: Learner, state: State, learning: Iterable[int], choices: random.Random, chance: Chance) -> float:
    paths = {seat: list[_Visited]() for seat in learning}
    for _ in range(60 * len(state.players)):
        seat = state.turn
        if seat not in paths:
            state, _ = GAME.apply(state, seat, players.greedy(state, seat, choices), chance)
        else:
            move, expected = best_move(learner, state, seat)
            explores = choices.random() < EXPLORATION
            move = choices.choice(players.candidates(state, seat)) if explores else move
            futures = players.futures(state, move)
            state, events = GAME.apply(state, seat, move, chance)
            after = futures[-1 if getattr(events[0], "stuck", False) else 0][1]
            paths[seat].append((None if after.ending else features(after, seat), expected, explores))
        if state.ending:
            break
    for seat, path in paths.items():
        remember(learner, path, players.share_of_win(state, seat) or 0)
    return players.share_of_win(state, 0) or 0


def best_move(learner: Learner, state: State, seat: int) -> tuple[Move, float]:
    moves = players.candidates(state, seat)
    futures = [(index, *future) for index, move in enumerate(moves) for future in players.futures(state, move)]
    judged = learner.judge(np.array([features(after, seat) for _, _, after in futures], np.float32))
    worth = [0.0] * len(moves)
    for (index, odds, after), chance in zip(futures, judged.tolist(), strict=True):
        worth[index] += odds * (chance if (won := players.share_of_win(after, seat)) is None else won)
    return moves[worth.index(max(worth))], max(worth)


def remember(learner: Learner, path: list[_Visited], outcome: float) -> None:
    """Each position is worth a blend of the best that followed it and how the game went on."""
    inputs, targets, target = [], [], outcome
    for position, expected, explored in reversed(path):
        if position:
            inputs.append(position)
            targets.append(target)
        target = expected if explored else (1 - LAMBDA) * expected + LAMBDA * target
    if inputs:
        learner.remember(np.array(inputs, np.float32), np.array(targets))


TRAININGS = {"chocolatemilk": Training(Path(__file__).with_name(WEIGHTS_FILE), 24_000, train)}
"""A step is a game."""
