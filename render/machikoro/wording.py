"""The cards, in our own words."""

from babel.numbers import format_decimal

from engines.machikoro.cards import AIRPORT_PAYS, CARDS, Card, Establishment
from engines.machikoro.state import Copy, Options, Town
from engines.text import N_, Phrase, _, listed, ngettext, pgettext, sentences, translated
from engines.text.language import in_force

PITCH = N_("Roll the dice, grow a town, and be the first to build all of your landmarks.")
CREDIT = N_("Machi Koro and its expansions were designed by Masao Suganuma.")

MARKS = {"red": "🟥", "blue": "🟦", "green": "🟩", "purple": "🟪"}
_FACES = 6
_ON_THEIR_DICE = ("red", "blue")

_BY_EFFECT = {
    "bank": Phrase("When you roll {rolls}, get {coins} from the bank."),
    "from_roller": Phrase("When an opponent rolls {rolls}, they pay you {coins}."),
    "from_each": Phrase("When you roll {rolls}, every opponent pays you {coins}."),
    "to_bank": Phrase("Get {advance} when you build it. When you roll {rolls}, pay the bank {coins}."),
    "share": Phrase("When you roll {rolls}, all players' coins are shared out evenly, rounded up."),
    "from_one": Phrase("When you roll {rolls}, one opponent of your choice pays you {coins}."),
    "swap": Phrase("When you roll {rolls}, you may swap a card with an opponent, but no purple one."),
    "demolish": Phrase("When you roll {rolls}, you must pull down one of your landmarks, for {coins}."),
    "give": Phrase("When you roll {rolls}, you must give an opponent a card that is not purple, for {coins}."),
    "renovate": Phrase(
        "When you roll {rolls}, close all copies of a card. Opponents pay you {coins} for each of theirs."
    ),
}
_ON_ANY_THROW = Phrase("When anyone rolls {rolls}, get {coins} from the bank.")
_BY_CARD = {
    "cheese_factory": Phrase("When you roll {rolls}, get {coins} for each Ranch of yours."),
    "furniture_factory": Phrase("When you roll {rolls}, get {coins} for each Forest and Mine of yours."),
    "fruit_and_vegetable_market": Phrase(
        "When you roll {rolls}, get {coins} for each Field, Orchard and Vineyard of yours."
    ),
    "food_warehouse": Phrase("When you roll {rolls}, get {coins} for each red card of yours."),
    "flower_shop": Phrase("When you roll {rolls}, get {coins} for each Flower Orchard of yours."),
    "sushi_bar": Phrase("When an opponent rolls {rolls}, they pay you {coins} (needs a Harbor)."),
    "mackerel_boat": Phrase("When anyone rolls {rolls}, get {coins} from the bank (needs a Harbor)."),
    "tuna_boat": Phrase("When anyone rolls {rolls}, get what a fresh throw of two dice shows (needs a Harbor)."),
    "publisher": Phrase(
        "When you roll {rolls}, every opponent pays you {coins} for each of their shops and restaurants."
    ),
    "tax_office": Phrase("When you roll {rolls}, every opponent with {threshold} or more pays you half."),
    "general_store": Phrase("When you roll {rolls}, get {coins} if you have fewer than {landmarks} landmarks."),
    "corn_field": Phrase("When anyone rolls {rolls}, get {coins} if you have fewer than {landmarks} landmarks."),
    "french_restaurant": Phrase(
        "When an opponent with {landmarks} landmarks or more rolls {rolls}, they pay you {coins}."
    ),
    "members_only_club": Phrase(
        "When an opponent with {landmarks} landmarks or more rolls {rolls}, they pay you all their coins."
    ),
    "winery": Phrase(
        "When you roll {rolls}, get {coins} for each Vineyard of yours. Then it closes until your next {rolls}."
    ),
    "soda_bottling_plant": Phrase("When you roll {rolls}, get {coins} for each red card in all the towns."),
    "tech_startup": Phrase(
        "Put 1 coin on it each turn, if you like. When you roll {rolls}, every opponent pays you that sum."
    ),
}
"""Those with a condition or a count of their own. A menu shows 100 characters."""
_GISTS = {
    "harbor": Phrase("boats work; a 10+ may add 2"),
    "train_station": Phrase("roll two dice"),
    "shopping_mall": Phrase("shops and red cards pay +1"),
    "amusement_park": Phrase("doubles go again"),
    "radio_tower": Phrase("a reroll each turn"),
    "airport": Phrase("+10 for passing"),
}

CITY_HALL = "city_hall"
CITY_HALL_NAME = N_("City Hall")
CITY_HALL_EFFECT = Phrase(
    "With Harbor, everybody has one from the start. It gives you 1 coin if you have none when it is time to build."
)


def card_name(card: str) -> str:
    return translated(CITY_HALL_NAME if card == CITY_HALL else CARDS[card].name)


def priced(card: str) -> str:
    return f"{card_name(card)} · {coins(CARDS[card].cost)}"


def gist(landmark: str) -> str:
    """What it does, in as few words as a button has room for."""
    return _GISTS[landmark]()


def tenths(mean: float) -> str:
    """`+1.5` or `-0.3`."""
    return format_decimal(round(mean, 1) or 0, "+0.0;-0.0", in_force().locale)


def mark(card: Card) -> str:
    return MARKS[card.colour] if isinstance(card, Establishment) else "⭐"


def numbers(card: Establishment) -> str:
    first, last = card.rolls[0], card.rolls[-1]
    return str(first) if first == last else f"{first}–{last}"


def coins(count: int) -> str:
    return ngettext("{n} coin", "{n} coins", count)


def a_round(mean: float) -> str:
    return _("{coins} a round", coins=tenths(mean))


def prospect(town: Town, card: Establishment, added: float) -> str:
    """What a card would add to a town's mean income, or why it would add nothing."""
    if round(added, 1):
        return a_round(added)
    if card.needs_harbor and "harbor" not in town.landmarks:
        return _("needs a Harbor")
    lacks_dice = card.colour in _ON_THEIR_DICE or "train_station" not in town.landmarks
    if added or card.rolls[0] <= _FACES or not lacks_dice:
        return a_round(added)
    return _("once rivals roll two dice") if card.colour == "red" else _("needs two dice")


def effect(card: Card) -> str:
    """What the card does, in a sentence."""
    if isinstance(card, Establishment):
        rolls = listed(card.rolls, "or")
        return _sentence(card)(rolls=rolls, coins=coins(card.amount), **_conditions(card))
    return {
        "train_station": _("Each turn, choose whether to roll one die or two."),
        "shopping_mall": _(
            "Your red cards, Bakeries, Flower Shops, and Convenience and General Stores pay 1 more each."
        ),
        "harbor": _("You may add 2 to a throw of 10 or more, and your boats and Sushi Bars work."),
        "airport": _("Whenever you build nothing on your turn, get {coins}.", coins=coins(AIRPORT_PAYS)),
        "amusement_park": _("When your final throw is a double, take another turn."),
        "radio_tower": _("Once a turn, you may throw your dice again before anything is paid."),
    }[card.id]


def _sentence(card: Establishment) -> Phrase:
    return _BY_CARD.get(card.id) or (_ON_ANY_THROW if card.colour == "blue" else _BY_EFFECT[card.effect])


def _conditions(card: Establishment) -> dict[str, int | str]:
    landmarks = card.landmarks_below or card.payers_landmarks
    return {"threshold": coins(card.threshold), "advance": coins(card.advance), "landmarks": landmarks}


def copy_name(copy: Copy) -> str:
    return _("{card} (closed)", card=card_name(copy.card)) if copy.closed else card_name(copy.card)


def options(chosen: Options) -> tuple[str, str]:
    game = {
        (False, False): _("Base game"),
        (True, False): pgettext("the expansion", "Harbor"),
        (False, True): _("Millionaire's Row"),
        (True, True): _("Both expansions"),
    }[chosen.harbor, chosen.millionaire]
    name = _("{game} with ten piles", game=game) if chosen.ten_piles else _("{game} with all piles", game=game)
    return name, sentences(
        _("Six landmarks win.") if chosen.harbor else _("Four landmarks win."),
        _("The market changes as piles sell out.") if chosen.ten_piles else _("Every card is on sale from the start."),
    )
