import argparse
import importlib
from pathlib import Path

parser = argparse.ArgumentParser(prog="python -m tests.training", description="Trains a hard player's network.")
parser.add_argument("network", choices=["machikoro", "crowd", "chocolatemilk"])
parser.add_argument("--steps", type=int, help="by default, as many as made the shipped weights")
parser.add_argument("--out", type=Path, help="by default, the file that the bot reads")
arguments = parser.parse_args()

trainer = importlib.import_module(f"tests.training.{arguments.network}")
out = arguments.out or Path(__file__).parents[2] / "engines" / trainer.FILE
trainer.train(arguments.steps or trainer.STEPS).save(out)
