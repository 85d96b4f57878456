"""What the log keeps: one entry for each change to a table. Entries name seats, never people."""

from typing import Any, Literal

from msgspec import Struct

from engines.tables.table import Table

Cause = Literal["player", "routine", "computer"]

Happening = Literal[
    "opened",
    "joined",
    "stood_up",
    "computer_added",
    "computer_removed",
    "options_chosen",
    "piece_chosen",
    "started",
    "moved",
    "left",
    "voted",
    "vote_opposed",
    "vote_lapsed",
    "ended_by_player",
    "ended_by_vote",
    "ended_by_moderator",
    "abandoned",
]


class Entry(Struct, frozen=True, omit_defaults=True):
    what: Happening
    at: float
    seat: int | None = None
    cause: Cause = "player"
    move: Any = None
    draws: tuple[tuple[int, int], ...] = ()
    """The sides and the outcome of each draw."""
    events: tuple[Any, ...] = ()
    pings: tuple[int, ...] = ()
    """The seats to notify when it is shown."""
    state: Any = None
    """The game's state after the start or a move, so that no earlier position needs the rules again."""


class Change:
    """A table after one or more entries, not yet stored. They are stored together or not at all."""

    def __init__(self, table: Table, *entries: Entry) -> None:
        self.table = table
        self.entries = entries
