"""Each player's fortune over a game."""

from collections.abc import Sequence

from PIL.Image import Image

from render import pieces
from render.canvas import Canvas
from render.fonts import shortened
from render.pen import Pen
from render.pieces import INK, SEAT_COLOURS, WHITE
from render.players import Player

_WIDTH, _HEIGHT = 1200, 760
_LEFT, _TOP, _RIGHT, _FOOT = 150, 120, 880, 680
_GRID, _QUIET = "#dfe3ec", "#6b7285"
_LABEL_PITCH = 66


def chart(title: str, fortunes: Sequence[Sequence[int]], players: Sequence[Player]) -> Image:
    """`fortunes` has a row for each moment, with a number a seat. Each line ends at its player's token."""
    step = _grid_step(max(map(max, fortunes)))
    highest = -(-max(1, *map(max, fortunes)) // step) * step

    def height(value: float) -> float:
        return _FOOT - (_FOOT - _TOP) * value / highest

    pen = Pen(_WIDTH, _HEIGHT, oversampling=2)
    pen.box((0, 0, _WIDTH, _HEIGHT), WHITE)
    pen.text((30, 72), title, 52, INK, anchor="ls", weight="Black", most=_WIDTH - 60)
    for value in range(0, highest + 1, step):
        pen.line([(_LEFT, height(value)), (_RIGHT, height(value))], _GRID, 3)
        pen.text((_LEFT - 14, height(value) + 13), f"{value:,}", 38, _QUIET, anchor="rs", most=_LEFT - 20)
    pen.text((_LEFT, _FOOT + 52), "start", 38, _QUIET, anchor="ls")
    pen.text((_RIGHT, _FOOT + 52), "end", 38, _QUIET, anchor="rs")
    labels = _spread({seat: height(value) for seat, value in enumerate(fortunes[-1])})
    pitch = (_RIGHT - _LEFT) / max(1, len(fortunes) - 1)
    for seat, y in labels.items():
        points = [(_LEFT + moment * pitch, height(row[seat])) for moment, row in enumerate(fortunes)]
        pen.line(points, SEAT_COLOURS[seat], 7)
        pen.line([points[-1], (_RIGHT + 44, y)], SEAT_COLOURS[seat], 2)
    canvas = Canvas(_WIDTH, _HEIGHT, WHITE)
    canvas.put(pen.finish(), 0, 0)
    for seat, y in labels.items():
        canvas.put(pieces.token(seat, players[seat].name, 60), _RIGHT + 36, y, "lm")
        canvas.write(shortened(players[seat].name, 200, 44), _RIGHT + 102, y, 44, INK)
    return canvas.image()


def _grid_step(highest: int) -> int:
    return next(step for power in range(12) for base in (1, 2, 5) if (step := base * int(10**power)) * 5 >= highest)


def _spread(wanted: dict[int, float]) -> dict[int, float]:
    """The labels' heights, moved apart where they would overlap."""
    seats, placed = sorted(wanted, key=wanted.__getitem__), dict[int, float]()
    for rank, seat in enumerate(seats):
        lowest = _FOOT - (len(seats) - 1 - rank) * _LABEL_PITCH
        placed[seat] = min(lowest, max([wanted[seat], *(y + _LABEL_PITCH for y in placed.values())]))
    return placed
