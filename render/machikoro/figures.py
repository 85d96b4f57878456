"""The pictures of the rules' pages, and of a town that is looked up. They are made of the board's own parts."""

import math
from collections.abc import Sequence

from PIL import Image

from engines.machikoro.cards import Landmark
from engines.machikoro.state import NEW_TOWN, State, Town
from engines.text import _
from render import sprites
from render.drawing.cache import Sprite
from render.drawing.canvas import Canvas
from render.machikoro import cards, market, theme, towns
from render.machikoro.latest import latest
from render.machikoro.wording import card_name
from render.sprites import INK

_WIDTH = 960
_PILE_WIDTH = 112
_CLOSE_UP = (480, 230)
"""For the board's parts at their own size, which a phone then shows at more than twice their size on the board."""
_LABEL_TEXT = 21


def landmarks(all_of_them: Sequence[Landmark]) -> Image.Image:
    columns, row_height = len(all_of_them) // 2, 250
    canvas, pitch = _paper(_WIDTH, 2 * row_height + 20), _WIDTH // columns
    for place, card in enumerate(all_of_them):
        x, y = (place % columns + 0.5) * pitch, 24 + place // columns * row_height
        canvas.put(cards.landmark_tile(card.id, True, 260, 170), x, y, "mt")
        canvas.put(cards.coin_of(card.id, 76), x - 150, y + 176, "lb")
        canvas.write(card_name(card.id), x, y + 204, theme.CAPTION_TEXT, INK, "mm", most=pitch - 20)
    return canvas.image()


def progress(all_of_them: Sequence[Landmark]) -> Image.Image:
    canvas, pitch = _paper(_WIDTH, 170), (_WIDTH - 20) // len(all_of_them)
    for place, card in enumerate(all_of_them):
        canvas.put(cards.landmark_tile(card.id, place < 2, pitch - 12, 130), 16 + place * pitch, 20)
    return canvas.image()


def turn() -> Image.Image:
    canvas = _paper(_WIDTH, 480)
    steps: dict[str, Sprite] = {
        _("1. Roll"): sprites.die(2, 190),
        _("2. Collect"): cards.market_card("ranch", _PILE_WIDTH, scale=2),
        _("3. Build"): cards.market_card("forest", _PILE_WIDTH, scale=2),
    }
    for place, (step, picture) in enumerate(steps.items()):
        x = (place + 0.5) * _WIDTH / len(steps)
        canvas.write(step, x, 44, theme.NAME_TEXT, INK, "mm", "Black", most=_WIDTH / len(steps) - 20)
        canvas.put(picture, x, 274, "mm")
    canvas.put(sprites.tag("+1", theme.MONEY_TEXT, theme.GAIN), _WIDTH / 2 + _PILE_WIDTH, 180, "mm")
    return canvas.image()


def piles(shown: Sequence[str]) -> Image.Image:
    canvas = _paper(_WIDTH, 2 * theme.MARKET_CARD_HEIGHT + 32, theme.MARKET)
    for place, card in enumerate(shown):
        canvas.put(
            cards.market_card(card, _PILE_WIDTH, scale=2), 12 + (place + 0.5) * (_WIDTH - 24) / len(shown), 16, "mt"
        )
    return canvas.image()


def closed_and_invested() -> Image.Image:
    town = Town(0, {"winery": 1, "vineyard": 3, "tech_startup": 1}, closed={"winery": 1, "vineyard": 1}, invested=4)
    width, captions = _CLOSE_UP[0], (_("closed"), _("1 of 3 closed"), _("4 invested"))
    canvas = _paper(width, 170)
    for place, (card, caption) in enumerate(zip(town.cards, captions, strict=True)):
        x = round((place + 0.5) * width / len(captions))
        towns.draw_card(canvas, _alone(town), 0, card, latest(()), (x - theme.TOWN_CARD[0] // 2, 14), theme.TOWN_CARD)
        canvas.write(caption, x, 146, _LABEL_TEXT, INK, "mm", most=width / len(captions) - 10)
    return canvas.image()


def key() -> Image.Image:
    canvas, top = _paper(*_CLOSE_UP), 36
    for x, heading in ((12, _("In a town")), (244, _("In the market"))):
        canvas.write(heading, x, 18, _LABEL_TEXT, INK, weight="Black", most=224)
    towns.draw_card(canvas, _alone(Town(0, {"bakery": 4})), 0, "bakery", latest(()), (12, top), theme.TOWN_CARD)
    for y, label in ((13, _("← its numbers")), (70, _("← copies")), (97, _("← they pay"))):
        canvas.write(label, 104, top + y, _LABEL_TEXT, INK, weight="Medium", most=134)
    market.draw_pile(canvas, "forest", 6, (244, top), 100)
    for y, label in ((17, _("← number")), (95, _("← price, stock")), (168, _("← one pays"))):
        canvas.write(label, 348, top + y, _LABEL_TEXT, INK, weight="Medium", most=128)
    towns.draw_purse(canvas, 9, 4, (12, 230), 192)
    return canvas.image()


def town(view: State, seat: int) -> Image.Image:
    owned, (width, height), edge = view.towns[seat], theme.TOWN_CARD, theme.PADDING
    columns = theme.CARDS_A_ROW if len(owned.cards) > 2 * len(view.landmarks) else max(5, len(view.landmarks))
    across, down, top = width + theme.GAP, height + theme.GAP, 2 * edge + theme.LANDMARK_HEIGHT
    canvas = _paper(2 * edge + columns * across - theme.GAP, top + math.ceil(len(owned.cards) / columns) * down + edge)
    for place, landmark in enumerate(view.landmarks):
        canvas.put(cards.landmark_tile(landmark.id, landmark.id in owned.landmarks, width), edge + place * across, edge)
    for place, card in enumerate(owned.cards):
        corner = edge + place % columns * across, top + place // columns * down
        towns.draw_card(canvas, view, seat, card, latest(()), corner, theme.TOWN_CARD)
    return canvas.image()


def _alone(shown: Town) -> State:
    return State((shown, NEW_TOWN), market={}, turn=0)


def _paper(width: int, height: int, fill: str = theme.PAPER) -> Canvas:
    return Canvas(width, height, fill, __package__)
