"""Cards, landmark tiles and coins, as sprites. Sums that change are written over them, and are no part of them."""

from PIL import Image, ImageOps

from engines.machikoro.cards import CARDS, ESTABLISHMENTS, LANDMARKS, Card, Establishment
from engines.text import N_, _, breakable
from render import icons
from render.drawing.cache import sprite
from render.drawing.fonts import Weight, length
from render.drawing.pen import Bounds, Pen, Point, blend
from render.drawing.wrapping import halved
from render.machikoro import payouts, theme
from render.machikoro.establishment_art import ESTABLISHMENT_ART
from render.machikoro.landmark_art import LANDMARK_ART
from render.machikoro.millionaires_art import MILLIONAIRES_ART
from render.machikoro.scenery import GROUND
from render.machikoro.wording import numbers
from render.sprites import INK, WHITE

_ART = ESTABLISHMENT_ART | MILLIONAIRES_ART | LANDMARK_ART
_SHORT_NAMES = {"fruit_and_vegetable_market": N_("Fruit & Veg Market")}
_DARK = 165
_FEW_SHADES = 2
"""The oversampling of what a board has dozens of. Fewer shades along the edges make a smaller file."""


@sprite
def coin(size: int) -> Image.Image:
    pen = Pen(size, size)
    _coin(pen, size / 2, size / 2, size / 2)
    with pen.within(0, 0, size):
        pen.dot(50, 50, 33, None, edge=theme.OLD_GOLD, width=4)
        pen.box((44, 32, 56, 68), theme.OLD_GOLD, 4)
    return pen.finish()


@sprite
def coin_of(card_id: str, size: int) -> Image.Image:
    """A card's price."""
    pen = Pen(size, size)
    price(pen, CARDS[card_id], size / 2, size / 2, size / 2)
    return pen.finish()


def face_of(width: int, height: int) -> tuple[Bounds, Bounds, Bounds]:
    """Where a town's card has its numbers, its picture and its sum. A low one has its picture beside the others."""
    if height > theme.LOW_CARD_HEIGHT:
        band, foot = theme.TOWN_CARD_BAND, height - theme.TOWN_CARD_BAND - 2
        return (2, 0, width - 2, band), (3, band, width - 3, foot), (3, foot, width - 3, height - 3)
    middle = min(height - 6, width // 2)
    return (middle, 0, width - 2, height // 2), (3, 3, middle, height - 3), (middle, height // 2, width - 3, height - 3)


@sprite
def town_card(card_id: str, width: int, height: int, is_closed: bool = False, is_plain: bool = False) -> Image.Image:
    """With every copy closed, it is grey and taped off."""
    card, (band, window, foot) = ESTABLISHMENTS[card_id], face_of(width, height)
    pen = Pen(width, height, _FEW_SHADES)
    pen.box((0, 0, width, height), theme.CARD_COLOURS[card.colour], 8)
    pen.box(foot, WHITE, 5)
    pen.box((*foot[:3], foot[1] + 6), WHITE)
    if is_plain:
        pen.box(window, theme.CARD_SKIES[card.colour])
    else:
        picture(pen, card, window, 0)
    middle, room = ((band[0] + band[2]) / 2, band[3] - 5), band[2] - band[0] - 4
    pen.text(middle, numbers(card), 26, WHITE, anchor="ms", weight="Black", most=room)
    face = pen.finish()
    if is_closed:
        left, top, right, bottom = map(int, window)
        shut = _faded(face.crop((left, top, right, bottom)), INK, theme.GHOST)
        shut.alpha_composite(_tape(shut.width), (0, (shut.height - theme.TAPE_HEIGHT) // 2))
        face.paste(shut, (left, top))
    return face


def _tape(width: int) -> Image.Image:
    height = theme.TAPE_HEIGHT
    pen = Pen(width, height, _FEW_SHADES)
    pen.box((0, 0, width, height), theme.GOLD)
    for x in range(-6, width, 18):
        pen.shape([(x, height), (x + 9, 0), (x + 18, 0), (x + 9, height)], INK)
    return pen.finish()


@sprite
def count(copies: int, is_coins: bool = False) -> Image.Image:
    """A dark label for copies, and a gold one for the coins that lie on a card."""
    text, height = str(copies) if is_coins else f"×{copies}", theme.COUNT_HEIGHT
    width = max(height, round(length(text, height - 2, "Black")) + 8)
    pen = Pen(width, height, _FEW_SHADES)
    pen.box((0, 0, width, height), theme.GOLD if is_coins else INK, height / 2 if is_coins else 6, INK)
    pen.text((width / 2, height - 4.5), text, height - 2, INK if is_coins else WHITE, anchor="ms", weight="Black")
    return pen.finish()


@sprite
def padlock(closed: int) -> Image.Image:
    height = theme.COUNT_HEIGHT
    pen = Pen(36, height, _FEW_SHADES)
    pen.box((0, 0, 36, height), theme.GOLD, 6, INK, 1.5)
    pen.box((6.5, 4, 15.5, 16), None, 4.5, edge=INK, width=2.2)
    pen.box((5, 10, 17, 19), INK, 2)
    pen.text((26, height - 4.5), str(closed), height - 2, INK, anchor="ms", weight="Black", most=14)
    return pen.finish()


@sprite
def mark(text: str, fill: str, colour: str, most: int) -> Image.Image:
    """Says what happened to a card."""
    size, height = theme.MARK_TEXT, theme.MARK_HEIGHT
    width = min(most, round(length(text, size, "Black")) + height)
    pen = Pen(width, height)
    pen.box((0, 0, width, height), fill, height / 2)
    pen.text((width / 2, height / 2 + size * 0.34), text, size, colour, anchor="ms", weight="Black", most=width - 8)
    return pen.finish()


@sprite
def market_card(card_id: str, width: int, scale: int = 1, is_plain: bool = False) -> Image.Image:
    """The top of a pile: its numbers, its picture and price, its name, and what it pays."""
    card, height = ESTABLISHMENTS[card_id], theme.MARKET_CARD_HEIGHT
    pen = Pen(width * scale, height * scale, _FEW_SHADES)
    with pen.within(0, 0, 100 * scale):
        pen.box((0, 0, width, height), theme.CARD_COLOURS[card.colour], 10)
        pen.text((width / 2, 28), numbers(card), 32, WHITE, anchor="ms", weight="Black")
        pen.box((3, 100, width - 3, height - 3), theme.PAPER, 7)
        window = (3, theme.MARKET_CARD_BAND, width - 3, theme.MARKET_PICTURE_FOOT)
        if is_plain:
            pen.box(window, theme.CARD_SKIES[card.colour])
            price(pen, card, width / 2 - 12, 71, 28)
        else:
            picture(pen, card, window, 0)
            price(pen, card, 20, 90, 18)
        _name(pen, card, width, INK)
        _payout(pen, card, (3, 148, width - 3, height - 3))
    return pen.finish()


@sprite
def empty_pile(card_id: str, width: int) -> Image.Image:
    card, height = ESTABLISHMENTS[card_id], theme.MARKET_CARD_HEIGHT
    pen = Pen(width, height, _FEW_SHADES)
    pen.box((0, 0, width, height), theme.EMPTY_PILE, 10)
    pen.text((width / 2, 28), numbers(card), 32, theme.FADED, anchor="ms", weight="Black")
    pen.text((width / 2, 84), _("sold out"), 25, theme.FADED, anchor="ms", weight="Medium", most=width - 10)
    _name(pen, card, width, theme.GHOST)
    return pen.finish()


def _name(pen: Pen, card: Establishment, width: int, colour: str) -> None:
    name = halved(breakable(_SHORT_NAMES.get(card.id, card.name)), width - 12, theme.CARD_NAME_TEXT)
    _lines(pen, name, (width / 2, 128), theme.CARD_NAME_TEXT, width - 10, "Bold", colour)


def _payout(pen: Pen, card: Establishment, box: Bounds) -> None:
    left, top, right, bottom = box
    (amount, terms), middle = payouts.on_the_pile(card), (top + bottom) / 2
    pen.box(box, theme.CARD_SKIES[card.colour], 7)
    if amount:
        pen.text((left + 3, middle + 10), amount, 28, INK, anchor="ls", weight="Black")
        left += 33
    room = right - left - 7
    size = theme.TERMS_TEXT + 2 * (room > 85)
    _lines(pen, halved(terms, room, size, "Medium"), ((left + right) / 2, middle), size, room, "Medium")


def _lines(
    pen: Pen, lines: list[str], middle: Point, size: int, width: float, weight: Weight, colour: str = INK
) -> None:
    x, y = middle
    for row, line in enumerate(lines):
        baseline = y + size * (row - (len(lines) - 1) / 2 + 0.32)
        pen.text((x, baseline), line, size, colour, anchor="ms", weight=weight, most=width)


@sprite
def landmark_tile(card_id: str, built: bool, width: int, height: int = theme.LANDMARK_HEIGHT) -> Image.Image:
    """Bright once it is built; until then a faint plan with its price."""
    card = LANDMARKS[card_id]
    pen = Pen(width, height, _FEW_SHADES)
    picture(pen, card, (0, 0, width, height), 10)
    if built:
        pen.box((0, 0, width, height), None, 10, edge=theme.OLD_GOLD, width=4)
        return pen.finish()
    plan = _silhouette(pen.finish())
    cost = Pen(width, height, _FEW_SHADES)
    cost.text(
        (width - 6, height - 7), str(card.cost), height * 0.45, INK, anchor="rs", weight="Black", edge=theme.GHOST
    )
    return Image.alpha_composite(plan, cost.finish())


@sprite
def landmark_sign(card_id: str, width: int) -> Image.Image:
    """It stands above the first town, and names a column of tiles."""
    height, size = theme.SIGN_HEIGHT, theme.SIGN_TEXT
    pen = Pen(width, height, _FEW_SHADES)
    pen.box((0, 0, width, height + 10), theme.LANDMARK_SKY, 10, theme.OLD_GOLD)
    name = halved(breakable(LANDMARKS[card_id].name), width - 10, size)
    _lines(pen, name, (width / 2, height / 2 + 1), size, width - 8, "Bold")
    return pen.finish()


def emblem(card_id: str) -> Image.Image:
    """Only the picture, in a frame of the card's colour."""
    card, size = CARDS[card_id], icons.SIZE
    pen, frame = Pen(size, size), size // 14
    pen.box((0, 0, size, size), colour_of(card), size / 6)
    picture(pen, card, (frame, frame, size - frame, size - frame), size / 9)
    return pen.finish()


def colour_of(card: Card) -> str:
    return theme.CARD_COLOURS[card.colour] if isinstance(card, Establishment) else theme.OLD_GOLD


def picture(pen: Pen, card: Card, box: Bounds, radius: float) -> None:
    left, top, right, bottom = box
    sky, ground = theme.LANDMARK_SKY, theme.LANDMARK_GROUND
    if isinstance(card, Establishment):
        sky, ground = theme.CARD_SKIES[card.colour], theme.CARD_GROUNDS[card.colour]
    size = min((right - left) * 1.15, bottom - top)
    with pen.clipped(box, radius):
        pen.box(box, sky)
        pen.box((left, bottom - size * (1.04 - GROUND / 100), right, bottom), ground)
        with pen.within((left + right - size) / 2, bottom - size, size):
            _ART[card.id](pen)


def price(pen: Pen, card: Card, x: float, y: float, radius: float) -> None:
    _coin(pen, x, y, radius)
    pen.text((x, y + radius * 0.5), str(card.cost), radius * 1.45, INK, anchor="ms", weight="Black", most=radius * 1.4)


def _coin(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.dot(x, y, radius, theme.GOLD, edge=theme.OLD_GOLD, width=radius / 7)


def _silhouette(image: Image.Image) -> Image.Image:
    """In two close tones, which need no smoothing."""
    is_dark = image.convert("L").point(lambda grey: 255 * (grey < _DARK))
    plan = ImageOps.colorize(is_dark, theme.GHOST, blend(theme.GHOST, INK, 0.12))
    plan.putalpha(image.getchannel("A"))
    return plan


def _faded(image: Image.Image, dark: str, light: str) -> Image.Image:
    faded = ImageOps.colorize(image.convert("L"), dark, light)
    faded.putalpha(image.getchannel("A"))
    return faded
