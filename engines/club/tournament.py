"""A tournament as it stands now. Its rounds name entrants by their place in its list, which is fixed once it runs."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from engines.times import DAY

FEWEST, MOST = 4, 128
SIZES = (2, 3, 4)
USUAL_ROUNDS, MOST_ROUNDS = 3, 9
USUAL_ROUND_LIMIT = 10 * DAY
SIGN_UP_LASTS = 30 * DAY

Stage = Literal["sign_up", "running", "finished", "cancelled"]
Exit = Literal["withdrew", "removed", "away", "left"]
"""Whoever has `left` gave up their seat at a table, or had it taken."""


class Format(Struct, frozen=True):
    """What its organiser chooses."""

    name: str
    game: str
    options: Mapping[str, Any]
    time_limit: int | None
    size: int
    rounds: int = USUAL_ROUNDS
    """Before any final."""
    has_final: bool = False
    round_limit: int = USUAL_ROUND_LIMIT


class Entrant(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    """None once they have been forgotten."""
    name: str
    username: str
    joined_with: int
    """The id of the interaction with which they signed up. Their seats are known by it."""
    exit: Exit | None = None
    language: str | None = None
    """In which they signed up."""


class Score(Struct, frozen=True):
    """One entrant's, at one table."""

    points: float
    share: float
    """Of the table's score."""


class Match(Struct, frozen=True, omit_defaults=True):
    entrants: tuple[int, ...]
    """The first goes first."""
    table_id: int = 0
    scores: tuple[Score, ...] = ()
    """In the same order, once the game is over."""


class Round(Struct, frozen=True, omit_defaults=True):
    matches: tuple[Match, ...]
    bye: int | None = None
    is_final: bool = False
    began_at: float = 0

    @property
    def unfinished(self) -> list[Match]:
        return [match for match in self.matches if not match.scores]


class Tournament(Struct, frozen=True, kw_only=True):
    id: int
    guild_id: int
    channel_id: int
    format: Format
    language: str
    opened_at: float
    version: int = 0
    stage: Stage = "sign_up"
    entrants: tuple[Entrant, ...] = ()
    barred: tuple[int, ...] = ()
    """The users who were removed before it started."""
    rounds: tuple[Round, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.stage in ("sign_up", "running")

    @property
    def still_in(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.exit]

    @property
    def unfinished(self) -> list[Match]:
        return self.rounds[-1].unfinished if self.rounds else []

    @property
    def guests(self) -> set[int]:
        """Every user whom it names."""
        return {*self.barred, *(entrant.user_id for entrant in self.entrants if entrant.user_id)}

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)
