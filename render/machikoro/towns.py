"""A town on the board: its owner, coins and landmarks, and under them its street of cards."""

from functools import lru_cache

from engines.machikoro.cards import ESTABLISHMENTS
from engines.machikoro.state import State
from engines.text import Phrase
from render import sprites
from render.drawing.cache import Sprite
from render.drawing.canvas import Canvas
from render.drawing.fonts import length, shortened
from render.drawing.rounded_box import RoundedBox
from render.machikoro import cards, payouts, theme
from render.machikoro.latest import Change, Latest
from render.machikoro.layout import Layout, Size
from render.players import Player
from render.sprites import INK, WHITE

_NEW = (Phrase("NEW"), INK, theme.GOLD)
_MARKS: dict[Change, tuple[Phrase, str, str]] = {
    "closed": (Phrase("CLOSED"), INK, WHITE),
    "reopened": (Phrase("OPEN"), theme.GAIN, WHITE),
    "demolished": (Phrase("RAZED"), theme.LOSS, WHITE),
    "given": (Phrase("GAVE"), theme.LOSS, WHITE),
    "invested": (Phrase("+1"), theme.GAIN, WHITE),
}
_TOKEN, _COIN, _ROBOT = 62, 52, 36
_PURSE_WIDTH = 262
"""For a coin, the sum, and what the throw did to it."""
_GLOW = 5


def draw_heading(canvas: Canvas, layout: Layout, view: State, seat: int, player: Player, changes: Latest) -> None:
    town, y = view.towns[seat], layout.town_top(seat) + theme.TOWN_HEADING_HEIGHT // 2 + 2
    canvas.put(sprites.token(seat, player.name, _TOKEN), layout.left, y, "lm")
    x, end = layout.left + _TOKEN + theme.GAP, layout.landmark_left(0) - theme.GAP
    purse = end - _PURSE_WIDTH * layout.width // theme.WIDTH
    name = shortened(player.name, purse - x - theme.GAP - (_ROBOT + theme.GAP) * player.is_computer, theme.NAME_TEXT)
    x += canvas.write(name, x, y, theme.NAME_TEXT, INK)
    if player.is_computer:
        canvas.put(sprites.robot(_ROBOT, theme.FADED), x + theme.GAP, y, "lm")
    draw_purse(canvas, town.coins, changes.gains[seat], (purse, end), y)
    for place, card in enumerate(view.landmarks):
        left, width = layout.landmark_left(place), layout.landmark_width
        canvas.put(cards.landmark_tile(card.id, card.id in town.landmarks, width), left, y, "lm")
        if mark := _mark_on(seat, card.id, changes, width):
            canvas.put(mark, left + width / 2, y - theme.LANDMARK_HEIGHT / 2, "mt")


def draw_purse(canvas: Canvas, coins: int, gain: int, between: tuple[int, int], y: int) -> None:
    x, end = between
    canvas.put(cards.coin(_COIN), x, y, "lm")
    x += _COIN + 6
    x += canvas.write(str(coins), x, y, theme.MONEY_TEXT, INK, weight="Black") + theme.GAP
    if gain:
        label, padding = payouts.change(gain), 20
        size, width = _fitted(label, theme.BADGE_TEXT, end - x - padding)
        height = round(size * 1.2)
        canvas.put(RoundedBox(width + padding, height, theme.GAIN if gain > 0 else theme.LOSS, height // 2), x, y, "lm")
        canvas.write(label, x + (width + padding) / 2, y, size, WHITE, "mm", "Black")


def draw_street(
    canvas: Canvas, layout: Layout, view: State, seat: int, changes: Latest, size: Size, is_plain: bool
) -> None:
    (width, height), a_row = size, layout.in_a_row(size[0])
    top = layout.town_top(seat) + theme.TOWN_HEADING_HEIGHT
    places = {
        card: (layout.left + place % a_row * (width + theme.CARD_GAP), top + place // a_row * (height + theme.CARD_GAP))
        for place, card in enumerate(view.towns[seat].cards)
    }
    for card, (x, y) in places.items():
        if glow := theme.GOLD if (seat, card) in changes.paying else (seat, card) in changes.costing and theme.LOSS:
            canvas.put(RoundedBox(width + 2 * _GLOW, height + 2 * _GLOW, glow, 12), x - _GLOW, y - _GLOW)
    for card, corner in places.items():
        draw_card(canvas, view, seat, card, changes, corner, size, is_plain)


def draw_card(
    canvas: Canvas, view: State, seat: int, card: str, changes: Latest, corner: Size, size: Size, is_plain: bool = False
) -> None:
    town, (x, y), (_band, window, foot) = view.towns[seat], corner, cards.face_of(*size)
    copies, closed = town.cards[card], town.closed.get(card, 0)
    canvas.put(cards.town_card(card, *size, closed == copies, is_plain), x, y)
    left, top, right, bottom = x + window[0], y + window[1], x + window[2], y + window[3]
    if mark := _mark_on(seat, card, changes, round(right - left)):
        canvas.put(mark, (left + right) / 2, top, "mt")
    elif closed:
        canvas.put(cards.padlock(closed), left - 2, top)
    if ESTABLISHMENTS[card].worth == "invested":
        canvas.put(cards.count(town.invested, is_coins=True), right + 1, bottom, "rb")
    elif copies > 1:
        canvas.put(cards.count(copies), right + 1, bottom, "rb")
    room, middle = round(foot[2] - foot[0]), (x + (foot[0] + foot[2]) / 2, y + (foot[1] + foot[3]) / 2)
    if (seat, card) in changes.paying:
        canvas.put(RoundedBox(room, round(foot[3] - foot[1]), theme.GOLD, 5), *middle, "mm")
    paid = changes.paying.get((seat, card))
    pays = payouts.change(paid) if paid else payouts.in_a_town(view, seat, ESTABLISHMENTS[card])
    # A word has tails, for which the foot is too low at a sum's size.
    text_size, _width = _fitted(pays or "0", theme.PAYOUT_TEXT - 6 * pays.isalpha(), room - 4)
    canvas.write(pays or "0", *middle, text_size, INK if pays else theme.FADED, "mm", "Black")


def new_mark(most: int) -> Sprite:
    word, fill, colour = _NEW
    return cards.mark(word(), fill, colour, most)


def _mark_on(seat: int, card: str, changes: Latest, most: int) -> Sprite | None:
    if (seat, card) in changes.new:
        return new_mark(most)
    if not (change := changes.changed.get((seat, card))):
        return None
    word, fill, colour = _MARKS[change]
    return cards.mark(word(), fill, colour, most)


@lru_cache(maxsize=2048)
def _fitted(text: str, size: int, room: int) -> tuple[int, int]:
    """The size at which it is no wider than that, in steps that keep the letters few, and its width."""
    width = length(text, 100, "Black") / 100
    size = next((smaller for smaller in range(size, 8, -3) if smaller * width <= room), 8)
    return size, round(size * width)
