"""Machi Koro for three or four players."""

from engines.machikoro.learned import CROWD_WEIGHTS_FILE
from tests.training import machikoro

FILE = f"machikoro/{CROWD_WEIGHTS_FILE}"
STEPS = 36_000
CROWD = machikoro.Regime({3: 128, 4: 1024}, (0.2, 0.3, 0.08, 0.3, 0.12), exploration=0.015, assorted=0.7)


def train(steps):
    return machikoro.study(CROWD, steps)
