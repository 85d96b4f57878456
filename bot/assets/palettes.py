"""Works out a game's palette from sample boards: `python -m bot.assets.palettes GAME`. Run it after changing art."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from PIL.Image import Image

from bot.games import BOXES
from cogs.kit.box import AnyBox
from engines.simulation import random_steps
from render.drawing.png import PALETTE_FILE
from render.players import Player

COLOURS = 144
FLAT = 150
"""A colour that fills so many pixels of one board is a paint, not an edge, and is kept exactly."""
APART = 9


def sample_boards(box: AnyBox) -> Iterator[Image]:
    for options in box.game.variants:
        seats = box.game.seats(options)[-1]
        players = [Player(f"Player {seat}", seat % 2 == 1, seat) for seat in range(seats)]
        for seed in range(2):
            for state, _, _, events in list(random_steps(box.game, options, seats, seed, 900))[::-37]:
                yield box.look.draw(box.game.view(state, None), events, players).image()


def palette_of(boards: Iterable[Image]) -> list[str]:
    most = Counter[object]()
    for board in boards:
        most |= Counter({colour: count for count, colour in board.getcolors(2**24) or ()})
    colours, counts = np.array(list(most), np.float32), np.array(list(most.values()), np.float32)
    chosen, distance = [], np.full(len(colours), np.inf)

    def choose(index: int | np.intp) -> None:
        chosen.append(colours[index])
        np.minimum(distance, np.linalg.norm(colours - colours[index], axis=1), out=distance)

    for index in np.argsort(-counts):
        if counts[index] >= FLAT and distance[index] >= APART * (1 + (counts[index] < 20 * FLAT)):
            choose(index)
    del chosen[COLOURS:]
    while len(chosen) < COLOURS:
        choose(np.argmax(distance**2 * np.sqrt(counts)))
    return [bytes(colour.astype(np.uint8)).hex() for colour in chosen]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bot.assets.palettes", description="Works out games' palettes.")
    parser.add_argument("game", nargs="?", choices=BOXES, help="by default, all of them")
    wanted = parser.parse_args().game
    for game in [wanted] if wanted else BOXES:
        found = palette_of(sample_boards(BOXES[game]))
        lines = (" ".join(found[start : start + 16]) + "\n" for start in range(0, len(found), 16))
        (Path(__file__).parents[2] / "render" / game / PALETTE_FILE).write_text("".join(lines))
