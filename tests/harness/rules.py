"""A game played straight through its rules, for tests that read as short games."""

import random

import msgspec
import pytest

from engines.chance import ListedChance
from engines.game import Refused
from engines.simulation import SeededChance


class Match:
    def __init__(self, game, position, **options):
        self.game = game
        self.state = game.read_position(position, game.options_type(**options))
        self.events = []

    @property
    def position(self):
        return self.game.write_position(self.state)

    @property
    def waiting(self):
        return self.game.waiting(self.state)

    @property
    def result(self):
        return self.game.result(self.state)

    def play(self, seat, do, *chance, **fields):
        listed = ListedChance(chance)
        move = msgspec.convert({"do": do, **fields}, self.game.move_type)
        self.state, self.events = self.game.apply(self.state, seat, move, listed)
        listed.check_used_up()
        return self

    def refuses(self, reason, seat, do, *chance, **fields):
        with pytest.raises(Refused, match=reason):
            self.play(seat, do, *chance, **fields)


def random_steps(game, options, seats, seed, most):
    """Each state of a random game, with the seat, move and events that led to it."""
    chance, choices = SeededChance(seed), random.Random(seed)
    state, events = game.set_up(seats, options, chance)
    yield state, None, None, events
    for _ in range(most):
        if game.result(state):
            return
        seat = choices.choice(game.waiting(state) if choices.random() < 0.8 else range(seats))
        if moves := game.moves(game.view(state, seat), seat):
            move = choices.choice(moves)
            state, events = game.apply(state, seat, move, chance)
            yield state, seat, move, events
