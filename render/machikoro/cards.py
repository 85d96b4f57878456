"""Cards, landmark tiles and coins, as sprites."""

import textwrap

from PIL import Image, ImageOps

from engines.machikoro.cards import CARDS, ESTABLISHMENTS, LANDMARKS, Card, Establishment
from engines.text import N_, _, ngettext, translated
from render.drawing.cache import sprite
from render.drawing.pen import Bounds, Pen, blend
from render.machikoro import theme
from render.machikoro.establishment_art import ESTABLISHMENT_ART
from render.machikoro.landmark_art import LANDMARK_ART
from render.machikoro.scenery import GROUND
from render.machikoro.wording import effect, numbers
from render.sprites import INK, WHITE

_ART = ESTABLISHMENT_ART | LANDMARK_ART
_SHORT_NAMES = {"fruit_and_vegetable_market": N_("Fruit & Veg Market")}


@sprite
def coin(size: int) -> Image.Image:
    pen = Pen(size, size)
    _coin(pen, size / 2, size / 2, size / 2)
    with pen.within(0, 0, size):
        pen.dot(50, 50, 33, None, edge=theme.OLD_GOLD, width=4)
        pen.box((44, 32, 56, 68), theme.OLD_GOLD, 4)
    return pen.finish()


@sprite
def town_card(card_id: str, copies: int, scale: float) -> Image.Image:
    """An establishment in a town: its numbers, its picture, and how many stand there."""
    card = ESTABLISHMENTS[card_id]
    width, height = theme.TOWN_CARD
    pen = Pen(round(width * scale), round(height * scale))
    with pen.within(0, 0, 100 * scale):
        pen.box((0, 0, width, height), theme.CARD_COLOURS[card.colour], 9)
        _picture(pen, card, (3, 31, width - 3, height - 3), 7)
        pen.text((width / 2, 25), numbers(card), 28, WHITE, anchor="ms", weight="Black", most=width - 8)
        if copies > 1:
            pen.dot(width - 17, height - 17, 17, INK, edge=WHITE)
            pen.text((width - 17, height - 7.5), str(copies), 28, WHITE, anchor="ms", weight="Black", most=26)
    return pen.finish()


@sprite
def market_card(card_id: str, left: int, width: int) -> Image.Image:
    """The top of a pile, with its price and how many are left."""
    card = ESTABLISHMENTS[card_id]
    height = theme.MARKET_CARD_HEIGHT
    pen = Pen(width, height)
    pen.box((0, 0, width, height), theme.CARD_COLOURS[card.colour], 12)
    pen.text((width / 2, 35), numbers(card), 38, WHITE, anchor="ms", weight="Black")
    pen.box((4, 100, width - 4, height - 4), theme.PAPER, 9)
    _picture(pen, card, (4, 43, width - 4, 127), 0)
    name = translated(_SHORT_NAMES.get(card.id, card.name))
    pen.text((width / 2, 147), name, 21, INK, anchor="ms", most=width - 14)
    stock = ngettext("{n} left", "{n} left", left) if left else _("sold out")
    pen.text((width - 12, 184), stock, 27, INK, anchor="rs", weight="Medium", most=width - 68)
    _price(pen, card, 30, 175, 23)
    return pen.finish_on(theme.MARKET) if left else _faded(pen.finish(), theme.MARKET, theme.FADED)


@sprite
def landmark_tile(card_id: str, built: bool, width: int) -> Image.Image:
    """Bright once it is built; until then a faint plan with its price."""
    card = LANDMARKS[card_id]
    height = theme.LANDMARK_HEIGHT
    pen = Pen(width, height)
    _picture(pen, card, (0, 0, width, height), 12)
    if built:
        pen.box((0, 0, width, height), None, 12, edge=theme.OLD_GOLD, width=4)
        return pen.finish()
    plan = _faded(pen.finish(), blend(theme.GHOST, INK, 0.3), theme.GHOST)
    price = Pen(width, height)
    price.text((width - 6, height - 7), str(card.cost), 32, INK, anchor="rs", weight="Black", edge=theme.GHOST)
    return Image.alpha_composite(plan, price.finish())


def large_card(card_id: str) -> Image.Image:
    """One card by itself, with what it does."""
    card = CARDS[card_id]
    width, height = 600, 800
    is_establishment = isinstance(card, Establishment)
    colour = theme.CARD_COLOURS[card.colour] if isinstance(card, Establishment) else theme.OLD_GOLD
    pen = Pen(width, height, oversampling=2)
    pen.box((0, 0, width, height), colour)
    heading = numbers(card) if isinstance(card, Establishment) else _("Landmark")
    pen.text((width / 2, 94), heading, 96 if is_establishment else 80, WHITE, anchor="ms", weight="Black")
    _picture(pen, card, (20, 122, width - 20, 510), 20)
    _price(pen, card, 90, 440, 54)
    pen.box((20, 526, width - 20, height - 20), theme.PAPER, 20)
    pen.text((width / 2, 596), translated(card.name), 58, INK, anchor="ms", weight="Black", most=width - 80)
    for row, line in enumerate(textwrap.wrap(effect(card), 35)):
        pen.text((width / 2, 644 + row * 40), line, 35, INK, anchor="ms", weight="Medium")
    return pen.finish().convert("RGB")


def _picture(pen: Pen, card: Card, box: Bounds, radius: float) -> None:
    left, top, right, bottom = box
    sky, ground = theme.LANDMARK_SKY, theme.LANDMARK_GROUND
    if isinstance(card, Establishment):
        sky, ground = theme.CARD_SKIES[card.colour], theme.CARD_GROUNDS[card.colour]
    size = min(right - left, bottom - top)
    with pen.clipped(box, radius):
        pen.box(box, sky)
        pen.box((left, bottom - size * (1.04 - GROUND / 100), right, bottom), ground)
        with pen.within((left + right - size) / 2, bottom - size, size):
            _ART[card.id](pen)


def _coin(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.dot(x, y, radius, theme.GOLD, edge=theme.OLD_GOLD, width=radius / 7)


def _price(pen: Pen, card: Card, x: float, y: float, radius: float) -> None:
    _coin(pen, x, y, radius)
    pen.text((x, y + radius * 0.5), str(card.cost), radius * 1.45, INK, anchor="ms", weight="Black")


def _faded(image: Image.Image, dark: str, light: str) -> Image.Image:
    faded = ImageOps.colorize(image.convert("L"), dark, light)
    faded.putalpha(image.getchannel("A"))
    return faded
