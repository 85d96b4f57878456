"""The street's fixtures: the heading, sites, the vending machine, stock cards and crates."""

from PIL import Image

from engines.chocolatemilk.components import COLOURS, CRATE_SIZE, DRINK_PRICE, SHAPES
from engines.text import _
from render.chocolatemilk import drinks, theme
from render.chocolatemilk.wording import spoken, yen
from render.drawing.cache import sprite
from render.drawing.pen import Pen, blend
from render.sprites import WHITE

MACHINE_SIZE = (352, 3 * theme.SITE[1] + 2 * theme.GAP)
MACHINE_WINDOW = (26, 110, 326, 400)


@sprite
def heading() -> Image.Image:
    foot = theme.HEADER_HEIGHT - 26
    pen = Pen(theme.WIDTH, theme.HEADER_HEIGHT, oversampling=3)
    pen.box((0, 0, theme.WIDTH, theme.HEADER_HEIGHT), theme.CREAM)
    pen.box((0, 0, theme.WIDTH, foot), theme.CHOCOLATE)
    for number, x in enumerate(range(-10, theme.WIDTH, 58)):
        pen.box((x, foot - 30, x + 30, foot + 6 + number * 7 % 17), theme.CHOCOLATE, 15)
    above, _break, below = _("CHOCOLATE\nMILK").partition("\n")
    pen.text((theme.WIDTH - 26, 56), above, 46, theme.WOOD, anchor="rs", weight="BlackItalic")
    pen.text((theme.WIDTH - 26, 106), below, 54, theme.MILK, anchor="rs", weight="BlackItalic")
    return pen.finish_on(theme.CREAM)


@sprite
def site(number: int, in_reach: bool) -> Image.Image:
    """A plot with a skyline, lit when the player on turn can step onto it."""
    width, height = theme.SITE
    fill = theme.IN_REACH if in_reach else theme.PAVING
    pen = Pen(width, height, oversampling=3)
    with pen.clipped((0, 0, width, height), 18):
        pen.box((0, 0, width, height), fill)
        for house, x in enumerate(range(-8, width, 38)):
            pen.box((x, 84 + (house * 5 + number * 3) % 7 * 9, x + 34, height), blend(fill, theme.COCOA, 0.1), 4)
        pen.box((0, height - 34, width, height), blend(fill, theme.COCOA, 0.3))
    pen.box((0, 0, width, height), None, 18, edge=theme.COCOA if in_reach else theme.FADED, width=5 if in_reach else 2)
    return pen.finish_on(theme.CREAM)


@sprite
def machine(in_use: bool) -> Image.Image:
    width, height = MACHINE_SIZE
    body = theme.MACHINE if in_use else theme.FADED
    pen = Pen(width, height, oversampling=3)
    for x in (30, width - 80):
        pen.box((x, height - 40, x + 50, height), theme.CHOCOLATE, 6)
    pen.box((0, 0, width, height - 14), body, 26, edge=theme.CHOCOLATE, width=5)
    pen.box((26, 22, width - 26, 92), theme.MILK, 14)
    pen.text((width / 2, 74), _("ICE COLD") if in_use else _("NOT IN USE"), 50, body, anchor="ms", weight="BlackItalic")
    pen.box(MACHINE_WINDOW, theme.GLASS, 14, edge=theme.CHOCOLATE, width=4)
    for y in (252, 388):
        pen.box((30, y, width - 30, y + 8), theme.METAL)
    for number, colour in enumerate(COLOURS):
        pen.dot(51 + number * 50, 434, 18, theme.DRINK_COLOURS[colour], edge=theme.CHOCOLATE, width=3)
        drinks.mark(pen, colour, 51 + number * 50, 434, 9)
    pen.box((26, 476, 220, 576), theme.CHOCOLATE, 14)
    pen.box((38, 488, 208, 548), blend(theme.CHOCOLATE, WHITE, 0.15), 8)
    pen.text((123, 530), _("PUSH"), 32, theme.CREAM, anchor="ms")
    pen.box((238, 476, width - 26, 576), theme.METAL, 14, edge=theme.CHOCOLATE, width=3)
    pen.text((282, 512), yen(DRINK_PRICE), 32, theme.CHOCOLATE, anchor="ms", weight="Black")
    pen.box((277, 524, 287, 564), theme.CHOCOLATE, 4)
    return pen.finish_on(theme.CREAM)


@sprite
def stock_card(attribute: str) -> Image.Image:
    width, height = theme.STOCK_CARD
    pen = Pen(width, height)
    pen.box((0, 0, width, height), theme.MILK, 14, edge=theme.COCOA, width=2)
    if attribute in SHAPES:
        with pen.within(-4, 6, 76):
            drinks.paint(pen, None, attribute)
    else:
        pen.dot(35, height / 2, 27, theme.DRINK_COLOURS[attribute], edge=theme.CHOCOLATE, width=3)
        drinks.mark(pen, attribute, 35, height / 2, 14)
    pen.text((width - 10, 27), spoken(attribute), 24, theme.COCOA, anchor="rs")
    return pen.finish_on(theme.CREAM)


@sprite
def crate() -> Image.Image:
    width, height = theme.CRATE
    pen = Pen(width, height)
    pen.box((0, height - 44, width, height), theme.WOOD, 8, edge=theme.COCOA, width=2)
    for slot in range(CRATE_SIZE):
        pen.box((slot_x(slot) - 19, height - 36, slot_x(slot) + 19, height - 7), theme.SLOT, 6)
    return pen.finish()


def slot_x(slot: int) -> float:
    return 3 + (theme.CRATE[0] - 6) / CRATE_SIZE * (slot + 0.5)
