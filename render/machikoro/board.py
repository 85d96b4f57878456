"""The board: whose turn it is and the throw, then the towns, then the market."""

import math
from collections.abc import Sequence

from PIL.Image import Image

from engines.machikoro.cards import ESTABLISHMENTS, LANDMARKS
from engines.machikoro.events import Event
from engines.machikoro.state import State
from render import pieces
from render.canvas import Canvas
from render.fonts import shortened
from render.machikoro import backdrop, cards, theme
from render.machikoro.latest import Latest, latest
from render.pieces import INK, WHITE
from render.players import Player

_LEFT, _RIGHT = theme.MARGIN + 16, theme.WIDTH - theme.MARGIN - 16
_DOING = {"roll": "to roll", "reroll": "to decide", "take": "to take", "swap": "to swap", "build": "to build"}


def draw(view: State, events: Sequence[Event], players: Sequence[Player]) -> Image:
    changes = latest(events)
    # Towns with few kinds of card leave room to draw them larger.
    kinds = max(len(town.cards) for town in view.towns)
    scale = 1.0 if kinds > 11 else 1.3 if len(view.towns) < 4 else 1.15
    town_height = theme.TOWN_HEADING_HEIGHT + round(theme.TOWN_CARD[1] * scale) + 16
    market_top = theme.HEADER_HEIGHT + len(view.towns) * (town_height + theme.GAP)
    rows = math.ceil(len(view.market) / theme.MARKET_COLUMNS)
    market_height = rows * (theme.MARKET_CARD[1] + theme.GAP) + theme.GAP
    canvas = Canvas(backdrop.landscape(market_top + market_height + theme.MARGIN))
    _headline(canvas, view, players)
    _throw(canvas, changes, players)
    for seat, player in enumerate(players):
        top = theme.HEADER_HEIGHT + seat * (town_height + theme.GAP)
        canvas.put(backdrop.plot(seat, town_height, seat == view.turn), theme.MARGIN, top)
        _town_heading(canvas, view, seat, player, changes, top + theme.TOWN_HEADING_HEIGHT // 2 + 2)
        _street(canvas, view, seat, changes, top + theme.TOWN_HEADING_HEIGHT, scale)
    _market(canvas, view, market_top, market_height)
    return canvas.image


def _headline(canvas: Canvas, view: State, players: Sequence[Player]) -> None:
    canvas.write("MACHI KORO", _LEFT, 32, 34, theme.MARKET, weight="BlackItalic")
    name = shortened(players[view.turn].name, 380, theme.HEADLINE_TEXT, "Black")
    canvas.put(pieces.token(view.turn, name, 80), _LEFT - 4, 98, "lm")
    doing = _DOING.get(view.step, "wins!")
    canvas.write(f"{name} {doing}", _LEFT + 88, 98, theme.HEADLINE_TEXT, INK, weight="Black")


def _throw(canvas: Canvas, changes: Latest, players: Sequence[Player]) -> None:
    if not (throw := changes.throw):
        return
    size, x = 100, _RIGHT
    if len(throw.dice) > 1:
        x -= canvas.write(f"= {sum(throw.dice)}", x, 104, theme.MONEY_TEXT, INK, "rm", "Black") + theme.GAP
    for face in reversed(throw.dice):
        canvas.put(pieces.die(face, size), x, 104, "rm")
        x -= size + theme.GAP
    name = shortened(players[throw.seat].name, 190, theme.DETAIL_TEXT)
    canvas.write(f"{name} rolled", _RIGHT, 30, theme.DETAIL_TEXT, theme.MARKET, "rm")


def _town_heading(canvas: Canvas, view: State, seat: int, player: Player, changes: Latest, y: int) -> None:
    town = view.towns[seat]
    canvas.put(pieces.token(seat, player.name, 70), _LEFT, y, "lm")
    name = shortened(player.name, 300 if player.is_computer else 350, theme.NAME_TEXT)
    x = _LEFT + 82
    x += canvas.write(name, x, y, theme.NAME_TEXT, INK)
    if player.is_computer:
        canvas.put(pieces.robot(40, theme.FADED), x + 10, y, "lm")
    x = 478
    canvas.put(cards.coin(60), x, y, "lm")
    x += 68 + canvas.write(str(town.coins), x + 68, y, theme.MONEY_TEXT, INK, weight="Black")
    if gain := changes.gains[seat]:
        label, colour = (f"+{gain}", theme.GAIN) if gain > 0 else (f"−{-gain}", theme.LOSS)
        canvas.put(pieces.tag(label, theme.BADGE_TEXT, colour), x + 10, y, "lm")
    width, height = theme.LANDMARK_TILE
    for place, card in enumerate(reversed(LANDMARKS)):
        right = _RIGHT - place * (width + 8)
        canvas.put(cards.landmark_tile(card, card in town.landmarks), right, y, "rm")
        if (seat, card) in changes.new:
            _mark_new(canvas, right - width / 2, y + height / 2 - 6)


def _street(canvas: Canvas, view: State, seat: int, changes: Latest, top: int, scale: float) -> None:
    town = view.towns[seat]
    for place, (card, copies) in enumerate(town.cards.items()):
        piece = cards.town_card(card, copies, scale)
        pitch = min(piece.width + 8, (_RIGHT - _LEFT - piece.width) / max(1, len(town.cards) - 1))
        left = _LEFT + round(place * pitch)
        if (seat, card) in changes.paying:
            glow = pieces.panel(piece.width + 14, piece.height + 14, theme.GOLD, 15, theme.OLD_GOLD, 2)
            canvas.put(glow, left - 7, top - 7)
        canvas.put(piece, left, top)
        if (seat, card) in changes.new:
            _mark_new(canvas, left + 26, top + piece.height - 2)


def _mark_new(canvas: Canvas, x: float, y: float) -> None:
    canvas.put(pieces.tag("NEW", 22, INK, theme.GOLD), x, y, "mm")


def _market(canvas: Canvas, view: State, top: int, height: int) -> None:
    canvas.put(pieces.panel(backdrop.PLOT_WIDTH, height, theme.MARKET, 20), theme.MARGIN, top)
    width, card_height = theme.MARKET_CARD
    pitch = (backdrop.PLOT_WIDTH - 2 * theme.GAP - width) / (theme.MARKET_COLUMNS - 1)
    left, top = theme.MARGIN + theme.GAP, top + theme.GAP
    _market_sign(canvas, left + width / 2, top)
    piles = [card for card in ESTABLISHMENTS if card in view.market]
    for place, card in enumerate(piles, start=1):
        row, column = divmod(place, theme.MARKET_COLUMNS)
        piece = cards.market_card(card, view.market[card])
        canvas.put(piece, left + column * pitch, top + row * (card_height + theme.GAP))


def _market_sign(canvas: Canvas, middle: float, top: int) -> None:
    canvas.write("MARKET", middle, top + 24, 34, WHITE, "mm", "BlackItalic")
    keys = {"blue": "any roll", "green": "your roll", "purple": "your roll", "red": "their roll"}
    for row, (colour, when) in enumerate(keys.items()):
        y = top + 72 + row * 34
        canvas.put(pieces.panel(24, 24, theme.CARD_COLOURS[colour], 6), middle - 62, y, "lm")
        canvas.write(when, middle - 30, y, 24, WHITE, weight="Medium")
