"""The rules and the cards, in our own words."""

from engines.machikoro.cards import AIRPORT_PAYS, CARDS, Card, Establishment
from engines.machikoro.state import Options
from engines.text import N_, Phrase, _, listed, ngettext, sentences, translated

PITCH = N_("Roll the dice, grow a town, and be the first to build all of your landmarks.")
CREDIT = N_("Machi Koro and its Harbor expansion were designed by Masao Suganuma.")

RULES = (
    (
        N_("The aim"),
        N_(
            "You begin with a Wheat Field, a Bakery and 3 coins. Whoever first owns all four landmarks wins: "
            "Train Station (4 coins), Shopping Mall (10), Amusement Park (16) and Radio Tower (22)."
        ),
    ),
    (
        N_("1. Roll"),
        N_("Throw one die. Once you have a Train Station you may throw two, and only their total counts."),
    ),
    (
        N_("2. Collect"),
        N_(
            "Every card that shows the total pays, copy by copy, in this order:\n"
            "🟥 Red: the roller pays its owner, out of the coins they had before the throw. Owners are paid "
            "backwards through the turn order, and what the roller cannot pay is forgiven.\n"
            "🟦 Blue: the bank pays its owner, whoever rolled.\n"
            "🟩 Green: the bank pays its owner, if they rolled.\n"
            "🟪 Purple: its owner takes from the others, if they rolled."
        ),
    ),
    (
        N_("3. Build"),
        N_(
            "Buy one card from the market, or one landmark, or pass. Have as many copies as you like, "
            "except of purple cards: one of each. An empty pile stays empty."
        ),
    ),
    (
        N_("Landmarks"),
        N_(
            "Train Station: a choice of one die or two.\n"
            "Shopping Mall: 1 more from each red card, Bakery, Convenience Store and Flower Shop.\n"
            "Amusement Park: a double earns another turn.\n"
            "Radio Tower: one reroll a turn, before anything is paid."
        ),
    ),
    (
        N_("Harbor"),
        N_(
            "The expansion seats five, adds ten establishments, and needs two more landmarks for the win.\n"
            "Harbor (2): add 2 to a throw of 10 or more if you like; your boats and Sushi Bars work only with it.\n"
            "Airport (30): 10 coins whenever you build nothing.\n"
            "Everyone also has a City Hall, which gives you 1 coin if you have none when it is time to build."
        ),
    ),
    (
        N_("Ten piles"),
        N_(
            "Only ten kinds of card are on sale at a time. When one sells out, cards are dealt from a shuffled deck "
            "until there are ten again. A purple card that every player owns leaves the game."
        ),
    ),
    (N_("Looking things up"), N_("`/machikoro card` explains any card, and `/machikoro board` shows the position.")),
)

MARKS = {"red": "🟥", "blue": "🟦", "green": "🟩", "purple": "🟪"}


def card_name(card: str) -> str:
    return translated(CARDS[card].name)


def mark(card: Card) -> str:
    return MARKS[card.colour] if isinstance(card, Establishment) else "⭐"


def numbers(card: Establishment) -> str:
    first, last = card.rolls[0], card.rolls[-1]
    return str(first) if first == last else f"{first}–{last}"


def coins(count: int) -> str:
    return ngettext("{n} coin", "{n} coins", count)


def effect(card: Card) -> str:
    """What the card does, in a sentence."""
    if isinstance(card, Establishment):
        rolls = listed(card.rolls, "or")
        return _per_supplier(card, rolls) if card.per_icon or card.per_card else _income(card, rolls)
    return {
        "train_station": _("Each turn, choose whether to roll one die or two."),
        "shopping_mall": _("Each red card, Bakery, Convenience Store and Flower Shop of yours pays 1 more."),
        "harbor": _("You may add 2 to a throw of 10 or more, and your boats and Sushi Bars work."),
        "airport": _("Whenever you build nothing on your turn, get {coins}.", coins=coins(AIRPORT_PAYS)),
        "amusement_park": _("When your final throw is a double, take another turn."),
        "radio_tower": _("Once a turn, you may throw your dice again before anything is paid."),
    }[card.id]


def _per_supplier(card: Establishment, rolls: str) -> str:
    sentence = {
        "cow": Phrase("When you roll {rolls}, get {coins} for each Ranch of yours."),
        "gear": Phrase("When you roll {rolls}, get {coins} for each Forest and Mine of yours."),
        "wheat": Phrase("When you roll {rolls}, get {coins} for each Wheat Field and Orchard of yours."),
        "cup": Phrase("When you roll {rolls}, get {coins} for each red card of yours."),
        "flower_orchard": Phrase("When you roll {rolls}, get {coins} for each Flower Orchard of yours."),
    }[card.per_icon or card.per_card or ""]
    return sentence(rolls=rolls, coins=coins(card.amount))


def _income(card: Establishment, rolls: str) -> str:
    if card.needs_harbor:
        sentence = {
            "bank": Phrase("When anyone rolls {rolls}, get {coins} from the bank (needs a Harbor)."),
            "from_roller": Phrase("When an opponent rolls {rolls}, they pay you {coins} (needs a Harbor)."),
            "tuna": Phrase(
                "When anyone rolls {rolls}, get as many coins as a fresh throw of two dice shows (needs a Harbor)."
            ),
        }[card.effect]
    elif card.colour == "blue":
        sentence = Phrase("When anyone rolls {rolls}, get {coins} from the bank.")
    else:
        sentence = {
            "bank": Phrase("When you roll {rolls}, get {coins} from the bank."),
            "from_roller": Phrase("When an opponent rolls {rolls}, they pay you {coins}."),
            "from_each": Phrase("When you roll {rolls}, every opponent pays you {coins}."),
            "from_one": Phrase("When you roll {rolls}, one opponent of your choice pays you {coins}."),
            "publisher": Phrase(
                "When you roll {rolls}, every opponent pays you {coins} for each of their shops and restaurants."
            ),
            "tax": Phrase("When you roll {rolls}, every opponent with {threshold} or more pays you half."),
            "swap": Phrase("When you roll {rolls}, you may swap a card with an opponent, but no purple one."),
        }[card.effect]
    return sentence(rolls=rolls, coins=coins(card.amount), threshold=coins(card.threshold))


def options(chosen: Options) -> tuple[str, str]:
    if chosen.harbor:
        name = _("Harbor with ten piles") if chosen.ten_piles else _("Harbor with all piles")
    else:
        name = _("Base game with ten piles") if chosen.ten_piles else _("Base game with all piles")
    return name, sentences(
        _("Six landmarks win.") if chosen.harbor else _("Four landmarks win."),
        _("The market changes as piles sell out.") if chosen.ten_piles else _("Every card is on sale from the start."),
    )
