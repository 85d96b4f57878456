"""Each player's fortune over a game."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from engines.text import number, pgettext
from render import sprites
from render.drawing.fonts import fitting, font, shortened
from render.drawing.pen import Pen
from render.players import Player
from render.sprites import INK, SEAT_COLOURS, WHITE

_WIDTH, _HEIGHT = 1200, 760
_LEFT, _TOP, _RIGHT, _FOOT = 150, 120, 880, 680
_PLOT = (_LEFT - 6, _TOP - 6, _RIGHT + 50, _FOOT + 6)
_GRID, _QUIET = "#dfe3ec", "#6b7285"
_LABEL_PITCH = 66


def chart(title: str, fortunes: Sequence[Sequence[int]], players: Sequence[Player]) -> Image.Image:
    """`fortunes` has a row for each moment, with a number a seat. Each line ends at its player's token."""
    step = _grid_step(max(map(max, fortunes)))
    highest = -(-max(1, *map(max, fortunes)) // step) * step

    def height(value: float) -> float:
        return _FOOT - (_FOOT - _TOP) * value / highest

    picture = Image.new("RGB", (_WIDTH, _HEIGHT), WHITE)
    ends = _spread({seat: height(value) for seat, value in enumerate(fortunes[-1])})
    grid = {value: height(value) for value in range(0, highest + 1, step)}
    lines = {seat: [height(row[seat]) for row in fortunes] for seat in ends}
    picture.paste(_plot(list(grid.values()), lines, ends), _PLOT[:2])
    write = ImageDraw.Draw(picture).text
    write((30, 72), title, INK, fitting(title, _WIDTH - 60, 52, "Black"), "ls")
    for value, y in grid.items():
        write((_LEFT - 14, y + 13), number(value), _QUIET, fitting(number(value), _LEFT - 20, 38), "rs")
    write((_LEFT, _FOOT + 52), pgettext("of a game", "start"), _QUIET, font(38), "ls")
    write((_RIGHT, _FOOT + 52), pgettext("of a game", "end"), _QUIET, font(38), "rs")
    for seat, y in ends.items():
        sprites.token(seat, players[seat].name, 60).paste_on(picture, _RIGHT + 36, round(y) - 30)
        write((_RIGHT + 102, y + 15), shortened(players[seat].name, 200, 44), INK, font(44), "ls")
    return picture


def _plot(grid: Sequence[float], lines: dict[int, list[float]], ends: dict[int, float]) -> Image.Image:
    """The part that needs smoothing. The arguments are heights in the whole chart."""
    left, top, right, bottom = _PLOT
    pen = Pen(right - left, bottom - top, oversampling=2)
    with pen.within(-left, -top, 100):
        for y in grid:
            pen.line([(_LEFT, y), (_RIGHT, y)], _GRID, 3)
        for seat, heights in lines.items():
            pitch = (_RIGHT - _LEFT) / max(1, len(heights) - 1)
            points = [(_LEFT + moment * pitch, y) for moment, y in enumerate(heights)]
            pen.line(points, SEAT_COLOURS[seat], 7)
            pen.line([points[-1], (_RIGHT + 44, ends[seat])], SEAT_COLOURS[seat], 2)
    return pen.finish_on(WHITE)


def _grid_step(highest: int) -> int:
    return next(step for power in range(12) for base in (1, 2, 5) if (step := base * int(10**power)) * 5 >= highest)


def _spread(wanted: dict[int, float]) -> dict[int, float]:
    """The labels' heights, moved apart where they would overlap."""
    seats, placed = sorted(wanted, key=wanted.__getitem__), dict[int, float]()
    for rank, seat in enumerate(seats):
        lowest = _FOOT - (len(seats) - 1 - rank) * _LABEL_PITCH
        placed[seat] = min(lowest, max([wanted[seat], *(y + _LABEL_PITCH for y in placed.values())]))
    return placed
