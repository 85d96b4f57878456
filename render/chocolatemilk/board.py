"""The board: a headline, the street, and the players' ledger. Its size depends on the number of seats alone."""

from collections.abc import Sequence

from engines.chocolatemilk.events import Event
from engines.chocolatemilk.scoring import result
from engines.chocolatemilk.state import State
from engines.chocolatemilk.threats import can_end
from engines.text import Phrase, _, ngettext
from render import sprites
from render.chocolatemilk import furniture, ledger, street, theme
from render.chocolatemilk.last_move import last_move
from render.chocolatemilk.theme import GAP, MARGIN
from render.drawing.canvas import Canvas
from render.drawing.rounded_box import RoundedBox
from render.players import Player, headline

_LEDGER_TOP = theme.HEADER_HEIGHT + theme.STREET_HEIGHT
_HEADLINE_Y = 52
_HEADLINE_TOKEN = 80
_WARNING = (744, 426, 80)
"""Its left, width and height."""
_WARNING_TOKEN = 60
_MOST_WARNED = 3
"""More are only counted."""


def draw(view: State, events: Sequence[Event], players: Sequence[Player], is_stopped: bool = False) -> Canvas:
    last, top = last_move(events), theme.HEADER_HEIGHT
    lit = () if is_stopped else ended.winners if (ended := result(view)) else (view.turn,)
    canvas = Canvas(theme.WIDTH, _LEDGER_TOP + ledger.height(len(players)) + MARGIN, theme.CREAM, __package__)
    canvas.put(furniture.heading(), 0, 0)
    _headline(canvas, view, players, lit)
    if not is_stopped:
        _warning(canvas, [seat for seat in range(len(players)) if can_end(view, seat)], players)
    street.sites(canvas, view, last, players, (MARGIN, top), is_lit=not (is_stopped or view.ending))
    beside = MARGIN + street.SITES_WIDTH + GAP
    street.machine(canvas, view.options.machine, view.stuck, beside, top)
    street.spare_crates(canvas, view.spare_crates, beside, top + furniture.MACHINE_SIZE[1] + GAP)
    street.market(canvas, view.prices, last.stocks, theme.WIDTH - MARGIN - street.MARKET_WIDTH, top)
    ledger.ledger(canvas, view, last, players, lit, _LEDGER_TOP)
    return canvas


def _headline(canvas: Canvas, view: State, players: Sequence[Player], seats: Sequence[int]) -> None:
    left = MARGIN + 4
    for seat in seats:
        canvas.put(sprites.token(seat, players[seat].name, _HEADLINE_TOKEN), left, _HEADLINE_Y, "lm")
        left += _HEADLINE_TOKEN + 6
    room = (_WARNING[0] if len(seats) == 1 else sum(_WARNING[:2])) - left - 20
    if len(seats) == 1:
        sentence = Phrase("{name} wins!") if view.ending else Phrase("{name} to move")
        text = headline(sentence, players[seats[0]], room, theme.HEADLINE_TEXT)
    else:
        text = _("A shared win!") if seats else _("Ended with no winner")
    canvas.write(text, left + 8, _HEADLINE_Y, theme.HEADLINE_TEXT, theme.MILK, weight="Black", most=room)


def _warning(canvas: Canvas, seats: Sequence[int], players: Sequence[Player]) -> None:
    """The tokens of those who could end the game with their next move."""
    if not seats:
        return
    left, width, height = _WARNING
    canvas.put(RoundedBox(width, height, theme.MILK, theme.RADIUS, theme.WARNING, 5), left, _HEADLINE_Y, "lm")
    text, taken = _("can end the game"), 14
    if len(seats) > _MOST_WARNED:
        text = ngettext("{n} player can end the game", "{n} players can end the game", len(seats))
    else:
        for seat in seats:
            canvas.put(sprites.token(seat, players[seat].name, _WARNING_TOKEN), left + taken - 6, _HEADLINE_Y, "lm")
            taken += _WARNING_TOKEN - 2
    room = width - taken - 16
    canvas.write(text, left + taken, _HEADLINE_Y, theme.PRICE_TEXT, theme.WARNING, weight="Black", most=room)
