"""One seat at a table, and the game's wait for it."""

from typing import TypedDict

from msgspec import Struct

from engines.game import AnyOrders
from engines.tables.entries import Notice
from engines.text import Text
from engines.times import MINUTE

HERE_FOR = 10 * MINUTE
"""How long somebody counts as here after they have acted at the table."""

MISSES_FOR_AWAY = 2


class Wait(Struct, frozen=True, omit_defaults=True):
    """The game's wait for one seat."""

    since: float
    is_timed: bool = False
    """Whether its ping and deadline have been worked out. They never are for the computer."""
    ping_at: float | None = None
    """When a held ping is sent."""
    remind_at: float | None = None
    deadline: float | None = None
    was_put_off: bool = False
    """Whether quiet hours that were set later have already moved the deadline."""
    was_nudged: bool = False
    was_answered: bool = False
    recap_after: int | None = None
    """The version after which its player may have missed something."""


class WaitFields(TypedDict, total=False):
    """Those that `Table.with_wait` may change."""

    is_timed: bool
    ping_at: float | None
    remind_at: float | None
    deadline: float | None
    was_put_off: bool
    was_nudged: bool
    was_answered: bool


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    username: str
    joined_with: int
    """The id of the interaction that filled the seat."""
    user_id: int | None = None
    """None where no person has had the seat, or they asked to be forgotten."""
    piece: int = 0
    """Which of the game's playing pieces it has, where there is a choice. No two seats have the same."""
    has_left: bool = False
    decision: int = 0
    """Counts the seat's decisions. A control is good only for the one that it was made for."""

    wait: Wait | None = None
    call_at: float | None = None
    """When a held ping for anything but a turn is sent."""
    acted_at: float = 0
    language: str | None = None
    """In which its owner last acted, if that is not the table's. Discord tells it only then."""
    spared_until: float = 0
    misses: int = 0
    """Deadlines missed in a row."""
    is_covered: bool = False
    """Whether the computer is finishing the turn after a miss."""
    has_paused: bool = False
    misses_in_all: int = 0
    notices: tuple[Notice, ...] = ()
    """What is held until `call_at`."""
    seen: int = 0
    """The table's version after its owner last acted."""
    holiday_until: float | None = None
    left_after: int | None = None
    """The last version at which its owner had not left."""

    orders: AnyOrders | None = None
    stopped: Text | str | None = None
    """Why a standing order last stopped. Only its owner is told."""
    hands_off: int | None = None
    """A decision that routine moves and standing orders leave to the player."""
    unattended: int = 0
    """The seat's turns since any person last moved."""
    turns_ahead: int = 0
    """Its turns that orders or throws have covered since its owner last acted."""
    is_ahead: bool = False
    """Whether its next turn to end counts as one of those."""
    is_halted: bool = False
    """Whether they have covered as many as its owner allows."""

    turns: int = 0
    computer_turns: int = 0
    """Those of its turns that the computer finished after a miss."""
    answers: int = 0
    seconds: float = 0
    reliability: int | None = None
    """Its owner's when they sat down, in %, where the lobby shows that."""

    @property
    def is_person(self) -> bool:
        return self.user_id is not None and not self.has_left

    @property
    def is_away(self) -> bool:
        return self.is_person and self.misses >= MISSES_FOR_AWAY

    def is_here(self, now: float) -> bool:
        return now < self.acted_at + HERE_FOR


class SeatFields(TypedDict, total=False):
    """Those that `Table.with_seat` may change."""

    name: str
    username: str
    user_id: int | None
    piece: int
    has_left: bool
    decision: int
    wait: Wait | None
    call_at: float | None
    acted_at: float
    language: str | None
    spared_until: float
    misses: int
    is_covered: bool
    has_paused: bool
    orders: AnyOrders | None
    stopped: Text | str | None
    hands_off: int | None
    unattended: int
    misses_in_all: int
    notices: tuple[Notice, ...]
    seen: int
    holiday_until: float | None
    left_after: int | None
    turns_ahead: int
    is_ahead: bool
    is_halted: bool
    turns: int
    computer_turns: int
    answers: int
    seconds: float
    reliability: int | None
