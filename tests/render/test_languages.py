"""In every language, text in pictures has all its letters, stays inside them and covers no other text."""

from itertools import combinations, cycle
from unittest import mock

import pytest

from bot.games import BOXES
from engines.simulation import random_steps
from engines.text.language import LANGUAGES, speaking
from render.drawing import lettering
from render.drawing.fonts import can_draw
from render.players import Player
from tests.harness.scripts import NAMES_IN_OTHER_SCRIPTS

TOUCHING = 4
"""By so many pixels, the box around one line's tails may reach into the next line's."""


def boards(box, options):
    seats = box.game.seats(options)[-1]
    players = [Player(name * 5) for name, _ in zip(cycle(NAMES_IN_OTHER_SCRIPTS), range(seats), strict=False)]
    for state, _, _, events in list(random_steps(box.game, options, seats, seed=3, most=120))[::15]:
        yield box.look.draw(box.game.view(state, None), events, players)
    yield box.look.draw_stopped(box.game.view(state, None), events, players)


def inked(board):
    for part, x, y in board._placed:
        if isinstance(part, lettering.Lettering) and (box := part.ink.mask.getbbox()):
            across, down = x + part.corner[0], y + part.corner[1]
            yield part.label.decode(), (across + box[0], down + box[1], across + box[2], down + box[3])


def overlap(one, other):
    return min(min(one[side + 2], other[side + 2]) - max(one[side], other[side]) for side in (0, 1))


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_a_boards_text_is_whole_and_clear_of_other_text(language, box):
    with speaking(language), mock.patch.object(lettering, "shaped", side_effect=lettering.shaped) as shaped:
        for board in boards(box, box.game.variants[-1]):
            (width, height), lines = board._size, list(inked(board))
            assert [text for text, at in lines if min(at) < 0 or at[2] > width or at[3] > height] == []
            assert [(a, b) for (a, one), (b, other) in combinations(lines, 2) if overlap(one, other) > TOUCHING] == []
    assert [call.args[0] for call in shaped.mock_calls if not all(map(can_draw, call.args[0]))] == []
