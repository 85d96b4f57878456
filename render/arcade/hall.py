"""The middle of the board: the sign, the pot, whose turn it is, the round and the dice."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from engines.arcade.board import SQUARES
from engines.arcade.events import Event, Rolled
from engines.arcade.rules import result
from engines.arcade.state import State
from engines.text import Phrase, _
from render import sprites
from render.arcade import layout, purses, theme
from render.arcade.layout import Rect
from render.arcade.wording import lot_name, pounds
from render.drawing.cache import sprite
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen, blend, ring
from render.drawing.rounded_box import RoundedBox
from render.players import Player, headline
from render.sprites import WHITE

_LEFT, _TOP, _RIGHT, _BOTTOM = theme.HALL
_SIGN = Rect(_LEFT, _TOP + 2, _RIGHT - _LEFT, 76)
_POT = Rect(_LEFT, _SIGN.top, 330, _SIGN.height)
_POT_WORD = 96
_HEADLINE_Y, _DETAIL_Y, _PURSES_TOP = _TOP + 122, _TOP + 182, _TOP + 222
_DIE = 92
_TEXT_ROOM = _RIGHT - _LEFT - 2 * (_DIE + theme.GAP)


@sprite
def floor(has_pot: bool = False) -> Image.Image:
    """The carpet, the way round and the neon sign, to lie inside the squares. A pot gets a sign of its own."""
    pen = Pen(theme.WIDTH - 2 * theme.SIDE_DEPTH, theme.HEIGHT - 2 * theme.DEPTH, oversampling=2)
    with pen.within(-theme.SIDE_DEPTH, -theme.DEPTH, 100):
        pen.box((0, 0, theme.WIDTH, theme.HEIGHT), theme.NIGHT)
        pen.box(
            (theme.SIDE_DEPTH + 2, theme.DEPTH + 2, _RIGHT + theme.LANE - 2, _BOTTOM + theme.LANE - 2), theme.CARPET, 14
        )
        _arrows(pen)
        taken = (_POT.width + theme.GAP) * has_pot
        _sign(pen, Rect(_LEFT + taken, _SIGN.top, _SIGN.width - taken, _SIGN.height), is_whole=not has_pot)
        if has_pot:
            _neon_frame(pen, _POT, theme.NEON_YELLOW)
            at = _LEFT + 22, _POT.centre[1] + 13
            pen.text(at, _("POT"), 38, WHITE, anchor="ls", weight="Black", most=_POT_WORD - 26)
    return pen.finish().convert("RGB")


def _arrows(pen: Pen) -> None:
    for square in SQUARES:
        if not layout.is_corner(square.index):
            (x, y), (next_x, next_y) = map(layout.in_the_lane, (square.index, (square.index + 1) % len(SQUARES)))
            tip, right, left = ring(x, y, [8], 3, math.degrees(math.atan2(next_x - x, y - next_y)))
            pen.line([left, tip, right], blend(theme.NEON_BLUE, theme.CARPET, 0.6), 3)


def _neon_frame(pen: Pen, box: Rect, colour: str) -> None:
    left, top, right, bottom = box.bounds
    pen.box(box.bounds, theme.NIGHT, 24, edge=blend(colour, theme.NIGHT, 0.6), width=9)
    pen.box((left + 3, top + 3, right - 3, bottom - 3), None, 21, edge=colour, width=4)


def _sign(pen: Pen, box: Rect, is_whole: bool) -> None:
    _neon_frame(pen, box, theme.NEON_PINK)
    (x, y), tail = box.centre, 250 * is_whole
    name, room = _("VIDEO GAME ARCADE"), box.width - tail - 50
    pen.text((x - tail / 2, y + 2), name, 50, theme.NEON_BLUE, weight="BlackItalic", most=room)
    if is_whole:
        at = box.left + box.width - tail / 2 - 36, y + 2
        pen.text(at, _("TRADING GAME"), 34, theme.NEON_YELLOW, weight="BlackItalic", most=tail - 20)


def draw_hall(
    canvas: Canvas, view: State, turn: Sequence[Event], players: Sequence[Player], is_stopped: bool = False
) -> None:
    """`turn` is what has happened since the latest throw."""
    if view.house.jackpot:
        room = _POT.width - _POT_WORD - 24
        at = _LEFT + _POT_WORD + room / 2, _POT.centre[1]
        canvas.write(pounds(view.pot), *at, theme.POT_TEXT, theme.NEON_YELLOW, "mm", "Black", most=room)
    text = _headline(view, players, is_stopped)
    canvas.write(text, _LEFT, _HEADLINE_Y, theme.HEADLINE_TEXT, WHITE, weight="Black", most=_TEXT_ROOM)
    _detail(canvas, view, is_stopped)
    for throw in (event for event in turn if isinstance(event, Rolled)):
        for place, face in enumerate(reversed(throw.dice)):
            x = _RIGHT - place * (_DIE + theme.GAP)
            canvas.put(sprites.die(face, _DIE), x, (_HEADLINE_Y + _DETAIL_Y) / 2, "rm")
    box = Rect(_LEFT, _PURSES_TOP, _RIGHT - _LEFT, _BOTTOM - _PURSES_TOP)
    purses.draw_purses(canvas, view, turn, players, () if is_stopped else _in_the_light(view), box)


def _in_the_light(view: State) -> tuple[int, ...]:
    if ended := result(view):
        return ended.winners
    if view.auction:
        return tuple(seat for seat in view.auction.bidders if seat not in view.auction.bids)
    return (view.debt.debtor if view.debt else view.turn,)


def _headline(view: State, players: Sequence[Player], is_stopped: bool) -> str:
    def of(seat: int, sentence: Callable[..., str]) -> str:
        return headline(sentence, players[seat], _TEXT_ROOM, theme.HEADLINE_TEXT)

    if is_stopped:
        return _("No winner")
    if ended := result(view):
        return of(ended.winners[0], Phrase("{name} wins!")) if len(ended.winners) == 1 else _("A shared win!")
    if view.auction:
        return _("Auction")
    if view.debt:
        return of(view.debt.debtor, partial(Phrase("{name} owes £{amount}"), amount=view.debt.amount))
    return of(view.turn, Phrase("{name} to roll") if view.step == "roll" else Phrase("{name} to decide"))


def _detail(canvas: Canvas, view: State, is_stopped: bool) -> None:
    """The lot of an auction; or else the round, with a bar where the rounds are counted down."""
    if sale := None if is_stopped else view.auction:
        text = lot_name(sale.lot)
    elif view.rounds:
        text = _("Round {round} of {rounds}", round=view.round, rounds=view.rounds)
    else:
        text = _("Round {round}", round=view.round)
    taken = canvas.write(text, _LEFT, _DETAIL_Y, theme.DETAIL_TEXT, theme.NEON_YELLOW, most=_TEXT_ROOM)
    start = _LEFT + taken + 2 * theme.GAP
    length, thickness = _LEFT + _TEXT_ROOM - theme.GAP - start, 18
    if view.rounds and not sale and length > 4 * thickness:
        done = thickness + (length - thickness) * min(view.round, view.rounds) // view.rounds
        for width, colour in ((length, theme.PANEL_ON_TURN), (done, theme.NEON_YELLOW)):
            canvas.put(RoundedBox(width, thickness, colour, thickness // 2), start, _DETAIL_Y, "lm")
