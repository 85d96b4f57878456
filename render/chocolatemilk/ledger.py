"""The lower half of the board: a row a player, which reads as a sum. Cash and crates make the score."""

import math
from collections.abc import Sequence

from engines.chocolatemilk.components import CRATE_SIZE, FORTUNE
from engines.chocolatemilk.scoring import bonus, score
from engines.chocolatemilk.state import Crate, State
from engines.chocolatemilk.threats import can_cash_out, nearest_set
from engines.text import _, number, signed
from render import sprites
from render.chocolatemilk import drinks, furniture, theme
from render.chocolatemilk.last_move import LastMove
from render.chocolatemilk.theme import MARGIN
from render.chocolatemilk.wording import yen
from render.drawing.canvas import Canvas
from render.drawing.fonts import shortened
from render.drawing.rounded_box import RoundedBox
from render.players import Player

_NAME = (92, 240)
_CASH = (338, 164)
_FLAG = (504, 40)
_CRATES = (548, 400)
_SET = (960, 130)
_BONUS = (1094, 122)
_SCORE = (1224, 150)
"""Each column's left and width."""
_TOKEN = 60
_ROBOT = 32
_PILL = 54
_BAR = 11
_CRATE_GAP = 6
_DRINK_PER_SLOT = 1.6
"""The height of the tallest drink in slots' widths, at which the widest just fits."""


def height(seats: int) -> int:
    return theme.PLAYER_HEADING_HEIGHT + seats * (theme.ROW_HEIGHTS[seats] + theme.ROW_GAP) - theme.ROW_GAP


def ledger(
    canvas: Canvas, view: State, last: LastMove, players: Sequence[Player], lit: Sequence[int], top: int
) -> None:
    """`lit` are the seats whose rows stand out."""
    _headings(canvas, top + theme.PLAYER_HEADING_HEIGHT // 2)
    depth = theme.ROW_HEIGHTS[len(players)]
    for seat, player in enumerate(players):
        at = top + theme.PLAYER_HEADING_HEIGHT + seat * (depth + theme.ROW_GAP)
        fill, edge, line = (theme.ON_TURN, theme.CHOCOLATE, 6) if seat in lit else (theme.MILK, theme.PAVING, 2)
        canvas.put(RoundedBox(theme.WIDTH - 2 * MARGIN, depth, fill, theme.RADIUS, edge, line), MARGIN, at)
        y, standing = at + depth // 2, view.players[seat]
        _name(canvas, seat, player, y)
        is_rich = standing.yen >= FORTUNE if view.ending else can_cash_out(view, seat)
        _cash(canvas, standing.yen, is_rich, seat == last.cash, y)
        _crates(canvas, standing.crates, last.drinks, at + 5, depth - 12)
        _set(canvas, *nearest_set(standing), y)
        _figure(canvas, signed(bonus(standing)), _BONUS, y, theme.PRICE_TEXT, theme.COCOA)
        canvas.put(RoundedBox(_SCORE[1], _PILL, theme.CHOCOLATE, _PILL // 2), _SCORE[0], y, "lm")
        _figure(canvas, number(score(standing)), _SCORE, y, theme.MONEY_TEXT - 4, theme.MILK)


def _headings(canvas: Canvas, y: int) -> None:
    ends = _("Ends at ¥{fortune} or {size} alike", fortune=FORTUNE, size=CRATE_SIZE)
    canvas.write(ends, MARGIN + 4, y, theme.CAPTION_TEXT, theme.COCOA, weight="Medium", most=sum(_NAME) - MARGIN)
    headings = {_CASH: _("cash"), _CRATES: _("crates"), _SET: _("best set"), _BONUS: _("bonus"), _SCORE: _("score")}
    for column, heading in headings.items():
        _figure(canvas, heading, column, y, theme.CAPTION_TEXT, theme.COCOA)


def _figure(canvas: Canvas, text: str, column: tuple[int, int], y: int, size: int, ink: str) -> None:
    left, width = column
    canvas.write(text, left + width / 2, y, size, ink, "mm", "Black", most=width - 12)


def _name(canvas: Canvas, seat: int, player: Player, y: int) -> None:
    left, room = _NAME
    canvas.put(sprites.token(seat, player.name, _TOKEN), left - 6, y, "rm")
    name = shortened(player.name, room - (_ROBOT + 4) * player.is_computer, theme.NAME_TEXT)
    width = canvas.write(name, left, y, theme.NAME_TEXT, theme.CHOCOLATE)
    if player.is_computer:
        canvas.put(sprites.robot(_ROBOT, theme.FADED), left + width + 4, y, "lm")


def _cash(canvas: Canvas, cash: int, is_near_the_end: bool, has_changed: bool, y: int) -> None:
    """Over a bar that fills on the way to the fortune that ends the game."""
    left, width = _CASH
    _figure(canvas, yen(cash), _CASH, y - 11, theme.MONEY_TEXT - 2, theme.CHANGED if has_changed else theme.CHOCOLATE)
    canvas.put(RoundedBox(width, _BAR, theme.WARNING if is_near_the_end else theme.PAVING, 3), left, y + 19)
    if (filled := width * min(cash, FORTUNE) // FORTUNE) >= _BAR - 3:
        canvas.put(RoundedBox(filled, _BAR, theme.COCOA, 3), left, y + 19)
    if is_near_the_end:
        canvas.put(furniture.flag(_FLAG[1]), _FLAG[0], y + 19 + _BAR, "lb")


def _set(canvas: Canvas, attribute: str, count: int, y: int) -> None:
    if not count:
        return
    (left, width), is_near_the_end = _SET, count >= CRATE_SIZE - 1
    canvas.put(drinks.stock(attribute, _PILL), left - 4, y, "lm")
    figure = (left + _PILL - 4, width - _PILL + 4)
    if is_near_the_end:
        canvas.put(RoundedBox(figure[1], _PILL, theme.WARNING, 12), figure[0], y, "lm")
    ink = sprites.WHITE if is_near_the_end else theme.CHOCOLATE
    _figure(canvas, f"{number(count)}/{number(CRATE_SIZE)}", figure, y, theme.MONEY_TEXT - 4, ink)


def _crates(canvas: Canvas, crates: Sequence[Crate], new: Sequence[str], top: int, room: int) -> None:
    """On as many shelves as leave the drinks largest, so that a row never grows."""

    def cell(shelves: int) -> tuple[int, int]:
        width = (_CRATES[1] + _CRATE_GAP) // math.ceil(len(crates) / shelves) - _CRATE_GAP
        return width, min(room // shelves, round(width / CRATE_SIZE * _DRINK_PER_SLOT))

    shelves = max((1, 2, 3), key=lambda shelves: cell(shelves)[1])
    (width, depth), columns = cell(shelves), math.ceil(len(crates) / shelves)
    for place, held in enumerate(crates):
        shelf, column = divmod(place, columns)
        y = top + (room - shelves * depth) // 2 + shelf * depth
        crate(canvas, held, new, (_CRATES[0] + column * (width + _CRATE_GAP), y), (width, depth))


def crate(canvas: Canvas, held: Crate, new: Sequence[str], at: tuple[int, int], size: tuple[int, int]) -> None:
    (left, top), (width, depth) = at, size
    canvas.put(furniture.crate(width, depth), left, top)
    for slot, name in enumerate(held):
        x = left + furniture.slot_x(slot, width)
        if name in new:
            canvas.put(RoundedBox(width // CRATE_SIZE + 4, depth + 4, None, 8, theme.CHANGED, 5), x, top - 2, "mt")
        canvas.put(drinks.drink(name, depth - 3), x, top + depth - 3, "mb")
