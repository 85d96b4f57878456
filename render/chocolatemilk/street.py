"""The upper half of the board: the nine sites, the vending machine, and what drinks sell for."""

import math
from collections.abc import Mapping, Sequence

from engines.chocolatemilk.buying import purchases
from engines.chocolatemilk.components import ATTRIBUTES, COLOURS, CRATE_PRICE, PLACES, SITES
from engines.chocolatemilk.selling import resale
from engines.chocolatemilk.state import State
from engines.text import _, ngettext
from render import sprites
from render.chocolatemilk import furniture, theme
from render.chocolatemilk.drinks import drink
from render.chocolatemilk.last_move import LastMove
from render.chocolatemilk.theme import GAP
from render.chocolatemilk.wording import yen
from render.drawing.canvas import Canvas
from render.drawing.pen import Point
from render.drawing.rounded_box import RoundedBox
from render.players import Player

SITES_WIDTH = 2 * theme.SITE[0] + theme.CENTRE_WIDTH + 2 * GAP
_CARD_GAP = 6
MARKET_WIDTH = 2 * theme.STOCK_CARD[0] + _CARD_GAP + 18
_DRINK_ROOM = 88
_TOKEN_ROOM = 120
_CROWDS = ((1, 1, 88), (4, 2, 62), (9, 3, 44))
"""For up to so many tokens on a site: how many stand in a row, and their size."""
_STUCK_DRINK = 96
_GLASS = furniture.MACHINE_WINDOW[2] - furniture.MACHINE_WINDOW[0]


def sites(
    canvas: Canvas, view: State, last: LastMove, players: Sequence[Player], at: tuple[int, int], is_lit: bool = True
) -> None:
    (left, top), lit = at, {purchase.site for purchase in purchases(view) if is_lit}
    for site in SITES:
        (x, y), in_reach = _corner(site), site in lit
        canvas.put(furniture.site(site, in_reach), left + x, top + y)
        _drinks(canvas, view, site, last, in_reach, (left + x, top + y))
    for site in SITES:
        x, y = _corner(site)
        here = [seat for seat, player in enumerate(view.players) if player.at == site]
        beside = (furniture.site_width(site) - (_DRINK_ROOM if PLACES[site] == 1 else 0)) / 2
        middle = left + x + beside + 2, top + y + (theme.SITE[1] - theme.PAVEMENT) / 2 + 2
        _tokens(canvas, here, players, last.stepped, middle)


def _corner(site: int) -> tuple[int, int]:
    row, column = divmod(site, 3)
    return sum(furniture.site_width(before) + GAP for before in range(column)), row * (theme.SITE[1] + GAP)


def _drinks(canvas: Canvas, view: State, site: int, last: LastMove, in_reach: bool, at: tuple[int, int]) -> None:
    (left, top), width = at, furniture.site_width(site)
    kerb, share = top + theme.SITE[1] - theme.PAVEMENT, width / PLACES[site]
    ink = theme.MILK if in_reach else theme.CHOCOLATE
    for place, name in enumerate(view.sites[site]):
        is_left = place + 1 < PLACES[site]
        middle = left + (_DRINK_ROOM / 2 + 10 if is_left else width - _DRINK_ROOM / 2 - 10)
        if name in last.drinks:
            canvas.put(RoundedBox(_DRINK_ROOM, kerb - top + 2, theme.MILK, 10, theme.CHANGED, 5), middle, top + 2, "mt")
        canvas.put(drink(name, theme.SITE_DRINK), middle, kerb + 1, "mb")
        right, y, price = left + share * (place + 1) - 10, kerb + theme.PAVEMENT / 2 - 2, yen(resale(view, name))
        taken = canvas.write(price, right, y, theme.PRICE_TEXT - 6, ink, "rm", "Black", most=share - 80)
        room = share - taken - 18
        canvas.write(_("resale"), right - taken - 3, y + 4, theme.SMALL_TEXT - 2, ink, "rm", "Medium", most=room)


def _tokens(canvas: Canvas, seats: Sequence[int], players: Sequence[Player], moved: int | None, at: Point) -> None:
    columns, size = next((columns, size) for most, columns, size in _CROWDS if len(seats) <= most)
    pitch, rows, halo = _TOKEN_ROOM / columns, math.ceil(len(seats) / columns), size * 7 // 6
    spots = {
        seat: (
            at[0] + (place % columns - (columns - 1) / 2) * pitch,
            at[1] + (place // columns - (rows - 1) / 2) * pitch,
        )
        for place, seat in enumerate(seats)
    }
    if moved is not None and moved in spots:
        canvas.put(RoundedBox(halo, halo, theme.CHANGED, halo // 3), *spots[moved], "mm")
    for seat, spot in spots.items():
        canvas.put(sprites.token(seat, players[seat].name, size), *spot, "mm")


def machine(canvas: Canvas, in_use: bool, stuck: Sequence[str], left: int, top: int) -> None:
    canvas.put(furniture.machine(in_use, bool(stuck)), left, top)
    middle, (upper, lower) = left + furniture.MACHINE_SIZE[0] / 2, furniture.MACHINE_SHELVES
    if not stuck:
        for row, line in enumerate((_("nothing\nis stuck") if in_use else _("never\nsticks")).splitlines()):
            y = top + upper - 66 + 38 * row
            canvas.write(line, middle, y, theme.CAPTION_TEXT + 2, theme.COCOA, "mm", most=_GLASS - 14)
        return
    half = math.ceil(len(stuck) / 2)
    for shelf, names in ((upper, stuck[:half]), (lower, stuck[half:])):
        pitch = min(62, 76 / max(1, len(names) - 1))
        for place, name in enumerate(names):
            canvas.put(drink(name, _STUCK_DRINK), middle + (place - (len(names) - 1) / 2) * pitch, top + shelf, "mb")


def spare_crates(canvas: Canvas, count: int, left: int, top: int) -> None:
    width, height = furniture.MACHINE_SIZE[0], theme.STREET_HEIGHT - furniture.MACHINE_SIZE[1] - GAP
    canvas.put(RoundedBox(width, height, theme.WOOD if count else theme.PAVING, 10, theme.COCOA, 3), left, top)
    lines = [_("no spare"), _("crates")]
    if count:
        lines = [ngettext("{n} spare crate", "{n} spare crates", count), _("¥{price} to buy", price=CRATE_PRICE)]
    for row, line in enumerate(lines):
        y = top + height / 2 + (row - 0.5) * 32
        canvas.write(line, left + width / 2, y, theme.CAPTION_TEXT - 4, theme.CHOCOLATE, "mm", most=width - 20)


def market(canvas: Canvas, prices: Mapping[str, int], changed: Sequence[str], left: int, top: int) -> None:
    width, height = theme.STOCK_CARD
    canvas.put(RoundedBox(MARKET_WIDTH, theme.STREET_HEIGHT, theme.CHOCOLATE, theme.RADIUS), left, top)
    middle, room = left + MARKET_WIDTH / 2, MARKET_WIDTH - 24
    canvas.write(_("A DRINK SELLS FOR"), middle, top + 27, 36, theme.MILK, "mm", "Black", most=room)
    first = top + theme.STREET_HEIGHT - len(COLOURS) * (height + _CARD_GAP) - 3
    for place, attribute in enumerate(ATTRIBUTES):
        column, row = divmod(place, len(COLOURS))
        x, y = left + 9 + column * (width + _CARD_GAP), first + row * (height + _CARD_GAP)
        stock_card(canvas, attribute, prices[attribute], attribute in changed, x, y)


def stock_card(canvas: Canvas, attribute: str, price: int, has_changed: bool, left: int, top: int) -> None:
    width, height = theme.STOCK_CARD
    canvas.put(furniture.stock_card(attribute), left, top)
    if has_changed:
        canvas.put(RoundedBox(width + 6, height + 6, None, 15, theme.CHANGED, theme.HIGHLIGHT + 1), left - 3, top - 3)
    ink = theme.CHANGED if has_changed else theme.CHOCOLATE if price else theme.FADED
    canvas.write(yen(price), left + width - 10, top + 49, theme.PRICE_TEXT, ink, "rm", "Black", most=width - height - 2)
