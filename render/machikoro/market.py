"""The market on the board: a key to its colours, and then the piles."""

from engines.machikoro.state import State
from engines.text import _, ngettext
from render.drawing.canvas import Canvas
from render.drawing.rounded_box import RoundedBox
from render.machikoro import cards, payouts, theme
from render.machikoro.latest import Latest
from render.machikoro.layout import Layout, Size
from render.machikoro.towns import new_mark
from render.sprites import WHITE

_SWATCH = 18


def draw_market(canvas: Canvas, layout: Layout, view: State, changes: Latest, is_plain: bool) -> None:
    canvas.put(RoundedBox(layout.plot_width, layout.market_height, theme.MARKET, 18), theme.MARGIN, layout.market_top)
    columns, top = layout.market_columns, layout.market_top + theme.GAP
    pitch = (layout.plot_width - 2 * theme.GAP + theme.CARD_GAP) // columns
    left, width = (layout.width - columns * pitch + theme.CARD_GAP) // 2, pitch - theme.CARD_GAP
    _key(canvas, view, left + width / 2, top, width)
    for place, (card, copies) in enumerate(view.market.items(), start=1):
        row, column = divmod(place, columns)
        x, y = left + column * pitch, top + row * (theme.MARKET_CARD_HEIGHT + theme.GAP)
        draw_pile(canvas, card, copies, (x, y), width, is_plain)
        if card in changes.dealt:
            canvas.put(new_mark(width), x + 3, y + theme.MARKET_CARD_BAND)


def draw_pile(canvas: Canvas, card: str, copies: int, corner: Size, width: int, is_plain: bool = False) -> None:
    x, y = corner
    canvas.put(cards.market_card(card, width, is_plain=is_plain) if copies else cards.empty_pile(card, width), x, y)
    if copies:
        canvas.put(cards.count(copies), x + width - 3, y + theme.MARKET_PICTURE_FOOT, "rb")


def _key(canvas: Canvas, view: State, middle: float, top: int, width: int) -> None:
    canvas.write(_("MARKET"), middle, top + 18, theme.MARKET_TITLE_TEXT, WHITE, "mm", "BlackItalic", most=width)
    left, pitch = middle - 47, 34 if view.deck is None else 27
    room = middle + width / 2 - (left + _SWATCH + 5)
    for row, (colour, when) in enumerate(payouts.WHEN.items()):
        y = top + 26 + (row + 1) * pitch
        canvas.put(RoundedBox(_SWATCH, _SWATCH, theme.CARD_COLOURS[colour], 5), left, y, "lm")
        canvas.write(when(), left + _SWATCH + 5, y, theme.KEY_TEXT, WHITE, weight="Medium", most=room)
    if view.deck is not None:
        deck, foot = ngettext("{n} in deck", "{n} in deck", len(view.deck)), top + theme.MARKET_CARD_HEIGHT - 18
        canvas.write(deck, middle, foot, theme.KEY_TEXT, theme.SKY, "mm", "Medium", most=width)
