"""The board: whose turn it is and the throw, then the towns, then the market."""

from collections.abc import Sequence

from engines.machikoro.cards import HARBOR_ADDS
from engines.machikoro.events import Event
from engines.machikoro.state import State
from engines.text import Phrase, _
from render import sprites
from render.drawing.canvas import Canvas
from render.drawing.fonts import shortened
from render.machikoro import backdrop, cards, theme, towns
from render.machikoro.latest import Latest, latest
from render.machikoro.layout import Layout, card_sizes, layout_of, without_pictures
from render.machikoro.market import draw_market
from render.players import Player, headline
from render.sprites import INK, WHITE

_HEADLINES = {
    "roll": Phrase("{name} to roll"),
    "reroll": Phrase("{name} to decide"),
    "harbor": Phrase("{name} to decide"),
    "take": Phrase("{name} to take"),
    "swap": Phrase("{name} to swap"),
    "demolish": Phrase("{name} to demolish"),
    "give": Phrase("{name} to give"),
    "renovate": Phrase("{name} to renovate"),
    "invest": Phrase("{name} to invest"),
    "build": Phrase("{name} to build"),
    "over": Phrase("{name} wins!"),
}
_HEADLINE_Y = 54
_TOKEN, _DIE = 76, 84
_ROLLER_WIDTH, _ROLLER_LEADING = 130, 33


def draw(view: State, events: Sequence[Event], players: Sequence[Player], is_stopped: bool = False) -> Canvas:
    changes, layout = latest(events), layout_of(view)
    plain = without_pictures(view)
    canvas = Canvas(layout.width, layout.height, theme.MEADOW, __package__)
    canvas.put(backdrop.landscape(layout.width), 0, 0)
    canvas.write(_("MACHI KORO"), layout.left, theme.HEADER_HEIGHT - 24, theme.TITLE_TEXT, WHITE, weight="BlackItalic")
    dice_left = _throw(canvas, changes, players, layout.right)
    if is_stopped:
        text, room = _("Ended with no winner"), dice_left - layout.left
        canvas.write(text, layout.left, _HEADLINE_Y, theme.HEADLINE_TEXT, INK, weight="Black", most=room)
    else:
        _headline(canvas, layout, view, players[view.turn], dice_left)
    for place, card in enumerate(view.landmarks):
        sign = cards.landmark_sign(card.id, layout.landmark_width)
        canvas.put(sign, layout.landmark_left(place), theme.HEADER_HEIGHT, "lb")
    for seat, (player, size) in enumerate(zip(players, card_sizes(view, layout), strict=True)):
        top, on_turn = layout.town_top(seat), seat == view.turn and not is_stopped
        built_to = layout.left + len(view.towns[seat].cards) * (size[0] + theme.CARD_GAP)
        backdrop.draw_plot(canvas, seat, top, theme.TOWN_HEIGHT, on_turn, layout.plot_width, built_to)
        towns.draw_heading(canvas, layout, view, seat, player, changes)
        towns.draw_street(canvas, layout, view, seat, changes, size, plain == "towns")
    draw_market(canvas, layout, view, changes, plain == "market")
    return canvas


def _headline(canvas: Canvas, layout: Layout, view: State, player: Player, right: int) -> None:
    left, size = layout.left + _TOKEN + theme.GAP, theme.HEADLINE_TEXT * layout.width // theme.WIDTH
    text = headline(_HEADLINES[view.step], player, right - left, size)
    canvas.put(sprites.token(view.turn, player.name, _TOKEN), layout.left - 4, _HEADLINE_Y, "lm")
    canvas.write(text, left, _HEADLINE_Y, size, INK, weight="Black", most=right - left)


def _throw(canvas: Canvas, changes: Latest, players: Sequence[Player], x: int) -> int:
    """Returns how far the headline may reach."""
    if not (throw := changes.throw):
        return x
    if len(throw.dice) > 1:
        total = f"+{HARBOR_ADDS} = {changes.total}" if changes.total > sum(throw.dice) else f"= {changes.total}"
        x -= canvas.write(total, x, _HEADLINE_Y, theme.HEADLINE_TEXT, INK, "rm", "Black") + theme.GAP
    for face in reversed(throw.dice):
        canvas.put(sprites.die(face, _DIE), x, _HEADLINE_Y, "rm")
        x -= _DIE + theme.GAP
    name = shortened(players[throw.seat].name, _ROLLER_WIDTH, theme.DETAIL_TEXT)
    rolled = _("{name}\nrerolled", name=name) if throw.reroll else _("{name}\nrolled", name=name)
    widths = [
        canvas.write(line, x, _HEADLINE_Y + (row - 0.5) * _ROLLER_LEADING, theme.DETAIL_TEXT, theme.MARKET, "rm")
        for row, line in enumerate(rolled.splitlines())
    ]
    return x - max(widths) - 3 * theme.GAP
