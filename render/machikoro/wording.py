"""The rules and the cards, in our own words."""

from engines.machikoro.cards import AIRPORT_PAYS, Card, Establishment
from engines.machikoro.state import Options
from engines.names import listed
from render.words import counted

PITCH = "Roll the dice, grow a town, and be the first to build all of your landmarks."
CREDIT = "Machi Koro and its Harbor expansion were designed by Masao Suganuma."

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
        "Shopping Mall: 1 more from each red card, Bakery, Convenience Store and Flower Shop.\n"
        "Amusement Park: a double earns another turn.\n"
        "Radio Tower: one reroll a turn, before anything is paid.",
    ),
    (
        "Harbor",
        "The expansion seats five, adds ten establishments, and needs two more landmarks for the win.\n"
        "Harbor (2): add 2 to a throw of 10 or more if you like; your boats and Sushi Bars work only with it.\n"
        "Airport (30): 10 coins whenever you build nothing.\n"
        "Everyone also has a City Hall, which gives you 1 coin if you have none when it is time to build.",
    ),
    (
        "Ten piles",
        "Only ten kinds of card are on sale at a time. When one sells out, cards are dealt from a shuffled deck "
        "until there are ten again. A purple card that every player owns leaves the game.",
    ),
    ("Looking things up", "`/machikoro card` explains any card, and `/machikoro board` shows the position."),
)

MARKS = {"red": "🟥", "blue": "🟦", "green": "🟩", "purple": "🟪"}
_SUPPLIERS = {
    "cow": "Ranch",
    "gear": "Forest and Mine",
    "wheat": "Wheat Field and Orchard",
    "cup": "red card",
    "flower_orchard": "Flower Orchard",
}
_WHEN = {"red": "an opponent rolls", "blue": "anyone rolls", "green": "you roll", "purple": "you roll"}


def mark(card: Card) -> str:
    return MARKS[card.colour] if isinstance(card, Establishment) else "⭐"


def numbers(card: Establishment) -> str:
    first, last = card.rolls[0], card.rolls[-1]
    return str(first) if first == last else f"{first}–{last}"


def effect(card: Card) -> str:
    """What the card does, in a sentence."""
    if isinstance(card, Establishment):
        condition = " (needs a Harbor)" if card.needs_harbor else ""
        return f"When {_WHEN[card.colour]} {listed(map(str, card.rolls), 'or')}, {_gain(card)}{condition}."
    return {
        "train_station": "Each turn, choose whether to roll one die or two.",
        "shopping_mall": "Each red card, Bakery, Convenience Store and Flower Shop of yours pays 1 more.",
        "harbor": "You may add 2 to a throw of 10 or more, and your boats and Sushi Bars work.",
        "airport": f"Whenever you build nothing on your turn, get {AIRPORT_PAYS} coins.",
        "amusement_park": "When your final throw is a double, take another turn.",
        "radio_tower": "Once a turn, you may throw your dice again before anything is paid.",
    }[card.id]


def _gain(card: Establishment) -> str:
    coins = counted(card.amount, "coin")
    if suppliers := card.per_icon or card.per_card:
        return f"get {coins} for each {_SUPPLIERS[suppliers]} of yours"
    return {
        "bank": f"get {coins} from the bank",
        "from_roller": f"they pay you {coins}",
        "from_each": f"every opponent pays you {coins}",
        "from_one": f"one opponent of your choice pays you {coins}",
        "publisher": f"every opponent pays you {coins} for each of their shops and restaurants",
        "tax": f"every opponent with {card.threshold} coins or more pays you half",
        "tuna": "get as many coins as a fresh throw of two dice shows",
        "swap": "you may swap a card with an opponent, but no purple one",
    }[card.effect]


def options(chosen: Options) -> tuple[str, str]:
    name = f"{'Harbor' if chosen.harbor else 'Base game'} with {'ten' if chosen.ten_piles else 'all'} piles"
    market = "The market changes as piles sell out." if chosen.ten_piles else "Every card is on sale from the start."
    return name, f"{'Six' if chosen.harbor else 'Four'} landmarks win. {market}"
