"""What the log keeps: one entry for each change to a table. Entries name seats, never people."""

from typing import Any, Literal

from msgspec import Struct

from engines.tables.table import Table

Cause = Literal["player", "routine", "order", "computer", "deadline"]

Happening = Literal[
    "opened", "joined", "stood_up", "computer_added", "computer_removed", "options_chosen", "piece_chosen",
    "started", "moved", "undone", "planned", "order_stopped",
    "pinged", "reminded", "reminded_privately", "nudged", "missed", "went_away", "came_back", "clocks_moved",
    "paused", "resumed", "all_away", "cut_off", "reconnected", "idle_warning", "moved_channel",
    "left", "invited", "invited_again",
    "invitation_dropped", "replaced", "forgotten", "voted", "vote_opposed", "vote_lapsed",
    "ended_by_player", "conceded", "ended_by_vote", "ended_by_moderator", "abandoned",
]  # fmt: skip

UNSEEN: frozenset[Happening] = frozenset({"planned", "reminded_privately", "cut_off", "reconnected", "forgotten"})
"""What the channel is never told."""


class Entry(Struct, frozen=True, omit_defaults=True):
    what: Happening
    at: float
    seat: int | None = None
    cause: Cause = "player"
    move: Any = None
    draws: tuple[tuple[int, int], ...] = ()
    """The sides and the outcome of each draw."""
    events: tuple[Any, ...] = ()
    state: Any = None
    """The game's state, where the entry changed it, so that no earlier position needs the rules again."""
    back_to: int | None = None
    """For an undo, the version whose state it restored."""
    pings: tuple[int, ...] = ()
    """The seats to notify when it is shown, if they are still waited for."""
    calls: tuple[int, ...] = ()
    """The seats to notify though nobody waits for them."""
    invites: tuple[int, ...] = ()
    """Which of the table's invitees to notify, by their place in its list."""


def unseen(at: float) -> Entry:
    """For a change that is nobody's news, such as a ping that is put off."""
    return Entry("planned", at)


class Change:
    """A table after one or more entries, not yet stored. They are stored together or not at all."""

    def __init__(self, table: Table, *entries: Entry) -> None:
        self.table = table
        self.entries = entries

    def then(self, other: "Change | None") -> "Change":
        """`other` was made from this one's table."""
        return Change(other.table, *self.entries, *other.entries) if other else self
