"""Names as people type them: `ranch`, `Wheat field`, `café`, `fruit & veg`."""

import difflib
import re
from collections.abc import Collection, Mapping
from enum import IntEnum
from typing import Generic, TypeVar

from msgspec import Struct

from engines.refusals import Ambiguous, NotUnderstood, Refused
from engines.text import Phrase, lazy, listed
from engines.text.language import understood
from engines.typed.spelling import joined, slips, stems, words

KeyT = TypeVar("KeyT")
Aliases = Mapping[KeyT, tuple[str, ...]]
"""What each thing may be called. The first name is the one that messages use."""


class Kind(Struct, frozen=True):
    """What to say when typed text names several things of one kind, or none."""

    which: Phrase
    """A question, with `{candidates}` in it."""
    unknown: Phrase


class Reading(Struct, Generic[KeyT], frozen=True):
    """What typed text may mean: one thing at least."""

    candidates: tuple[KeyT, ...]
    doubt: Refused | None = None
    """What to answer where the candidates cannot be offered. None if the text surely means the only one."""
    is_near_miss: bool = False
    """Whether it is a slip or two away from the only candidate, and as close to nothing else."""

    @property
    def sure(self) -> KeyT:
        """For a choice that cannot be taken back."""
        if self.doubt:
            raise self.doubt
        return self.candidates[0]

    @property
    def is_clear(self) -> bool:
        """Good enough where what was understood is shown, and can be taken back."""
        return self.is_near_miss or not self.doubt

    @property
    def clear(self) -> KeyT:
        return self.candidates[0] if self.is_clear else self.sure


class _Match(IntEnum):
    NONE = 0
    SCRAP = 1
    PART = 2
    BEGINNINGS = 3
    VARIANT = 4
    LETTERS = 5
    EXACT = 6


_SHORTEST_WORD = 4
"""With fewer letters, neither a part of a name nor a misspelling says much."""
_LONG_WORD = 8
_UNSPACED_WORD = re.compile("[ぁ-ー]*[一-龥][ぁ-ー一-龥]*|[ぁ-ー]{3,}")
"""Japanese has no spaces, so a word may begin anywhere in a name."""


def _match(typed: str, name: str) -> _Match:
    part, whole = joined(typed), joined(name)
    if typed == name:
        return _Match.EXACT
    if not part:
        return _Match.PART if typed.strip() and typed.strip() in name.strip("*") else _Match.NONE
    if part == whole:
        return _Match.LETTERS
    typed_stems, name_stems = stems(typed), stems(name)
    if typed_stems and "".join(typed_stems) == "".join(name_stems):
        return _Match.VARIANT
    if all(any(word.startswith(start) for word in words(name)) for start in words(typed)):
        return _Match.BEGINNINGS
    if typed_stems and set(typed_stems) <= set(name_stems):
        return _Match.BEGINNINGS
    if typed_stems and all(_UNSPACED_WORD.fullmatch(stem) and stem in whole for stem in typed_stems):
        return _Match.BEGINNINGS
    if part in whole:
        return _Match.PART if len(part) >= _SHORTEST_WORD else _Match.SCRAP
    return _Match.NONE


def _ranks(typed: str, names: Aliases[KeyT]) -> dict[KeyT, _Match]:
    return {key: max(_match(typed, name) for name in called) for key, called in names.items()}


def _near_misses(typed: str, names: Aliases[KeyT]) -> list[KeyT]:
    """Those of which the name, or one of its words, is the fewest slips away."""
    letters = joined(typed)
    if len(letters) < _SHORTEST_WORD:
        return []
    most = 1 if len(letters) < _LONG_WORD else 2
    counts = {
        key: min(
            (slips(letters, form, most), form != joined(name))
            for name in called
            for form in (joined(name), *words(name))
        )
        for key, called in names.items()
    }
    fewest = min(counts.values())
    return [key for key in names if counts[key] == fewest and fewest[0] <= most]


def matching(typed: str, names: Aliases[KeyT]) -> list[KeyT]:
    """All that half-typed text could become, likeliest first."""
    if not (typed.strip() and names):
        return list(names)
    ranks = _ranks(typed, names)
    return sorted((key for key in names if ranks[key]), key=lambda key: -ranks[key]) or _near_misses(typed, names)


def read(typed: str, names: Aliases[KeyT], kind: Kind, likely: Collection[KeyT] = ()) -> Reading[KeyT]:
    """Of several things that fit equally well, only the `likely` ones count, if any is.

    A refusal never repeats the text, which may be anything.
    """
    ranks = _ranks(typed, names)
    if max(ranks.values()) < _Match.LETTERS:
        # A Discord app may send a suggestion's whole label, `Ranch · 1 coin`, instead of its value.
        typed = typed.partition(" · ")[0]
        ranks = _ranks(typed, names)
    best = max(ranks.values())
    found = [key for key in names if ranks[key] == best] if best else _near_misses(typed, names)
    is_near_miss = not best and len(found) == 1
    found = [key for key in found if key in likely] or found or _resembling(typed, names)
    if len(found) > 1:
        return among({key: names[key][0] for key in found}, kind)
    if not found:
        choices = listed((names[key][0] for key in likely or names), "or")
        raise NotUnderstood(kind.unknown.lazy(), lazy("Choose {choices}.", choices=choices))
    doubt = NotUnderstood(kind.unknown.lazy(), lazy("Did you mean {name}?", name=names[found[0]][0]))
    return Reading(tuple(found), None if best > _Match.SCRAP else doubt, is_near_miss)


def among(found: Mapping[KeyT, str], kind: Kind) -> Reading[KeyT]:
    """Of text that fits all of these equally well, each with the name that messages use."""
    question = kind.which.lazy(candidates=listed(found.values(), "or"))
    return Reading(tuple(found), Ambiguous(question, list(found)) if len(found) > 1 else None)


def _resembling(typed: str, names: Aliases[KeyT]) -> list[KeyT]:
    spellings = {joined(name): key for key, called in names.items() for name in called if joined(name)}
    return [spellings[close] for close in difflib.get_close_matches(joined(typed), spellings, n=1, cutoff=0.7)]


def find(typed: str, names: Aliases[KeyT], kind: Kind, likely: Collection[KeyT] = ()) -> KeyT:
    """The one thing that the text surely names."""
    return read(typed, names, kind, likely).sure


def as_understood(marked: str) -> tuple[str, ...]:
    """A thing's name in the language in force, in the table's, and in English."""
    return tuple(language.catalogue.gettext(marked) for language in understood())
