"""Pictures for the rules and for Look up, made of the board's own parts."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from engines.arcade.board import EMPORIUM, HOSPITAL, MACHINES, SET_OF, SETS
from engines.arcade.house_rules import RULEBOOK, HouseRules
from engines.arcade.state import Holding, Options, Player, State
from engines.text import _, number
from render import players, sprites
from render.arcade import board, layout, squares, theme
from render.drawing.canvas import Canvas
from render.drawing.rounded_box import RoundedBox
from render.sprites import WHITE

_WIDTH, _MARGIN, _CAPTION = 660, 16, 32
_LETTERS = "AB"
_UPRIGHT, _ON_ITS_SIDE, _GO_TO_HOSPITAL = 3, 19, 30
"""The squares that serve as examples."""


def aim() -> Image:
    canvas = _canvas(theme.DEPTH + 84)
    whole = SET_OF[_UPRIGHT]
    steps = (
        (_("buy"), {_UPRIGHT: Holding(0)}),
        (_("complete a set"), dict.fromkeys(whole, Holding(0))),
        (_("build"), dict.fromkeys(whole, Holding(0, EMPORIUM))),
    )
    left = 2 * _MARGIN
    for caption, machines in steps:
        width = len(machines) * theme.BREADTH
        _caption(canvas, caption, left + width / 2, theme.DEPTH + 50, width + 40, "mm")
        for place, square in enumerate(machines):
            squares.draw_square(canvas, _view(machines), square, _LETTERS, left + place * theme.BREADTH, _MARGIN)
        if left > 2 * _MARGIN:
            _arrow(canvas, left - 29, _MARGIN + theme.DEPTH / 2)
        left += width + 58
    return canvas.image()


def turn(options: Options) -> Image:
    canvas, top, dice = _canvas(theme.DEPTH + 146), 130, (1, 2)
    across = _WIDTH - 24 - theme.WIDTH
    for index in range(sum(dice) + 2):
        left = layout.place(index).left + across
        squares.draw_square(canvas, _view({}, options.house), index, _LETTERS, left, top)
        if index <= sum(dice):
            canvas.put(board.footprint(0, index == sum(dice)), layout.middle(index)[0] + across, top - 20, "mm")
    board.draw_crowd(canvas, sum(dice), [(0, 0, False)], layout.place(sum(dice)).left + across, top)
    for place, face in enumerate(dice):
        canvas.put(sprites.die(face, 76), 24 + place * 86, _MARGIN)
    _caption(canvas, _("three squares on"), 210, _MARGIN + 38, 420)
    return canvas.image()


def machines() -> Image:
    return _captioned(
        (_("for sale at this price"), {}),
        (_("owned: rivals pay this"), {_ON_ITS_SIDE: Holding(1)}),
        (_("double for a whole set"), dict.fromkeys(SET_OF[_ON_ITS_SIDE], Holding(1))),
    )


def building() -> Image:
    canvas, pitch = _canvas(theme.DEPTH + 84), theme.BREADTH + 10
    for level in range(EMPORIUM + 1):
        view = _view(dict.fromkeys(SET_OF[_UPRIGHT], Holding(0, level)))
        squares.draw_square(canvas, view, _UPRIGHT, _LETTERS, _MARGIN + level * pitch, _MARGIN)
    y = theme.DEPTH + 50
    _caption(canvas, _("1 to 4 arcades"), _MARGIN + 3 * pitch - 5, y, 300, "mm", theme.GAIN)
    _caption(canvas, _("emporium"), _WIDTH - _MARGIN, y, 170, "rm", theme.NEON_YELLOW)
    return canvas.image()


def pawning() -> Image:
    raised = number(MACHINES[_ON_ITS_SIDE].pawn)
    return _captioned(
        (_("earning its credits"), {_ON_ITS_SIDE: Holding(1)}),
        (_("pawned for £{amount}", amount=raised), {_ON_ITS_SIDE: Holding(1, pawned=True)}),
    )


def hospital(options: Options) -> Image:
    canvas, view, right = _canvas(theme.DEPTH + 2 * _MARGIN), _view({}, options.house), _WIDTH - 50 - theme.SIDE_DEPTH
    squares.draw_square(canvas, view, _GO_TO_HOSPITAL, _LETTERS, 50, _MARGIN)
    _arrow(canvas, _WIDTH / 2, _MARGIN + theme.DEPTH / 2)
    squares.draw_square(canvas, view, HOSPITAL, _LETTERS, right, _MARGIN)
    board.draw_crowd(canvas, HOSPITAL, [(0, 0, True)], right, _MARGIN)
    return canvas.image()


def reading() -> Image:
    canvas, left, top = _canvas(theme.DEPTH + 2 * _MARGIN + 24), (_WIDTH - theme.BREADTH) // 2, _MARGIN + 12
    squares.draw_square(canvas, _view(dict.fromkeys(SET_OF[_UPRIGHT], Holding(1, 3))), _UPRIGHT, _LETTERS, left, top)
    board.draw_crowd(canvas, _UPRIGHT, [(0, 0, False)], left, top)
    right, plate = left + theme.BREADTH, layout.tab_place(_UPRIGHT)
    for caption, is_left, y in (
        (_("its set's colour"), True, layout.marquee_place(_UPRIGHT).centre[1]),
        (_("a player's token"), False, layout.screen_place(_UPRIGHT).centre[1]),
        (_("its owner"), True, plate.top + 16),
        (_("3 arcades"), False, plate.top + 16),
        (_("what you pay"), True, plate.top + 56),
    ):
        canvas.put(RoundedBox(30, 4, WHITE, 2), left if is_left else right, top + y, "rm" if is_left else "lm")
        _caption(canvas, caption, left - 38 if is_left else right + 38, top + y, 230, "rm" if is_left else "lm")
    return canvas.image()


def one_square(index: int, options: Options) -> Image:
    place = layout.place(index)
    canvas = _canvas(place.height + 2 * _MARGIN, 2 * theme.SIDE_DEPTH)
    squares.draw_square(canvas, _view({}, options.house), index, (), theme.SIDE_DEPTH - place.width // 2, _MARGIN)
    return canvas.image()


def estate(view: State, seat: int, labels: Sequence[str]) -> Image:
    """The seat's machines as they are on the board, set by set: the upright ones, and below them the others."""
    letters = players.initials([players.Player(players.drawable(label, "")) for label in labels])
    mine = [square for of_a_set in SETS.values() for square in of_a_set if square in view.owned_by(seat)]
    width = (3 if len(mine) <= 12 else 5) * theme.SIDE_DEPTH
    spots, top = [], _MARGIN
    for kind in ([s for s in mine if layout.is_upright(s)], [s for s in mine if not layout.is_upright(s)]):
        if kind:
            size = layout.place(kind[0])
            columns = width // size.width
            spots += [(s, n % columns * size.width, top + n // columns * size.height) for n, s in enumerate(kind)]
            top += -(-len(kind) // columns) * size.height
    canvas = _canvas(top + _MARGIN, width + 2 * _MARGIN)
    for square, x, y in spots:
        squares.draw_square(canvas, view, square, letters, _MARGIN + x, y)
    return canvas.image()


def _canvas(height: int, width: int = _WIDTH) -> Canvas:
    return Canvas(width, height, theme.NIGHT, __package__)


def _view(machines: Mapping[int, Holding], house: HouseRules = RULEBOOK) -> State:
    return State(players=(Player(),) * 2, machines=machines, decks={}, house=house, rounds=0, first=0, turn=0)


def _caption(canvas: Canvas, text: str, x: float, y: float, room: int, anchor: str = "lm", ink: str = WHITE) -> None:
    canvas.write(text, x, y, _CAPTION, ink, anchor, most=room)


def _arrow(canvas: Canvas, x: float, y: float) -> None:
    canvas.write("›", x, y - 6, theme.HEADLINE_TEXT + 30, theme.NEON_PINK, "mm", "Black")


def _captioned(*rows: tuple[str, Mapping[int, Holding]]) -> Image:
    pitch, x = theme.SIDE_BREADTH + theme.GAP, 2 * _MARGIN + theme.SIDE_DEPTH + theme.GAP
    canvas = _canvas(len(rows) * pitch + 2 * _MARGIN - theme.GAP)
    for row, (caption, holdings) in enumerate(rows):
        top = _MARGIN + row * pitch
        squares.draw_square(canvas, _view(holdings), _ON_ITS_SIDE, _LETTERS, _MARGIN, top)
        _caption(canvas, caption, x, top + theme.SIDE_BREADTH / 2, _WIDTH - _MARGIN - x)
    return canvas.image()
