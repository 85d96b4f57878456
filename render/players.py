"""Players as pictures show them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice

from msgspec import Struct

from render.drawing.fonts import can_draw, length, shortened

_LONGEST_NAME = 32
_EMOJI_PARTS = ("So", "Cf", "Cc", "Me", "Co", "Cs", "Cn")  # not shown
_SKIN_TONES = "🏻🏼🏽🏾🏿"
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"), " ")
"""Letters and symbols that show as nothing."""
_BOXED_LETTER = re.compile(r"(?:NEGATIVE (?:SQUARED|CIRCLED)|SQUARED) LATIN CAPITAL LETTER (\w)")
_TWINS = str.maketrans(  # not shown
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον01|",
    "ABESIJKMHOPCTYXaesijopcyxdhABEZHIKMNOPTYXovOll",
)
"""Cyrillic and Greek letters, and other signs, that look like Latin letters."""
_UNSEEN = ("VARIATION SELECTOR", "COMBINING GRAPHEME JOINER")  # not shown
_NORMALISED = re.compile("[^\u0e33\u3131-\u318e]+")
"""All but Thai's ำ and Korean's lone letters, which NFKC would take apart or run together."""
_NEEDED_JOINER = re.compile("(?<=[\u0600-\u06ff\u0900-\u097f])[\u200c\u200d]")
"""Persian and Devanagari are spelt with them."""
_NO_INITIAL = re.compile("[\u0640\u0e30-\u0e46ー]")
"""Thai's vowels, and strokes that only lengthen."""
_MOST_MARKS = 3
_NUMBERED = 2
_SAMPLE_SIZE = 24
_NARROWEST_NAME = 4.5
"""The least room that a board has for a person's name, in multiples of its font's size."""


class Player(Struct, frozen=True):
    name: str
    """Text that the fonts can draw."""
    is_computer: bool = False
    piece: int = 0


def without_blanks(name: str) -> str:
    """On one line, and empty if nothing of it would show."""
    tidy = " ".join(name.translate(_BLANKS).split())
    return tidy if any(unicodedata.category(character)[0] not in "CMZ" for character in tidy) else ""  # not shown


def drawable(name: str, username: str, longest: int = _LONGEST_NAME) -> str:
    """The display name without its emoji, or the username if no font can draw what is left."""
    normal = _NORMALISED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), name[:longest])
    kept = (
        character
        for index, character in enumerate(map(_unboxed, normal))
        if not _is_emoji_part(character) or _NEEDED_JOINER.match(normal, index)
    )
    plain = without_blanks("".join(_with_few_marks(kept)))
    return plain if plain and all(map(can_draw, plain)) else username


def _with_few_marks(characters: Iterable[str]) -> Iterator[str]:
    """A tall stack of them would reach over the rest of the picture."""
    for is_mark, run in groupby(characters, lambda character: unicodedata.category(character) == "Mn"):
        yield from islice(run, _MOST_MARKS if is_mark else None)


def _is_emoji_part(character: str) -> bool:
    is_selector = unicodedata.name(character, "").startswith(_UNSEEN)
    return is_selector or unicodedata.category(character) in _EMOJI_PARTS or character in _SKIN_TONES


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


def headline(sentence: Callable[..., str], player: Player, width: float, size: int) -> str:
    """`sentence` takes a `name`, which is cut to fit. Beside many other words it keeps its least room."""
    room = max(width - length(sentence(name=""), size, "Black"), _NARROWEST_NAME * size)
    return sentence(name=shortened(player.name, room, size, "Black"))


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


def possible_initials(name: str) -> list[str]:
    return [character for character in name.upper() if character.isalnum() and not _NO_INITIAL.match(character)]


def initials(players: Sequence[Player]) -> list[str]:
    """A different letter for each seat: from its name if one is free, and otherwise a digit."""
    letters: list[str] = []
    for player in players:
        choices = [*possible_initials(player.name), *"123456789"]
        letters.append(next(choice for choice in choices if choice not in letters))
    return letters
