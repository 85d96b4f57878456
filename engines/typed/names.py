"""Names as people type them: `ranch`, `Wheat field`, `café`, `fruit & veg`."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec import Struct

from engines.refusals import Ambiguous, NotUnderstood
from engines.text import Phrase, lazy, listed, translated

KeyT = TypeVar("KeyT")
Aliases = Mapping[KeyT, tuple[str, ...]]
"""What each thing may be called. The first name is the one that messages use."""


class Kind(Struct, frozen=True):
    """What to say when typed text names several things of one kind, or none."""

    which: Phrase
    """A question, with `{candidates}` in it."""
    unknown: Phrase


def _words(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.casefold().replace("&", " and "))


def _joined(text: str) -> str:
    return "".join(_words(text))


def _closeness(typed: str, name: str) -> int:
    """3 for the name itself, 2 for the beginnings of its words, 1 for any part of it, else 0."""
    part, whole = _joined(typed), _joined(name)
    if typed == name or (part and part == whole):
        return 3
    if not part:
        return 0
    if all(any(word.startswith(start) for word in _words(name)) for start in _words(typed)):
        return 2
    return int(part in whole)


def _ranks(typed: str, names: Aliases[KeyT]) -> dict[KeyT, int]:
    return {key: max(_closeness(typed, name) for name in called) for key, called in names.items()}


def matching(typed: str, names: Aliases[KeyT]) -> list[KeyT]:
    """All that half-typed text could become, likeliest first."""
    ranks = _ranks(typed, names)
    return sorted((key for key in names if ranks[key] or not typed.strip()), key=lambda key: -ranks[key])


def find(typed: str, names: Aliases[KeyT], kind: Kind, likely: Collection[KeyT] = ()) -> KeyT:
    """The one thing that the text names. Of several, it is the only `likely` one.

    The refusal never repeats the text, which may be anything.
    """
    # A Discord app may send a suggestion's whole label, `Ranch · 1 coin`, instead of its value.
    typed = typed.partition(" · ")[0]
    ranks = _ranks(typed, names)
    best = max(ranks.values())
    found = [key for key in names if best and ranks[key] == best]
    found = [key for key in found if key in likely] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise Ambiguous(kind.which.lazy(candidates=listed((names[key][0] for key in found), "or")), found)
    spellings = {_joined(name): called[0] for called in names.values() for name in called}
    if close := difflib.get_close_matches(_joined(typed), spellings, n=1, cutoff=0.7):
        raise NotUnderstood(kind.unknown.lazy(), lazy("Did you mean {name}?", name=spellings[close[0]]))
    choices = listed((names[key][0] for key in likely or names), "or")
    raise NotUnderstood(kind.unknown.lazy(), lazy("Choose {choices}.", choices=choices))


def in_both_languages(marked: str) -> tuple[str, ...]:
    """A thing's name in the language in force, and in English."""
    return translated(marked), marked
