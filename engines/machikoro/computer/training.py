"""Temporal-difference learning for the hard player. A step is a turn at each table."""

import sys
from functools import partial
from pathlib import Path

import numpy as np

from engines.learning.learner import Learner, Training, falling
from engines.learning.network import WEIGHTS_FILE
from engines.machikoro.computer.hard import CROWD_WEIGHTS_FILE
from engines.machikoro.computer.numpy_game import PASS, PILES, ManyTables, Regime, town_features

MIXED = Regime({2: 704, 3: 48, 4: 160}, opponents=(0.2, 0.3, 0.08, 0.3, 0.12), exploration=0.015)
DUEL = Regime({2: 1152}, opponents=(0.1, 0.3, 0.03, 0.45, 0.12), exploration=0.015)
CROWD = Regime({3: 128, 4: 1024}, (0.2, 0.3, 0.08, 0.3, 0.12), exploration=0.015, assorted=0.7)


def train(steps: int) -> Learner:
    """Duels come second: a network that began with them won about ten points less against `cheese`."""
    return study(DUEL, steps * 6 // 35, after=study(MIXED, steps))


def study(regime: Regime, steps: int, after: Learner | None = None) -> Learner:
    """A new network, or one that goes on from another at a gentler rate."""
    town = len(town_features(np.zeros(PASS, np.float32), np.zeros((), np.float32)))
    learner, start = Learner([3 * town + PILES + 3, 64, 24, 1], np.random.default_rng(0)), 0.0
    if after:
        learner.weights, learner.biases, start = after.weights, after.biases, 0.4
    rooms = {seats: ManyTables(count, seats, learner, regime) for seats, count in regime.tables.items()}
    wins = {seats: list[bool]() for seats in rooms}
    for step in range(steps):
        for seats, room in rooms.items():
            wins[seats] += room.turn().tolist()
        for _ in range(2):
            learner.learn(falling(start + (1 - start) * step / steps))
        if step % 2000 == 1999:
            shares = ", ".join(f"{np.mean(won):.1%} of {len(won)} games of {seats}" for seats, won in wins.items())
            sys.stderr.write(f"{step + 1} turns: the learner won {shares}\n")
            wins = {seats: list[bool]() for seats in rooms}
    return learner


TRAININGS = {
    "machikoro": Training(Path(__file__).with_name(WEIGHTS_FILE), 70_000, train),
    "crowd": Training(Path(__file__).with_name(CROWD_WEIGHTS_FILE), 36_000, partial(study, CROWD)),
}
