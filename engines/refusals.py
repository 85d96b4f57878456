"""Why what a player asked for cannot be done. A refusal changes nothing, and only that player sees it."""

from collections.abc import Sequence
from typing import Self

from engines.text import Text, sentences


class Refused(Exception):
    """Its arguments are sentences, as `Text` or `str`, that say why and what can be done instead."""

    def __str__(self) -> str:
        return sentences(*self.args)

    def followed_by(self, sentence: Text | str) -> Self:
        self.args = (*self.args, sentence)
        return self


class Illegal(Refused):
    """The rules of the game or of the table forbid it, as things stand."""


class Stale(Refused):
    """It answers something that has since changed or gone."""


class NotAllowed(Refused):
    """It is for somebody else to do."""


class NotUnderstood(Refused):
    """What was typed or tapped means nothing here."""


class Ambiguous(Refused):
    """What was typed could mean several things."""

    def __init__(self, question: Text | str, candidates: Sequence[object]) -> None:
        super().__init__(question)
        self.candidates = candidates


class TooFast(Refused):
    """The same would be done after a while."""


class Unavailable(Refused):
    """The bot cannot do it: it lacks a permission, has reached a limit, or cannot read what it stored."""
