"""What the log keeps: one entry for each change to a table. Entries name seats, never people."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, Literal

from msgspec import Struct
from typing_extensions import TypeVar

from engines.game import AnyState, Event, Move

StateT = TypeVar("StateT", default=AnyState)
MoveT = TypeVar("MoveT", default=Move)
EventT = TypeVar("EventT", default=Event)

Cause = Literal["player", "routine", "order", "computer", "deadline"]
Draws = tuple[tuple[int, int], ...]
"""The sides and the outcome of each draw."""

TableNews = Literal[
    "opened", "joined", "stood_up", "computer_added", "computer_removed", "options_chosen", "piece_chosen",
    "planned", "clocks_moved", "paused", "resumed", "all_away", "cut_off", "reconnected", "idle_warning",
    "moved_channel", "invitation_dropped", "forgotten", "vote_lapsed", "restored", "filled",
    "ended_by_vote", "ended_by_moderator", "abandoned",
    "seats_reserved", "taken_out", "nudged_by_moderator", "paused_by_moderator", "housed", "rehoused", "overtime",
    "cut_short",
    "released",
]  # fmt: skip
SeatNews = Literal[
    "order_stopped", "pinged", "reminded", "reminded_privately", "nudged", "missed", "went_away", "came_back",
    "paused", "resumed", "moved_channel", "left", "invited", "invited_again", "voted", "vote_opposed",
    "ended_by_player", "conceded", "halted", "carried_on", "holiday", "voted_out", "undelivered", "removed",
]  # fmt: skip
Notice = Literal["offer", "vote", "resumed", "missed", "went_away", "full", "closing", "ended", "started"]
"""What a person can be pinged for besides their turn."""

UNSEEN = frozenset[TableNews | SeatNews]({"planned", "reminded_privately", "cut_off", "reconnected", "forgotten"})
"""What the channel is never told."""


class _Logged(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Any entry can be the last of its change, which says whom to notify."""

    pings: tuple[int, ...] = ()
    """The seats to notify when it is shown, if they are still waited for."""
    calls: tuple[int, ...] = ()
    """The seats to notify though nobody waits for them."""
    notices: tuple[tuple[int, Notice], ...] = ()
    """What each of those is notified of."""
    dms: tuple[int, ...] = ()
    """The seats whose turn ping goes by DM instead."""
    invites: tuple[int, ...] = ()
    """Which of the table's invitees to notify, by their place in its list."""


class TableNote(_Logged, frozen=True):
    what: TableNews
    at: float


class SeatNote(_Logged, frozen=True):
    what: SeatNews
    at: float
    seat: int


class _Position(_Logged, Generic[StateT], frozen=True, tag_field="what"):
    """It keeps the game's state, so that no earlier position needs the rules again."""

    at: float
    seat: int
    state: StateT


class Started(_Position[StateT], Generic[StateT, MoveT, EventT], frozen=True, tag="started"):
    what: ClassVar[Literal["started"]] = "started"
    draws: Draws = ()
    events: tuple[EventT, ...] = ()
    by_itself: bool = False
    """Its `seat` then means nothing."""


class MoveMade(_Position[StateT], Generic[StateT, MoveT, EventT], frozen=True, tag="moved"):
    what: ClassVar[Literal["moved"]] = "moved"
    move: MoveT
    cause: Cause = "player"
    draws: Draws = ()
    events: tuple[EventT, ...] = ()


class Undone(_Position[StateT], frozen=True, tag="undone"):
    what: ClassVar[Literal["undone"]] = "undone"
    back_to: int
    """The version whose state it restored."""


class Replaced(_Position[StateT], frozen=True, tag="replaced"):
    """The seat changed hands, and lost any sealed choice."""

    what: ClassVar[Literal["replaced"]] = "replaced"


Position = Started | MoveMade | Undone | Replaced
Entry = Position | TableNote | SeatNote


def unseen(at: float) -> TableNote:
    """For a change that is nobody's news, such as new standing orders or a ping that is put off."""
    return TableNote("planned", at)


def events_in(entries: Iterable[Entry]) -> list[Event]:
    return [event for entry in entries if isinstance(entry, Started | MoveMade) for event in entry.events]


def that_stood(entries: Sequence[Entry], after: int) -> list[Entry]:
    """The log after that version, with each move that was taken back made into nobody's news."""
    found = list(entries)
    for place, undo in enumerate(entries):
        for earlier in range(max(0, undo.back_to - after), place) if isinstance(undo, Undone) else ():
            found[earlier] = unseen(found[earlier].at) if isinstance(found[earlier], MoveMade) else found[earlier]
    return found
