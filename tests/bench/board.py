"""Drawing and encoding a late board with the most players, one move on from the last one drawn."""

import io
import statistics
import time
from random import Random

from bot.games import BOXES
from engines.simulation import SeededChance
from render.players import Player

NAMES = ("Ada", "Bartholomew", "Cy", "Dimitri", "Eve", "Fay", "Gus", "Hal")
MOVES = 60


def late_moves(game, options, seats):
    """The last moves of a game between computer players, each with the events before it."""
    chance, choices = SeededChance(1), Random(1)
    state, events = game.set_up(seats, options, chance)
    steps = []
    while waiting := game.waiting(state):
        seat = (game.asked(state) or waiting)[0]
        state, new = game.apply(state, seat, game.players["easy"](game.view(state, seat), seat, choices), chance)
        events = [*events, *new][-30:]
        steps.append((game.view(state, None), events))
    return steps[-min(MOVES, len(steps) // 2) :]


def cpu_ms(work):
    started = time.process_time()
    outcome = work()
    return (time.process_time() - started) * 1000, outcome


def measure_game(box):
    # Of the variants with the most seats, the last lays the most on the table.
    options = max(reversed(box.game.variants), key=lambda variant: box.game.seats(variant)[-1])
    players = [Player(name, piece=seat) for seat, name in enumerate(NAMES[: box.game.seats(options)[-1]])]
    ours, baseline, sizes = [], [], []
    for view, events in late_moves(box.game, options, len(players)):
        milliseconds, png = cpu_ms(lambda view=view, events=events: box.look.draw(view, events, players).png())
        picture = box.look.draw(view, events, players).image()
        ours.append(milliseconds)
        baseline.append(cpu_ms(lambda picture=picture: picture.save(io.BytesIO(), "PNG"))[0])
        sizes.append(len(png))
    median = {"ms": statistics.median(ours[1:]), "baseline_ms": statistics.median(baseline[1:])}
    return {name: round(value, 1) for name, value in median.items()} | {"bytes": max(sizes)}


def measure():
    return {game: measure_game(box) for game, box in BOXES.items()}
