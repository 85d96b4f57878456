"""An illustration for each landmark."""

from collections.abc import Callable

from render.drawing.pen import Pen, ring
from render.machikoro.scenery import (
    DARK,
    GLASS,
    GROUND,
    LEAF,
    PINK,
    PLUM,
    RED,
    SEA,
    STEEL,
    WHITE,
    YELLOW,
    awning,
    building,
    flag,
    windows,
)


def train_station(pen: Pen) -> None:
    for x in (8, 86):
        pen.box((x, 26, x + 6, GROUND), DARK)
    pen.shape([(0, 30), (50, 5), (100, 30)], RED)
    for side in (-1, 1):
        pen.line([(50 + side * 14, 80), (50 + side * 26, 98)], DARK, 4)
    pen.box((25, 27, 75, 85), SEA, 12)
    pen.box((31, 37, 69, 57), WHITE, 4)
    pen.box((25, 61, 75, 65), WHITE)
    for x in (36, 64):
        pen.dot(x, 74, 5, YELLOW)
    pen.dot(50, 18, 6, WHITE)


def shopping_mall(pen: Pen) -> None:
    building(pen, 4, 46, 96, PLUM)
    windows(pen, (9, 62, 85, 80), 4, 1)
    awning(pen, (2, 47, 98, 55), 9, RED)
    pen.arc((38, 4, 62, 34), 180, 360, DARK, 3.5)
    pen.shape([(31, 18), (69, 18), (73, 54), (27, 54)], LEAF, edge=WHITE)
    pen.shape(ring(50, 37, [12, 5], 10), WHITE)


def amusement_park(pen: Pen) -> None:
    cabins = ring(50, 44, [32], 8, turn=22.5)
    for cabin in cabins:
        pen.line([(50, 44), cabin], PLUM, 2)
    pen.dot(50, 44, 33.5, None, edge=PLUM, width=3.5)
    pen.line([(33, 90), (50, 44), (67, 90)], DARK, 4.5)
    for (x, y), colour in zip(cabins, (RED, SEA, LEAF, PINK) * 2, strict=True):
        pen.dot(x, y, 8, colour, edge=WHITE, width=1.5)
    pen.dot(50, 44, 6, RED)
    flag(pen, 86, 90, 18, RED)


def radio_tower(pen: Pen) -> None:
    for radius in (16, 27, 38):
        for start in (-32, 148):
            pen.arc((50 - radius, 24 - radius, 50 + radius, 24 + radius), start, start + 64, SEA, 4)
    pen.line([(44, 46), (60, 63), (35, 78), (65, 78), (40, 63), (56, 46)], WHITE, 3)
    pen.line([(30, 91), (50, 24), (70, 91)], RED, 6)
    pen.box((38, 44, 62, 50), STEEL, 2)
    pen.dot(50, 23, 8, RED)
    pen.dot(50, 23, 3.5, GLASS)


def harbor(pen: Pen) -> None:
    pen.box((-60, 78, 160, 104), SEA)
    pen.shape([(50, 24), (102, 8), (102, 38)], WHITE)
    pen.shape([(50, 24), (-2, 8), (-2, 38)], WHITE)
    pen.shape([(39, 32), (61, 32), (67, 84), (33, 84)], WHITE, edge=DARK, width=1.5)
    for top, spread in ((41, 12), (63, 14.6)):
        pen.shape([(50 - spread, top), (50 + spread, top), (51.3 + spread, top + 11), (48.7 - spread, top + 11)], RED)
    pen.box((41, 17, 59, 31), YELLOW, edge=DARK)
    pen.shape([(36, 18), (50, 5), (64, 18)], RED)
    pen.box((22, 82, 78, 92), DARK, 5)


def airport(pen: Pen) -> None:
    pen.shape([(50, 30), (96, 58), (96, 66), (50, 54), (4, 66), (4, 58)], SEA)
    pen.shape([(50, 74), (70, 88), (70, 94), (50, 88), (30, 94), (30, 88)], RED)
    pen.box((42, 5, 58, 88), WHITE, 8, edge=DARK, width=1.5)
    pen.box((45, 14, 55, 21), DARK, 3)
    for x in (24, 70):
        pen.box((x, 38, x + 6, 52), DARK, 3)


LANDMARK_ART: dict[str, Callable[[Pen], None]] = {
    art.__name__: art for art in (harbor, train_station, shopping_mall, amusement_park, radio_tower, airport)
}
