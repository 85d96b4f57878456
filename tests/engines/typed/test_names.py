import pytest

from engines.machikoro.cards import CARDS
from engines.refusals import Refused
from engines.text import Phrase
from engines.typed.names import Kind, find, matching

NAMES = {card.id: (card.name,) for card in CARDS.values()}
CARD = Kind(Phrase("Which card do you mean: {candidates}?"), Phrase("There is no card of that name."))


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("ranch", "ranch"),
        (" Wheat field ", "wheat_field"),
        ("wheatfield", "wheat_field"),
        ("wheat_field", "wheat_field"),
        ("CAFÉ", "cafe"),
        ("fruit & veg", "fruit_and_vegetable_market"),
        ("tv", "tv_station"),
        ("mall", "shopping_mall"),
    ],
)
def test_names_are_taken_as_people_type_them(typed, card):
    assert find(typed, NAMES, CARD) == card


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("factory", "Which card do you mean: Cheese Factory or Furniture Factory"),
        ("bakrey", "Did you mean Bakery"),
        ("zzz", "no card of that name. Choose Wheat Field, "),
        ("***", "no card of that name"),
    ],
)
def test_an_unclear_name_gets_the_candidates(typed, reason):
    with pytest.raises(Refused, match=reason):
        find(typed, NAMES, CARD)


def test_a_whole_name_beats_a_longer_one_that_it_begins():
    assert find("al", {0: ("Alice",), 1: ("Al",)}, CARD) == 1


def test_nothing_typed_matches_everything():
    assert matching("", NAMES) == list(NAMES)
