import argparse
import importlib
from pathlib import Path

from engines.network import WEIGHTS_FILE

parser = argparse.ArgumentParser(prog="python -m tests.training", description="Trains a hard player's network.")
parser.add_argument("game", choices=["machikoro", "chocolatemilk"])
parser.add_argument("--steps", type=int, help="by default, as many as made the shipped weights")
parser.add_argument("--out", type=Path, help="by default, the game's own weights file")
arguments = parser.parse_args()

trainer = importlib.import_module(f"tests.training.{arguments.game}")
out = arguments.out or Path(__file__).parents[2] / "engines" / arguments.game / WEIGHTS_FILE
trainer.train(arguments.steps or trainer.STEPS).save(out)
