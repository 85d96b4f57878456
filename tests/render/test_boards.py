import io

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games import BOXES
from engines.machikoro.cards import CARDS
from engines.simulation import random_steps
from render.drawing.cache import BoundedCache
from render.machikoro.large_card import large_card
from render.players import Player


@pytest.mark.parametrize(
    ("box", "options"),
    [pytest.param(box, options, id=box.game.id) for box in BOXES.values() for options in box.game.variants],
)
def test_the_board_follows_a_game_with_the_most_players_and_stays_small(box, options):
    seats = box.game.seats(options)[-1]
    players = [Player("W" * 32, is_computer=seat % 2) for seat in range(seats)]
    steps = list(random_steps(box.game, options, seats, seed=3, most=400))
    boards = [
        box.look.draw(box.game.view(state, None), events, players)
        for state, _, _, events in (steps[0], steps[len(steps) // 2], *steps[-3:])
    ]
    first, last = boards[0].image(), boards[-1].image()
    assert ImageChops.difference(first, last).getbbox()
    for board in boards:
        # Pillow checks every checksum, and nothing of the board before may show.
        Image.open(io.BytesIO(board.png())).verify()
        error = ImageChops.difference(Image.open(io.BytesIO(board.png())).convert("RGB"), board.image())
        assert max(ImageStat.Stat(error).mean) < 3, "the palette has drifted: run python -m bot.assets.palettes"
        assert max(high for _, high in error.getextrema()) < 80
        assert len(board.png()) <= 200_000


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_a_board_with_strips_of_earlier_boards_has_the_pixels_of_one_drawn_afresh(box, monkeypatch):
    players = [Player("Ada"), Player("Bo"), Player("Cy")]
    steps = list(random_steps(box.game, box.game.variants[0], 3, seed=5, most=30))
    boards = [box.look.draw(box.game.view(state, None), events, players) for state, _, _, events in steps]
    in_turn = [board.png() for board in boards]
    monkeypatch.setattr("render.drawing.canvas._STRIPS", BoundedCache(0, lambda _strip: 1))
    for board, png in zip(boards, in_turn, strict=True):
        assert Image.open(io.BytesIO(png)).tobytes() == Image.open(io.BytesIO(board.png())).tobytes()


def test_every_machikoro_card_has_a_picture_of_its_own():
    assert len({large_card(card).crop((130, 120, 380, 460)).tobytes() for card in CARDS}) == len(CARDS)


def test_a_board_that_comes_out_too_large_is_squeezed_with_no_loss(monkeypatch):
    game, look = BOXES["arcade"].game, BOXES["arcade"].look
    state, _, _, events = next(random_steps(game, game.variants[0], 2, seed=3, most=1))
    board = look.draw(game.view(state, None), events, [Player("Ada"), Player("Bo")])
    quick = board.png()
    monkeypatch.setattr("render.drawing.canvas._MOST_BYTES", len(quick) - 1)
    assert len(board.png()) < len(quick)
    monkeypatch.setattr("render.drawing.canvas._MOST_BYTES", 0)
    assert len(board.png()) < len(quick) * 0.9
    assert Image.open(io.BytesIO(board.png())).tobytes() == Image.open(io.BytesIO(quick)).tobytes()
