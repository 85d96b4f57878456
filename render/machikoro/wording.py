"""The rules and the cards, in our own words."""

from engines.machikoro.cards import ESTABLISHMENTS, MALL_ICONS, Card, Establishment
from engines.names import listed
from render.words import counted

PITCH = "Roll the dice, grow a town, and be the first to build all four landmarks."
CREDIT = "Machi Koro was designed by Masao Suganuma."

RULES = (
    (
        "The aim",
        "You begin with a Wheat Field, a Bakery and 3 coins. Whoever first owns all four landmarks wins: "
        "Train Station (4 coins), Shopping Mall (10), Amusement Park (16) and Radio Tower (22).",
    ),
    (
        "1. Roll",
        "Throw one die. Once you have a Train Station you may throw two, and only their total counts.",
    ),
    (
        "2. Collect",
        "Every card that shows the total pays, copy by copy, in this order:\n"
        "🟥 Red: the roller pays its owner, out of the coins they had before the throw. Owners are paid "
        "backwards through the turn order, and what the roller cannot pay is forgiven.\n"
        "🟦 Blue: the bank pays its owner, whoever rolled.\n"
        "🟩 Green: the bank pays its owner, if they rolled.\n"
        "🟪 Purple: its owner takes from the others, if they rolled.",
    ),
    (
        "3. Build",
        "Buy one card from the market, or one landmark, or pass. Have as many copies as you like, "
        "except of purple cards: one of each. An empty pile stays empty.",
    ),
    (
        "Landmarks",
        "Train Station: a choice of one die or two.\n"
        "Shopping Mall: 1 more from each Bakery, Cafe, Convenience Store and Family Restaurant.\n"
        "Amusement Park: a double earns another turn.\n"
        "Radio Tower: one reroll a turn, before anything is paid.",
    ),
    ("Looking things up", "`/machikoro card` explains any card, and `/machikoro board` shows the position."),
)

MARKS = {"red": "🟥", "blue": "🟦", "green": "🟩", "purple": "🟪"}
_WHEN = {"red": "an opponent rolls", "blue": "anyone rolls", "green": "you roll", "purple": "you roll"}


def mark(card: Card) -> str:
    return MARKS[card.colour] if isinstance(card, Establishment) else "⭐"


def numbers(card: Establishment) -> str:
    first, last = card.rolls[0], card.rolls[-1]
    return str(first) if first == last else f"{first}–{last}"


def effect(card: Card) -> str:
    """What the card does, in a sentence."""
    if isinstance(card, Establishment):
        return f"When {_WHEN[card.colour]} {listed(map(str, card.rolls), 'or')}, {_gain(card)}."
    return {
        "train_station": "Each turn, choose whether to roll one die or two.",
        "shopping_mall": f"Your {_with_icons(*MALL_ICONS)} cards each pay 1 more.",
        "amusement_park": "When your final throw is a double, take another turn.",
        "radio_tower": "Once a turn, you may throw your dice again before anything is paid.",
    }[card.id]


def _gain(card: Establishment) -> str:
    coins = counted(card.amount, "coin")
    if card.per_icon:
        return f"get {coins} for each {_with_icons(card.per_icon)} of yours"
    return {
        "bank": f"get {coins} from the bank",
        "from_roller": f"they pay you {coins}",
        "from_each": f"every opponent pays you {coins}",
        "from_one": f"one opponent of your choice pays you {coins}",
        "swap": "you may swap a card with an opponent, but no purple one",
    }[card.effect]


def _with_icons(*icons: str) -> str:
    return listed(card.name for card in ESTABLISHMENTS.values() if card.icon in icons)
