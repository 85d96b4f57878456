"""Each player's fortune over a game. It has the proportions of Discord's frame, and reads at a quarter of its size."""

from collections.abc import Sequence
from math import dist

from PIL import Image, ImageDraw

from engines.text import number, pgettext
from render import sprites
from render.drawing.fonts import shortened
from render.drawing.lettering import write
from render.drawing.pen import Pen, Point
from render.players import Player
from render.sprites import INK, SEAT_COLOURS, WHITE

_WIDTH, _HEIGHT = 1100, 700
_LEFT, _TOP, _RIGHT, _FOOT = 150, 124, 700, 624
_MARGIN = 20
_TOKEN_LEFT, _TOKEN, _MARKER = _RIGHT + 36, 70, 52
_NAME_LEFT = _TOKEN_LEFT + _TOKEN + 8
_PLOT = (_LEFT - 6, _TOP - 6, _TOKEN_LEFT + 14, _FOOT + 6)
_TITLE_TEXT, _NAME_TEXT, _AXIS_TEXT = 58, 50, 44
_GRID, _QUIET = "#dfe3ec", "#565d70"
_FEW_LINES = 4
"""Up to so many lines bear two tokens each, and more bear one."""


def chart(title: str, fortunes: Sequence[Sequence[int]], players: Sequence[Player], top: int = 1) -> Image.Image:
    """`fortunes` has a row for each moment, with a number a seat. Each line bears its player's token.

    The scale reaches `top` at least.
    """
    least, most = min(0, *map(min, fortunes)), max(top, *map(max, fortunes))
    step = _grid_step(most - least)
    lowest, highest = least // step * step, -(-most // step) * step

    def height(value: float) -> float:
        return _FOOT - (_FOOT - _TOP) * (value - lowest) / (highest - lowest)

    picture = Image.new("RGB", (_WIDTH, _HEIGHT), WHITE)
    ends = _spread({seat: height(value) for seat, value in enumerate(fortunes[-1])})
    grid = {value: height(value) for value in range(lowest, highest + 1, step)}
    rows = fortunes if len(fortunes) > 1 else [*fortunes, *fortunes]
    pitch = (_RIGHT - _LEFT) / (len(rows) - 1)
    lines = {seat: [(_LEFT + n * pitch, height(row[seat])) for n, row in enumerate(rows)] for seat in ends}
    picture.paste(_plot(list(grid.values()), lines, ends), _PLOT[:2])
    draw = ImageDraw.Draw(picture)
    write(draw, (_MARGIN, 66), title, _TITLE_TEXT, INK, "ls", "Black", most=_WIDTH - 2 * _MARGIN)
    for value, y in grid.items():
        write(draw, (_LEFT - 14, y), number(value), _AXIS_TEXT, _QUIET, "rm", most=_LEFT - _MARGIN)
    write(draw, (_LEFT, _HEIGHT - _MARGIN), pgettext("of a game", "start"), _AXIS_TEXT, _QUIET, "ls")
    write(draw, (_RIGHT, _HEIGHT - _MARGIN), pgettext("of a game", "end"), _AXIS_TEXT, _QUIET, "rs")
    for seat, (x, y) in _markers(lines):
        sprites.token(seat, players[seat].name, _MARKER).paste_on(
            picture, round(x - _MARKER / 2), round(y - _MARKER / 2)
        )
    for seat, y in ends.items():
        sprites.token(seat, players[seat].name, _TOKEN).paste_on(picture, _TOKEN_LEFT, round(y - _TOKEN / 2))
        name = shortened(players[seat].name, _WIDTH - _NAME_LEFT - _MARGIN / 2, _NAME_TEXT)
        write(draw, (_NAME_LEFT, y), name, _NAME_TEXT, INK, "lm")
    return picture


def _plot(grid: Sequence[float], lines: dict[int, list[Point]], ends: dict[int, float]) -> Image.Image:
    """The part that needs smoothing. The arguments are places in the whole chart."""
    left, top, right, bottom = _PLOT
    pen = Pen(right - left, bottom - top, oversampling=2)
    with pen.within(-left, -top, 100):
        for y in grid:
            pen.line([(_LEFT, y), (_RIGHT, y)], _GRID, 3)
        for seat, points in lines.items():
            pen.line(points, SEAT_COLOURS[seat], 8)
            pen.line([points[-1], (right, ends[seat])], SEAT_COLOURS[seat], 4)
    return pen.finish_on(WHITE)


def _markers(lines: dict[int, list[Point]]) -> list[tuple[int, Point]]:
    """Tokens that tell lines apart without colour. Each goes where its line is clearest, and covers no other."""
    placed: list[tuple[int, Point]] = []

    def clearance(seat: int, moment: int) -> float:
        y = lines[seat][moment][1]
        return min((abs(y - points[moment][1]) for other, points in lines.items() if other != seat), default=0)

    def is_free(seat: int, point: Point) -> bool:
        is_inside = _LEFT + _MARKER / 2 <= point[0] <= _RIGHT - _MARKER / 2
        return is_inside and all(dist(point, at) >= _MARKER * (3 if other == seat else 1) for other, at in placed)

    for seat in list(lines) * (2 if len(lines) <= _FEW_LINES else 1):
        free = [(clearance(seat, n), point) for n, point in enumerate(lines[seat]) if is_free(seat, point)]
        if free:
            placed.append((seat, max(free)[1]))
    return placed


def _grid_step(span: int) -> int:
    return next(step for power in range(12) for base in (1, 2, 5) if (step := base * int(10**power)) * 5 >= span)


def _spread(wanted: dict[int, float]) -> dict[int, float]:
    """The labels' heights, moved apart where they would overlap."""
    seats, placed = sorted(wanted, key=wanted.__getitem__), dict[int, float]()
    for rank, seat in enumerate(seats):
        lowest = _FOOT - (len(seats) - 1 - rank) * _TOKEN
        placed[seat] = min(lowest, max([wanted[seat], *(y + _TOKEN for y in placed.values())]))
    return placed
