"""How the forty squares look."""

import math
from collections.abc import Sequence

from PIL import Image

from engines.arcade.board import SQUARES, Square
from engines.arcade.house_rules import RULEBOOK, HouseRules
from engines.arcade.state import State
from engines.text import N_, _, breakable, pgettext, translated
from render.arcade import layout, pixel_art, plates, theme
from render.arcade.layout import Rect
from render.arcade.wording import pounds
from render.drawing.cache import sprite
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen, blend
from render.drawing.wrapping import halved
from render.sprites import WHITE

_SHORT_NAMES = {5: N_("Addams Family"), 25: N_("Star Trek"), 32: N_("Robotron")}
_CLUBS = {"pinball": N_("Pinball Club"), "collectors": N_("Collectors Club")}
_NAME_TEXT, _CORNER_TEXT, _TERMS_TEXT = 21, 32, 27
_ART, _CORNER_ART = 63, 90


def draw_square(canvas: Canvas, view: State, index: int, letters: Sequence[str], left: int, top: int) -> None:
    house = view.house if layout.is_corner(index) else RULEBOOK
    canvas.put(face(index, index in view.machines, house), left, top)
    if index in view.machines:
        plates.draw_plate(canvas, view, index, letters, layout.tab_place(index).moved(left, top))


def art_of(square: Square) -> str:
    return square.deck if square.kind == "card" else str(square.index)


@sprite
def face(index: int, is_owned: bool, house: HouseRules = RULEBOOK) -> Image.Image:
    """A machine shows its price until it is owned. Only corners heed `house`."""
    square, (width, height) = SQUARES[index], layout.place(index)[2:]
    pen = Pen(width, height)
    with pen.clipped((theme.SEAM, theme.SEAM, width - theme.SEAM, height - theme.SEAM), 10):
        pen.box((0, 0, width, height), theme.SQUARE if square.price else theme.CLUB)
        screen = layout.screen_place(index)
        if square.price:
            pen.box(screen.bounds, blend(theme.SET_COLOURS[square.set], theme.SCREEN, 0.88))
        pixel_art.paint(pen, art_of(square), *screen.centre, _CORNER_ART if layout.is_corner(index) else _ART)
        if layout.is_corner(index):
            _corner(pen, square, corner_terms(square, house))
        else:
            _marquee(pen, square, layout.marquee_place(index))
            if not is_owned:
                _price(pen, square, layout.tab_place(index))
    return pen.finish_on(theme.NIGHT)


def corner_terms(square: Square, house: HouseRules) -> list[str]:
    """What a corner pays or costs at this table, in two short lines at most."""
    match square.kind:
        case "go" if house.landing_salary > house.salary:
            return [_("pass: £{salary}", salary=house.salary), _("land: £{salary}", salary=house.landing_salary)]
        case "go" if house.salary:
            return [_("collect £{salary}", salary=house.salary)]
        case "hospital":
            fine = _("patients pay £{fine}", fine=house.fine) if house.fine else _("no fine")
            return [fine] + [_("no earnings")] * (not house.hospital_credits)
        case "free":
            return [_("win the pot") if house.jackpot else _("just a rest")]
    return [_("no salary")]


def _corner(pen: Pen, square: Square, terms: list[str]) -> None:
    def line(y: float, text: str, size: int, colour: str) -> None:
        pen.text((theme.SIDE_DEPTH / 2, y), text, size, colour, anchor="ms", weight="Black", most=theme.SIDE_DEPTH - 20)

    line(theme.CORNER_HEAD - 5, translated(square.name), _CORNER_TEXT, WHITE)
    for row, text in enumerate(terms):
        y = theme.DEPTH - 24 + (row - (len(terms) - 1) / 2) * _TERMS_TEXT
        line(y, text, _TERMS_TEXT if terms[1:] else _CORNER_TEXT, theme.NEON_YELLOW)


def _marquee(pen: Pen, square: Square, box: Rect) -> None:
    pen.box(box.bounds, theme.SET_COLOURS.get(square.set, theme.CLUB))
    name = breakable(_CLUBS[square.deck] if square.kind == "card" else _SHORT_NAMES.get(square.index, square.name))
    lines = halved(name, box.width - 6 if layout.is_upright(square.index) else math.inf, _NAME_TEXT)
    (x, y), ink = box.centre, theme.NIGHT if square.price else WHITE
    for row, line in enumerate(lines):
        baseline = y + 7 + (row - (len(lines) - 1) / 2) * (_NAME_TEXT - 1)
        pen.text((x, baseline), line, _NAME_TEXT, ink, anchor="ms", most=box.width - 6)


def _price(pen: Pen, square: Square, box: Rect) -> None:
    if square.price:
        verb, amount, ink = pgettext("beside a price", "buy"), pounds(square.price), WHITE
    elif square.amount:
        verb, amount, ink = pgettext("beside a tax", "pay"), pounds(square.amount), theme.LOSS
    else:
        verb, amount, ink = pgettext("a card", "draw"), "?", theme.NEON_BLUE
    if layout.is_upright(square.index):
        verb_at, amount_at = (box.centre[0], box.top + 26), (box.centre[0], box.top + 62)
    else:
        verb_at, amount_at = (box.left + 30, box.top + 32), (box.left + 98, box.top + 36)
    pen.text(verb_at, verb, theme.SMALL_TEXT, theme.DIM, anchor="ms", weight="Medium", most=50)
    pen.text(amount_at, amount, theme.SUM_TEXT, ink, anchor="ms", most=84)
