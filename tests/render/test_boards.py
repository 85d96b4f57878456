import pytest
from PIL import ImageChops

from bot.games import BOXES
from engines.machikoro.cards import CARDS
from render.canvas import to_png
from render.machikoro.cards import large_card
from render.players import Player
from tests.harness.rules import random_steps


@pytest.mark.parametrize(
    ("box", "options"),
    [pytest.param(box, options, id=box.game.id) for box in BOXES.values() for options in box.game.variants],
)
def test_the_board_follows_a_game_with_the_most_players_and_stays_small(box, options):
    seats = box.game.seats(options)[-1]
    players = [Player("W" * 32, is_computer=seat % 2) for seat in range(seats)]
    steps = list(random_steps(box.game, options, seats, seed=3, most=400))
    first, middle, last = (
        box.look.draw(box.game.view(state, None), events, players)
        for state, _seat, _move, events in (steps[0], steps[len(steps) // 2], steps[-1])
    )
    assert ImageChops.difference(first, middle).getbbox()
    assert ImageChops.difference(middle, last).getbbox()
    assert len(to_png(last)) < 300_000


def test_every_machikoro_card_has_a_picture_of_its_own():
    assert len({large_card(card).crop((150, 130, 560, 500)).tobytes() for card in CARDS}) == len(CARDS)
