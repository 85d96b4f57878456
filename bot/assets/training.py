"""Trains a hard player's network: `python -m bot.assets.training NAME`."""

import argparse
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Any

from bot.games import GAMES
from engines.learning.training import Training, train


def main() -> None:
    trained = [game for game in GAMES if (files(f"engines.{game}") / "computer" / "training.py").is_file()]
    modules = [f"engines.{game}.computer.training" for game in trained]
    trainings: dict[str, Training[Any, Any, Any]] = {
        k: v for name in modules for k, v in import_module(name).TRAININGS.items()
    }
    parser = argparse.ArgumentParser(
        prog="python -m bot.assets.training", description="Trains a hard player's network."
    )
    parser.add_argument("network", choices=trainings)
    parser.add_argument("--steps", type=int, help="games to play; by default, as many as made the shipped weights")
    parser.add_argument("--out", type=Path, help="by default, the file that the bot reads")
    arguments = parser.parse_args()
    training = trainings[arguments.network]
    train(training, arguments.steps or training.games).save(arguments.out or training.rater.file)


if __name__ == "__main__":
    main()
