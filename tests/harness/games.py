"""Whole games between computer players, a move at a time."""

import random
from typing import Any, NamedTuple

from engines.review import Reviewer
from engines.simulation import SeededChance, strategies


class Step(NamedTuple):
    before: Any
    seat: int
    move: Any
    after: Any
    events: Any


def played(game, options, players, seed, most=5000):
    """`players` has a name or a strategy for each seat."""
    chance, choices = SeededChance(seed), random.Random(seed)
    players = [strategies(game).get(player, player) for player in players]
    state, _events = game.set_up(len(players), options, chance)
    for _ in range(most):
        if not (waiting := game.waiting(state)):
            return
        seat = (game.asked(state) or waiting)[0]
        move = players[seat](game.view(state, seat), seat, choices)
        before, (state, events) = state, game.apply(state, seat, move, chance)
        yield Step(before, seat, move, state, events)


def reviewed(game, steps):
    reviewer = Reviewer(game, steps[0].before)
    for number, step in enumerate(steps):
        reviewer.read(number, step.before, step.seat, step.move)
        reviewer.follow(step.after, step.events)
    return reviewer.review()
