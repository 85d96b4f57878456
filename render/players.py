"""Players as pictures show them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec import Struct

from render.drawing.fonts import can_draw, shortened

_LONGEST_NAME = 32
_EMOJI_PARTS = ("So", "Cf", "Cc", "Me", "Co", "Cs", "Cn")  # not shown
_EMOJI_MODIFIERS = "\ufe0e\ufe0f🏻🏼🏽🏾🏿"
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"), " ")
"""Letters and symbols that show as nothing."""
_BOXED_LETTER = re.compile(r"(?:NEGATIVE (?:SQUARED|CIRCLED)|SQUARED) LATIN CAPITAL LETTER (\w)")
_TWINS = str.maketrans(  # not shown
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον01|",
    "ABESIJKMHOPCTYXaesijopcyxdhABEZHIKMNOPTYXovOll",
)
"""Cyrillic and Greek letters, and other signs, that look like Latin letters."""
_UNSEEN = ("VARIATION SELECTOR", "COMBINING GRAPHEME JOINER")  # not shown
_NUMBERED = 2
_SAMPLE_SIZE = 24
_NARROWEST_NAME = 4.5
"""The least room that a board has for a person's name, in multiples of its font's size."""


class Player(Struct, frozen=True):
    name: str
    """Text that the font can draw."""
    is_computer: bool = False
    piece: int = 0


def without_blanks(name: str) -> str:
    """On one line, and empty if nothing of it would show."""
    tidy = " ".join(name.translate(_BLANKS).split())
    return tidy if any(unicodedata.category(character)[0] not in "CMZ" for character in tidy) else ""  # not shown


def drawable(name: str, username: str, longest: int = _LONGEST_NAME) -> str:
    """The display name without its emoji, or the username if the font cannot draw what is left."""
    kept = (
        character
        for character in map(_unboxed, unicodedata.normalize("NFKC", name[:longest]))
        if unicodedata.category(character) not in _EMOJI_PARTS and character not in _EMOJI_MODIFIERS
    )
    plain = without_blanks("".join(kept))
    return plain if plain and all(map(can_draw, plain)) else username


def _unboxed(character: str) -> str:
    boxed = _BOXED_LETTER.fullmatch(unicodedata.name(character, ""))
    return boxed[1] if boxed else character


@lru_cache(maxsize=1024)
def appearance(name: str) -> str:
    """The same for names that a reader would take for one another."""
    letters = unicodedata.normalize("NFKC", name).translate(_TWINS)
    seen = (c for c in letters if unicodedata.category(c) != "Cf" and not unicodedata.name(c, "").startswith(_UNSEEN))
    # A capital I looks like a small l, and is the same letter as a small i.
    return without_blanks("".join(seen)).casefold().replace("i", "l")


def appearance_on_a_board(name: str) -> str:
    """Where a long name is cut short."""
    return appearance(shortened(name, _NARROWEST_NAME * _SAMPLE_SIZE, _SAMPLE_SIZE))


def told_apart(names: Sequence[str], usernames: Sequence[str], looks: Callable[[str], str] = appearance) -> list[str]:
    """Players whose names look alike go by their usernames; if those do too, their seats' numbers come first."""
    choices = [
        (name, username, f"({number}) {username}")
        for number, (name, username) in enumerate(zip(names, usernames, strict=True), start=1)
    ]
    steps = [0] * len(choices)
    while True:
        shown = [each[step] for each, step in zip(choices, steps, strict=True)]
        seen = list(map(looks, shown))
        alike = [seat for seat, look in enumerate(seen) if seen.count(look) > 1]
        lowest = min((steps[seat] for seat in alike), default=_NUMBERED)
        if lowest == _NUMBERED:
            return shown
        for seat in alike:
            steps[seat] += steps[seat] == lowest


def initials(players: Sequence[Player]) -> list[str]:
    """A different letter for each seat: from its name if one is free, and otherwise a digit."""
    letters: list[str] = []
    for player in players:
        choices = [character for character in player.name.upper() if character.isalnum()] + list("123456789")
        letters.append(next(choice for choice in choices if choice not in letters))
    return letters
