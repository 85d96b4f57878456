"""A game played straight through its rules, for tests that read as short games."""

import msgspec
import pytest

from engines.chance import ListedChance
from engines.refusals import Refused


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
