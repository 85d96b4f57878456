"""The rules, and what things are called, in our own words."""

from collections.abc import Iterable

from engines.chocolatemilk.names import NAMES
from engines.chocolatemilk.state import Options
from engines.text import N_, _, listed, sentences, translated

PITCH = N_("Roam Tokyo's vending machines, play the market, and fill a crate with matching drinks.")
CREDIT = N_("Chocolate Milk was designed by Jordan Draper.")
RULES = (
    (
        N_("The aim"),
        N_(
            "Have the most yen at the end: your cash, plus a payout for each crate. A crate pays for its commonest "
            "colour or shape: ¥100 for one such drink, then ¥400, ¥900, ¥1,600, ¥2,500 and ¥3,600. There are 36 "
            "drinks, one of each colour and shape. You start on the centre site with ¥500 and one crate, which holds "
            "six."
        ),
    ),
    (
        N_("Each turn, one of these"),
        N_(
            "**Buy.** Step to a neighbouring site, diagonals included, and pay ¥100 for a drink there. The stock "
            "prices of its colour and its shape each rise by ¥100, and a new drink takes its place.\n"
            "**Sell.** Pick a colour or a shape, and sell any of your drinks that have it. Each fetches that stock's "
            "price, which then falls to nothing.\n"
            "**Crate.** Pay ¥200 for another crate, while spares last. Drinks never change crates.\n"
            "**Pass.**"
        ),
    ),
    (
        N_("The vending machine"),
        N_(
            "One time in six, your drink sticks. The next drink to come out brings all stuck ones with it, and its "
            "buyer keeps those that they have room for. The strategic game leaves the machine out."
        ),
    ),
    (
        N_("The end"),
        N_(
            "The game stops at once when a crate holds six of one colour or shape, when somebody has ¥2,000 in cash, "
            "or when everybody has passed in a row."
        ),
    ),
)

SITE_NAMES = (
    N_("top left"), N_("top"), N_("top right"),
    N_("left"), N_("centre"), N_("right"),
    N_("bottom left"), N_("bottom"), N_("bottom right"),
)  # fmt: skip
MARKS = {"red": "🔴", "blue": "🔵", "black": "⚫", "mint": "🟢", "yellow": "🟡", "white": "⚪"}


def yen(amount: int) -> str:
    return _("¥{amount}", amount=amount)


def spoken(drink_or_attribute: str) -> str:
    return translated(NAMES[drink_or_attribute])


def site_name(site: int) -> str:
    return translated(SITE_NAMES[site])


def drinks(names: Iterable[str]) -> str:
    return listed(map(spoken, names)) or _("nothing")


def options(chosen: Options) -> tuple[str, str]:
    by_dice = chosen.refresh == "dice"
    if chosen.machine:
        name = _("Vending machine, refreshed by dice") if by_dice else _("Vending machine, refreshed by draw")
    else:
        name = _("Strategic game, refreshed by dice") if by_dice else _("Strategic game, refreshed by draw")
    return name, sentences(
        _("One drink in six gets stuck.") if chosen.machine else _("No drink ever gets stuck."),
        _("Dice pick each new drink.") if by_dice else _("An even draw picks each new drink."),
    )
