"""Trains a hard player's network: `python -m bot.assets.training NAME`."""

import argparse
from importlib import import_module
from importlib.resources import files
from pathlib import Path

from bot.games import GAMES
from engines.learning.learner import Training


def main() -> None:
    trained = [game for game in GAMES if (files(f"engines.{game}") / "computer" / "training.py").is_file()]
    modules = [f"engines.{game}.computer.training" for game in trained]
    trainings: dict[str, Training] = {k: v for name in modules for k, v in import_module(name).TRAININGS.items()}
    parser = argparse.ArgumentParser(
        prog="python -m bot.assets.training", description="Trains a hard player's network."
    )
    parser.add_argument("network", choices=trainings)
    parser.add_argument("--steps", type=int, help="by default, as many as made the shipped weights")
    parser.add_argument("--out", type=Path, help="by default, the file that the bot reads")
    arguments = parser.parse_args()
    training = trainings[arguments.network]
    training.train(arguments.steps or training.steps).save(arguments.out or training.file)


if __name__ == "__main__":
    main()
