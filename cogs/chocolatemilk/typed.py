"""Drinks, colours and shapes, as people type them."""

from engines.chocolatemilk.components import ATTRIBUTES, DRINKS
from engines.chocolatemilk.names import NAMES
from engines.text import Phrase
from engines.typed.names import Kind, find, in_both_languages

_DRINK = Kind(Phrase("Which drink do you mean: {candidates}?"), Phrase("There is no drink of that name."))
_ATTRIBUTE = Kind(
    Phrase("Which colour or shape do you mean: {candidates}?"), Phrase("There is no colour or shape of that name.")
)


def drink(typed: str, likely: list[str]) -> str:
    names = {key: (*in_both_languages(NAMES[key]), f"{shape} {colour}") for key, (colour, shape) in DRINKS.items()}
    return find(typed, names, _DRINK, likely)


def attribute(typed: str) -> str:
    return find(typed, {key: in_both_languages(NAMES[key]) for key in ATTRIBUTES}, _ATTRIBUTE)
