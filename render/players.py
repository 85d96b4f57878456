"""Players as pictures show them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from render.drawing.fonts import can_draw

_LONGEST_NAME = 32
_EMOJI_PARTS = ("So", "Cf", "Cc", "Me", "Co", "Cs", "Cn")  # not shown
_EMOJI_MODIFIERS = "\ufe0e\ufe0f🏻🏼🏽🏾🏿"


class Player(Struct, frozen=True):
    name: str
    """Text that the font can draw."""
    is_computer: bool = False
    piece: int = 0


def drawable(name: str, username: str) -> str:
    """The display name without its emoji, or the username if the font cannot draw what is left."""
    kept = (
        character
        for character in unicodedata.normalize("NFKC", name[:_LONGEST_NAME])
        if unicodedata.category(character) not in _EMOJI_PARTS and character not in _EMOJI_MODIFIERS
    )
    plain = " ".join("".join(kept).split())
    return plain if plain and all(map(can_draw, plain)) else username


def told_apart(names: Sequence[str], usernames: Sequence[str]) -> list[str]:
    """Players who share a name go by their usernames."""
    counts = Counter(name.casefold() for name in names)
    return [name if counts[name.casefold()] == 1 else other for name, other in zip(names, usernames, strict=True)]


def initials(players: Sequence[Player]) -> list[str]:
    """A different letter for each seat: from its name if one is free, and otherwise a digit."""
    letters: list[str] = []
    for player in players:
        choices = [character for character in player.name.upper() if character.isalnum()] + list("123456789")
        letters.append(next(choice for choice in choices if choice not in letters))
    return letters
