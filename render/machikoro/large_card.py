"""One card by itself, with what it does."""

from PIL import Image

from engines.machikoro.cards import CARDS, Establishment
from engines.text import _, translated
from render.drawing.fonts import length
from render.drawing.pen import Pen
from render.drawing.wrapping import wrapped
from render.machikoro import cards, theme
from render.machikoro.wording import effect, numbers
from render.sprites import INK, WHITE

_EFFECT_ROOM = (440, 290)


def large_card(card_id: str) -> Image.Image:
    card = CARDS[card_id]
    width, height = theme.LARGE_CARD
    pen = Pen(width, height, oversampling=2)
    pen.box((0, 0, width, height), cards.colour_of(card))
    heading = numbers(card) if isinstance(card, Establishment) else _("Landmark")
    pen.text((200, 90), heading, 88, WHITE, anchor="ms", weight="Black", most=320)
    cards.picture(pen, card, (20, 116, 380, height - 20), 20)
    cards.price(pen, card, 80, height - 80, 50)
    pen.box((400, 20, width - 20, height - 20), theme.PAPER, 20)
    middle = (380 + width) / 2
    pen.text((middle, 100), translated(card.name), 60, INK, anchor="ms", weight="Black", most=_EFFECT_ROOM[0])
    size, lines = _paragraph(effect(card))
    top = 280 - (len(lines) - 1) * _leading(size) / 2
    for row, line in enumerate(lines):
        pen.text((middle, top + row * _leading(size)), line, size, INK, weight="Medium")
    return pen.finish().convert("RGB")


def _paragraph(text: str) -> tuple[int, list[str]]:
    """The largest size at which a large card has room for the text, and its lines at that size."""
    width, height = _EFFECT_ROOM
    for size in range(theme.EFFECT_TEXT, 0, -1):
        lines = wrapped(text, width, size, "Medium")
        if len(lines) * _leading(size) <= height and all(length(line, size, "Medium") <= width for line in lines):
            break
    return size, lines


def _leading(size: int) -> int:
    return round(size * 1.15)
