"""Pictures for the rules, and for what is looked up. They are made of the board's own parts."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from engines.chocolatemilk import scoring
from engines.chocolatemilk.components import ATTRIBUTES, CRATE_SIZE, DRINK_PRICE, DRINKS, FORTUNE, WITH_ATTRIBUTE
from engines.chocolatemilk.events import Bought, Event, Refreshed
from engines.chocolatemilk.state import Crate, Options, Player, State
from engines.text import _, number, signed
from render import players
from render.chocolatemilk import board, drinks, furniture, ledger, street, theme
from render.chocolatemilk.last_move import LastMove
from render.chocolatemilk.theme import CHOCOLATE, COCOA, MARGIN
from render.chocolatemilk.wording import yen
from render.drawing.canvas import Canvas
from render.drawing.rounded_box import RoundedBox

_WIDTH = 800
_FIGURE, _CAPTION = 64, 36
_MINT = ("mint/tallest", "mint/tall_can", "mint/stub")
_SITES = (
    ("red/small_bottle",), ("blue/tall_can",), ("yellow/stub",),
    ("mint/short_can",), ("black/tallest", "white/not_tallest"), ("red/stub",),
    ("white/small_bottle",), ("yellow/not_tallest",), ("blue/short_can",),
)  # fmt: skip
_PRICES = dict.fromkeys(ATTRIBUTES, 0) | {"mint": 300, "black": 300, "red": 100, "stub": 200, "tall_can": 100}


def aim() -> Image:
    canvas, held = _sheet(330), (*_MINT, "red/tallest")
    ledger.crate(canvas, held, (), (150, 20), (500, 134))
    sums = (
        (yen(700), _("cash")),
        (signed(scoring.payout(held)), _("bonus")),
        (f"= {number(700 + scoring.payout(held))}", _("score")),
    )
    for column, (figure, caption) in enumerate(sums):
        _captioned(canvas, figure, caption, 160 + column * 235, 220)
    return canvas.image()


def buying(options: Options) -> Image:
    canvas, view = _sheet(theme.STREET_HEIGHT + 2 * MARGIN), _sample(options)
    street.sites(canvas, view, LastMove(), _people(), ((_WIDTH - street.SITES_WIDTH) // 2, MARGIN))
    return canvas.image()


def selling() -> Image:
    canvas, price = _sheet(330), _PRICES["mint"]
    _row(canvas, _MINT, 130, 170, 140)
    _say(canvas, "×", 300, 110)
    _card(canvas, "mint", price, False, 340, 74)
    _say(canvas, f"= {yen(price * len(_MINT))}", 660, 110)
    _say(canvas, _("and then"), 220, 250, _CAPTION + 8, COCOA)
    _card(canvas, "mint", 0, True, 340, 214)
    return canvas.image()


def bonuses() -> Image:
    canvas = _sheet(3 * 160 + MARGIN)
    for count, stock in enumerate(("red", "stub", "mint", "small_bottle", "blue", "tall_can"), start=1):
        column, row = divmod(count - 1, 3)
        _crate(canvas, tuple(WITH_ATTRIBUTE[stock][:count]), 24 + column * 392, MARGIN + row * 160)
    return canvas.image()


def machine() -> Image:
    canvas, stuck = _sheet(furniture.MACHINE_SIZE[1] + 2 * MARGIN), "red/tall_can"
    street.machine(canvas, True, [stuck], 50, MARGIN)
    _say(canvas, _("The next buyer gets both"), 510, 70, _CAPTION + 10, most=520)
    for x, name, cost in ((400, "blue/small_bottle", yen(DRINK_PRICE)), (620, stuck, _("free"))):
        _row(canvas, [name], x, 330, 260)
        _say(canvas, cost, x, 390)
    _say(canvas, "+", 514, 250)
    return canvas.image()


def ending() -> Image:
    canvas = _sheet(300)
    for x in (160, 550):
        canvas.put(furniture.flag(70), x, 20, "mt")
    _captioned(canvas, yen(FORTUNE), _("in cash"), 160, 186)
    ledger.crate(canvas, tuple(WITH_ATTRIBUTE["tall_can"]), (), (340, 104), (420, 112))
    _say(canvas, _("{count} alike", count=CRATE_SIZE), 550, 244, _CAPTION, COCOA)
    return canvas.image()


def whole_board(options: Options) -> Image:
    events: list[Event] = [Bought(1, 4, 5, "black/stub", False), Refreshed(5, "red/stub")]
    return board.draw(_sample(options), events, _people()).image()


def drink(name: str, prices: Mapping[str, int] | None) -> Image:
    """With its two stock cards, once there are prices."""
    canvas = _sheet(240, 560)
    _row(canvas, [name], 140, 120 + round(drinks.height(DRINKS[name][1])), 200)
    for row, stock in enumerate(DRINKS[name]):
        _card(canvas, stock, prices[stock] if prices else 0, False, 300, 32 + row * 102)
    return canvas.image()


def crates(held: Sequence[Crate]) -> Image:
    canvas, columns = _sheet(-(-len(held) // 2) * 160 + MARGIN), min(2, len(held))
    for place, crate in enumerate(held):
        row, column = divmod(place, columns)
        _crate(canvas, crate, 24 + column * 392 + (2 - columns) * 196, MARGIN + row * 160)
    return canvas.image()


def _sample(options: Options) -> State:
    ada = Player(700, 0, ((*_MINT, "red/tallest"),))
    bo = Player(1400, 5, (("black/tall_can", "black/stub"),))
    return State(options=options, players=(ada, bo), turn=0, sites=_SITES, prices=_PRICES)


def _people() -> list[players.Player]:
    return [players.Player(_("Ada")), players.Player(_("Bo"))]


def _sheet(height: int, width: int = _WIDTH) -> Canvas:
    canvas = Canvas(width, height, theme.CREAM, __package__)
    canvas.put(RoundedBox(width, height, None, 0, COCOA, 4), 0, 0)
    return canvas


def _crate(canvas: Canvas, held: Crate, left: int, top: int) -> None:
    ledger.crate(canvas, held, (), (left, top), (360, 98))
    _say(canvas, _("bonus {amount}", amount=signed(scoring.payout(held))), left + 180, top + 124, _CAPTION + 4)


def _card(canvas: Canvas, stock: str, price: int, has_changed: bool, left: int, top: int) -> None:
    width, height = theme.STOCK_CARD
    canvas.put(RoundedBox(width + 14, height + 14, CHOCOLATE, theme.RADIUS), left - 7, top - 7)
    street.stock_card(canvas, stock, price, has_changed, left, top)


def _row(canvas: Canvas, names: Sequence[str], middle: int, foot: int, size: int) -> None:
    for place, name in enumerate(names):
        canvas.put(drinks.drink(name, size), middle + (place - (len(names) - 1) / 2) * size * 0.55, foot, "mb")


def _captioned(canvas: Canvas, figure: str, caption: str, x: int, y: int) -> None:
    _say(canvas, figure, x, y)
    _say(canvas, caption, x, y + 58, _CAPTION, COCOA)


def _say(canvas: Canvas, text: str, x: int, y: int, size: int = _FIGURE, ink: str = CHOCOLATE, most: int = 260) -> None:
    canvas.write(text, x, y, size, ink, "mm", "Black", most=most)
