"""An illustration for each establishment. Each has one bold motif, so that it is known when tiny."""

from collections.abc import Callable

from render.drawing.pen import Pen, ring
from render.machikoro.scenery import (
    BRICK,
    CREAM,
    CRUST,
    DARK,
    GLASS,
    GROUND,
    LEAF,
    MIST,
    ORANGE,
    PINE,
    PINK,
    PLUM,
    RED,
    SEA,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    awning,
    building,
    flag,
    pine,
    shade,
    tree,
    windows,
)


def wheat_field(pen: Pen) -> None:
    pen.wedge((-20, 66, 120, 130), 180, 360, YELLOW)
    pen.box((-20, 96, 120, 110), YELLOW)
    for x, top, lean in ((24, 22, -5), (50, 8, 0), (76, 22, 5)):
        pen.line([(x - lean, 92), (x, top + 40), (x, top + 6)], WOOD, 2.6)
        for grain in range(4):
            y = top + 10 + grain * 9.5
            for side, colour in ((-1, "#f5b31b"), (1, CRUST)):
                pen.shape(
                    [(x, y + 11), (x + side * 9, y + 6), (x + side * 11, y - 3), (x + side * 2, y + 2)],
                    colour,
                )
        pen.oval((x - 4, top - 2, x + 4, top + 13), "#f5b31b")


def ranch(pen: Pen) -> None:
    for y in (60, 72):
        pen.box((-10, y, 110, y + 4), CRUST)
    for x in (3, 91):
        pen.box((x, 53, x + 6, GROUND), WOOD, 1.5)
    for side in (-1, 1):
        pen.shape([(50 + side * 10, 24), (50 + side * 24, 8), (50 + side * 21, 28)], CRUST)
        pen.oval((50 + side * 31 - 12, 28, 50 + side * 31 + 12, 42), DARK)
        pen.oval((50 + side * 32 - 7, 32, 50 + side * 32 + 7, 38), PINK)
    pen.box((26, 19, 74, 80), WHITE, 21, edge=DARK, width=1.6)
    pen.wedge((26, 19, 70, 63), 150, 280, DARK)
    pen.dot(39, 45, 5.5, WHITE)
    pen.dot(39, 45, 3.2, DARK)
    pen.dot(61, 45, 3.2, DARK)
    pen.box((23, 57, 77, 89), PINK, 16, edge=DARK, width=1.6)
    for x in (40, 60):
        pen.oval((x - 3, 67, x + 3, 76), shade(shade(PINK)))


def bakery(pen: Pen) -> None:
    building(pen, 14, 42, 86, CREAM)
    pen.box((21, 62, 54, 78), GLASS, 1.5)
    pen.box((61, 60, 76, GROUND), WOOD, 1.5)
    for x in (30, 45):
        pen.wedge((x - 6.5, 70, x + 6.5, 86), 180, 360, CRUST)
    awning(pen, (9, 43, 91, 53), 7, ORANGE)
    pen.box((13, 12, 87, 43), shade(CRUST), 15)
    pen.box((13, 11, 87, 38), CRUST, 14)
    for x in (32, 48, 64):
        pen.line([(x + 5, 16), (x - 1, 29)], CREAM, 4.5)


def cafe(pen: Pen) -> None:
    pen.oval((10, 76, 88, 92), shade(WHITE))
    pen.oval((10, 74, 88, 88), WHITE)
    pen.oval((64, 44, 93, 70), None, edge=RED, width=6)
    pen.wedge((18, -2, 78, 83), 0, 180, RED)
    pen.oval((18, 32, 78, 49), WHITE)
    pen.oval((23, 35, 73, 46), "#5d3620")
    pen.dot(48, 63, 7, CREAM)
    for x in (35, 48, 61):
        pen.line([(x, 27), (x - 3, 21), (x + 2, 14), (x - 1, 8)], WOOD, 3)


def convenience_store(pen: Pen) -> None:
    building(pen, 8, 36, 92, WHITE)
    pen.box((5, 36, 95, 43), LEAF)
    pen.box((5, 43, 95, 49), ORANGE)
    pen.box((13, 55, 50, 78), GLASS, 1)
    for x, colour in ((17, RED), (25, YELLOW), (33, PLUM), (41, ORANGE)):
        pen.box((x, 67, x + 5.5, 78), colour, 1)
    pen.box((56, 55, 80, GROUND), SEA)
    windows(pen, (58, 57, 78, 82), 2, 1)
    pen.box((27, 6, 73, 37), SEA, 6)
    pen.text((50, 32), "24", 30, WHITE, anchor="ms", weight="Black")


def forest(pen: Pen) -> None:
    pine(pen, 22, 82, 56, LEAF)
    pine(pen, 79, 82, 60, LEAF)
    pine(pen, 50, 92, 86, PINE)


def stadium(pen: Pen) -> None:
    for x in (11, 89):
        pen.line([(x, 55), (x, 18)], STEEL, 3)
        pen.box((x - 9, 9, x + 9, 22), DARK, 2)
        windows(pen, (x - 7, 11, x + 7, 20), 3, 2, YELLOW)
    flag(pen, 47, 32, 20, RED)
    pen.oval((4, 48, 96, 91), STEEL)
    pen.box((4, 50, 96, 69), STEEL)
    for x, y in ((13, 66), (30, 73), (50, 75), (70, 73), (87, 66)):
        pen.box((x - 4, y, x + 4, y + 11), DARK, 4)
    pen.oval((4, 28, 96, 72), WHITE)
    pen.oval((9, 32, 91, 68), RED)
    pen.oval((19, 40, 81, 68), LEAF)
    pen.line([(50, 41), (50, 67)], WHITE, 1.5)
    pen.oval((41, 49, 59, 59), None, edge=WHITE, width=1.5)


def tv_station(pen: Pen) -> None:
    for x in (30, 72):
        pen.line([(50, 30), (x, 9)], DARK, 2.5)
        pen.dot(x, 9, 4, RED)
        pen.line([(x, 78), (x + (x - 50) / 5, 89)], DARK, 5)
    pen.dot(50, 30, 8, DARK)
    pen.box((8, 28, 92, 82), DARK, 9)
    for bar, colour in enumerate((WHITE, YELLOW, GLASS, LEAF, RED, SEA)):
        pen.box((14 + bar * 9.6, 35, 23.6 + bar * 9.6, 75), colour)
    for y in (43, 56):
        pen.dot(82, y, 4.2, MIST)
    windows(pen, (77, 66, 87, 75), 1, 3, STEEL)


def business_center(pen: Pen) -> None:
    for left, top, right, colour, rows in (
        (6, 40, 34, STEEL, 4),
        (66, 28, 94, PLUM, 5),
        (31, 13, 69, SEA, 7),
    ):
        building(pen, left, top, right, colour)
        windows(pen, (left + 5, top + 5, right - 7, 74), 3 if colour == SEA else 2, rows, CREAM)
    pen.box((38, 8, 62, 13), DARK)
    pen.box((44, 77, 54, GROUND), DARK)


def _works(pen: Pen, colour: str) -> None:
    """A saw-toothed factory, behind whatever it makes."""
    for x, y, radius in ((80, 10, 5), (70, 7, 4)):
        pen.dot(x, y, radius, WHITE)
    pen.box((77, 16, 88, 50), shade(colour))
    pen.box((75, 15, 90, 20), DARK)
    building(pen, 8, 38, 92, colour)
    for x in (8, 30, 52):
        pen.shape([(x, 39), (x + 22, 22), (x + 22, 39)], colour)


def cheese_factory(pen: Pen) -> None:
    _works(pen, STEEL)
    pen.shape([(13, 62), (62, 40), (78, 48), (86, 62)], "#ffe787")
    pen.box((13, 62, 86, 92), YELLOW, 2)
    for x, y, radius in ((27, 74, 6), (48, 82, 5), (60, 70, 4), (75, 81, 6)):
        pen.dot(x, y, radius, CRUST)
    pen.oval((52, 49, 66, 55), YELLOW)


def furniture_factory(pen: Pen) -> None:
    _works(pen, CRUST)
    for x in (27, 68):
        pen.box((x, 84, x + 5, 94), DARK, 1)
    pen.box((27, 43, 73, 80), SEA, 11, edge=WHITE, width=1.8)
    for x in (41, 59):
        pen.dot(x, 56, 2, shade(SEA))
    pen.box((26, 70, 74, 87), "#63b0ea", 3)
    for x in (17, 69):
        pen.box((x, 62, x + 14, 88), shade(SEA), 6, edge=WHITE, width=1.8)


def mine(pen: Pen) -> None:
    pen.shape([(-6, GROUND), (18, 36), (28, 42), (52, 6), (78, 40), (86, 36), (106, GROUND)], STEEL)
    pen.shape([(52, 6), (78, 40), (86, 36), (106, GROUND), (70, GROUND), (60, 40)], shade(STEEL))
    pen.shape([(52, 6), (63, 21), (55, 19), (49, 25), (42, 21)], WHITE)
    pen.box((28, 42, 72, GROUND), DARK)
    for box in ((24, 42, 31, GROUND), (69, 42, 76, GROUND), (20, 37, 80, 45)):
        pen.box(box, CRUST, 1)
    for x, y in ((40, 65), (60, 65), (50, 61)):
        pen.dot(x, y, 7.5, YELLOW)
    pen.shape([(29, 66), (71, 66), (66, 86), (34, 86)], RED)
    for x in (40, 60):
        pen.dot(x, 88, 5.5, MIST, edge=DARK, width=2.5)


def family_restaurant(pen: Pen) -> None:
    building(pen, 12, 52, 88, CREAM)
    windows(pen, (17, 63, 39, 76), 2, 1)
    windows(pen, (61, 63, 82, 76), 2, 1)
    pen.box((44, 66, 56, GROUND), WOOD, 1)
    pen.shape([(3, 58), (18, 38), (82, 38), (97, 58)], BRICK)
    pen.dot(50, 32, 27, WHITE, edge=RED, width=4)
    pen.line([(42, 30), (42, 48)], DARK, 3.4)
    pen.wedge((35.5, 20, 48.5, 33), 0, 180, DARK)
    for x in (36.8, 42, 47.2):
        pen.line([(x, 17), (x, 26)], DARK, 2.4)
    pen.line([(59, 18), (59, 48)], DARK, 3.4)
    pen.wedge((51, 15.5, 66, 54), 270, 360, DARK)


def apple_orchard(pen: Pen) -> None:
    tree(pen, 50, 90, 86)
    for x, y in ((28, 46), (42, 22), (62, 24), (50, 43), (72, 48), (76, 86), (24, 87)):
        pen.line([(x, y - 5), (x + 1.5, y - 9)], WOOD, 1.6)
        pen.dot(x, y, 7, RED)
        pen.dot(x - 2.4, y - 2.4, 1.7, PINK)


def fruit_and_vegetable_market(pen: Pen) -> None:
    for x in (11, 85):
        pen.box((x, 26, x + 4, GROUND), WOOD)
    pen.shape([(5, 20), (18, 8), (82, 8), (95, 20)], PINE)
    awning(pen, (5, 20, 95, 30), 7, LEAF)
    for x, colour in ((26, RED), (50, YELLOW), (74, PLUM)):
        for across, y in ((-5.5, 61), (5.5, 61), (0, 52)):
            pen.dot(x + across, y, 6.4, colour, edge=shade(colour), width=1)
    pen.box((7, 64, 93, 88), CRUST, 2)
    for y in (71, 79):
        pen.box((7, y, 93, y + 1.6), WOOD)


def sushi_bar(pen: Pen) -> None:
    for x in (20, 70):
        pen.box((x, 80, x + 10, 90), shade(WOOD))
    pen.box((6, 72, 94, 82), WOOD, 2)
    pen.box((18, 46, 82, 73), WHITE, 12, edge=MIST, width=1.5)
    pen.box((12, 32, 88, 54), ORANGE, 11)
    for x in (24, 35, 66, 77):
        pen.line([(x + 3, 35), (x - 3, 51)], CREAM, 2.5)
    pen.box((43, 31, 57, 73), DARK, 1.5)
    pen.line([(16, 22), (90, 6)], RED, 3)
    pen.line([(16, 25), (93, 17)], RED, 3)


def _bloom(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    for petal_x, petal_y in ring(x, y, [radius * 0.6], 6):
        pen.dot(petal_x, petal_y, radius * 0.42, colour)
    pen.dot(x, y, radius * 0.34, WOOD if colour == YELLOW else YELLOW)


def flower_orchard(pen: Pen) -> None:
    for x, y, radius, colour in ((20, 50, 17, RED), (80, 48, 17, PLUM), (50, 28, 22, YELLOW)):
        pen.line([(x, y), (x, 90)], PINE, 3.5)
        for side in (-1, 1):
            pen.shape([(x, 88), (x + side * 13, 79), (x + side * 14, 68), (x + side * 3, 76)], LEAF)
        _bloom(pen, x, y, radius, colour)


def flower_shop(pen: Pen) -> None:
    building(pen, 12, 42, 88, CREAM)
    pen.box((60, 60, 76, GROUND), PINE, 1.5)
    awning(pen, (8, 43, 92, 53), 7, PINK)
    for x, colour in ((25, RED), (44, PLUM)):
        pen.shape([(x - 7, 76), (x + 7, 76), (x + 5, 89), (x - 5, 89)], BRICK)
        _bloom(pen, x, 68, 9, colour)
    for x, y, radius, colour in ((26, 31, 13, PLUM), (74, 31, 13, YELLOW), (50, 24, 19, RED)):
        _bloom(pen, x, y, radius, colour)


def pizza_joint(pen: Pen) -> None:
    for inset, colour in ((0, CRUST), (6, RED), (9, YELLOW)):
        pen.wedge((8 + inset, 8 + inset, 92 - inset, 92 - inset), 345, 290, colour)
    for x, y in ((32, 34), (49, 28), (28, 56), (46, 70), (67, 62), (46, 49)):
        pen.dot(x, y, 6, RED)
    for x, y in ((36, 46), (58, 58), (35, 68), (74, 50), (58, 75)):
        pen.oval((x - 3, y - 2, x + 3, y + 2), PINE)


def publisher(pen: Pen) -> None:
    for left, top, colour in ((12, 74, SEA), (18, 60, RED)):
        pen.box((left, top, left + 72, top + 14), colour, 3)
        pen.box((left + 10, top + 3, left + 72, top + 11), WHITE)
    pen.shape([(6, 18), (6, 58), (50, 62), (94, 58), (94, 18)], PLUM)
    for side in (-1, 1):
        pen.shape([(50, 18), (50 + side * 39, 10), (50 + side * 39, 51), (50, 58)], WHITE if side < 0 else CREAM)
        for y in (26, 35, 44):
            pen.line([(50 + side * 8, y + 2), (50 + side * 32, y - 3)], STEEL, 2.4)


def hamburger_stand(pen: Pen) -> None:
    pen.box((14, 72, 86, 89), CRUST, 8)
    pen.box((10, 59, 90, 73), "#5d3620", 7)
    pen.shape([(12, 57), (88, 57), (70, 62), (58, 72), (44, 62)], YELLOW)
    pen.box((14, 50, 86, 58), RED, 4)
    for x in range(16, 90, 11):
        pen.dot(x + 1, 47, 6, LEAF)
    pen.wedge((12, 12, 88, 80), 180, 360, CRUST)
    for x, y in ((32, 30), (48, 22), (52, 34), (67, 29)):
        pen.oval((x - 3, y - 1.5, x + 3, y + 1.5), CREAM)


def _sea(pen: Pen) -> None:
    pen.box((-60, 80, 160, 104), SEA)
    for x in range(-52, 160, 17):
        pen.dot(x, 82, 8, SEA)


def _fish(pen: Pen, x: float, y: float, length: float, colour: str) -> None:
    half, depth = length / 2, length * 0.2
    pen.shape([(x + half * 0.5, y), (x + half, y - depth), (x + half * 0.9, y), (x + half, y + depth)], colour)
    pen.shape([(x - half * 0.3, y), (x + half * 0.1, y - depth * 1.7), (x + half * 0.2, y)], YELLOW)
    pen.oval((x - half, y - depth, x + half * 0.7, y + depth), colour)
    pen.wedge((x - half, y - depth, x + half * 0.7, y + depth), 0, 180, WHITE)
    pen.dot(x - half * 0.68, y - depth * 0.3, length * 0.035, YELLOW)


def mackerel_boat(pen: Pen) -> None:
    pen.line([(48, 62), (48, 8)], WOOD, 3)
    pen.shape([(51, 10), (86, 56), (51, 56)], WHITE)
    pen.shape([(45, 20), (20, 56), (45, 56)], YELLOW)
    pen.shape([(8, 61), (94, 61), (80, 84), (22, 84)], RED)
    _sea(pen)
    _fish(pen, 52, 88, 36, PINE)


def tax_office(pen: Pen) -> None:
    pen.box((14, 38, 86, GROUND), STEEL)
    for x in (16, 36, 55, 75):
        pen.box((x, 42, x + 9, 80), WHITE)
    pen.box((6, 79, 94, 89), MIST, 1)
    pen.shape([(4, 43), (50, 12), (96, 43)], PLUM)
    pen.dot(50, 28, 20, YELLOW, edge=CRUST, width=3)
    pen.text((50, 38), "%", 30, DARK, anchor="ms", weight="Black")


def food_warehouse(pen: Pen) -> None:
    pen.wedge((6, 14, 94, 74), 180, 360, PINE)
    building(pen, 8, 44, 92, MIST)
    pen.box((22, 48, 76, GROUND), DARK)
    for left, top, colour in ((20, 68, RED), (51, 68, YELLOW), (36, 46, LEAF)):
        pen.box((left, top, left + 29, top + 22), CRUST, 1.5, edge=WOOD)
        pen.dot(left + 14.5, top + 11, 6, colour, edge=WHITE, width=1.2)
    windows(pen, (36, 26, 64, 36), 3, 1)


def tuna_boat(pen: Pen) -> None:
    pen.box((52, 52, 72, 68), WHITE, 2)
    windows(pen, (55, 55, 69, 61), 2, 1)
    pen.shape([(14, 66), (90, 66), (80, 84), (24, 84)], ORANGE)
    _sea(pen)
    _fish(pen, 50, 31, 90, DARK)


ESTABLISHMENT_ART: dict[str, Callable[[Pen], None]] = {
    art.__name__: art
    for art in (
        wheat_field,
        ranch,
        bakery,
        cafe,
        convenience_store,
        forest,
        stadium,
        tv_station,
        business_center,
        cheese_factory,
        furniture_factory,
        mine,
        family_restaurant,
        apple_orchard,
        fruit_and_vegetable_market,
        sushi_bar,
        flower_orchard,
        flower_shop,
        pizza_joint,
        publisher,
        hamburger_stand,
        mackerel_boat,
        tax_office,
        food_warehouse,
        tuna_boat,
    )
}
