"""What a table's channel is known to show, and what may have reached it unconfirmed. It names seats, never people."""

from typing import Literal

from msgspec import Struct, field

from engines.tables.table import Table

Trouble = Literal[
    "outage", "no_access", "no_permission", "dms_closed", "locked", "blocked", "removed", "deleted", "fault"
]
"""Why a request failed. The bot was `removed` from the server, the channel `deleted`, or the `fault` is the bot's."""

MOST_FAILURES = 200
"""After so many, which take a week, a strip or a DM is given up."""

REFUSALS = frozenset[Trouble]({"no_access", "no_permission", "dms_closed", "locked", "blocked", "removed", "deleted"})
"""Those that last until somebody in the server does something."""


class Message(Struct, frozen=True, omit_defaults=True):
    channel_id: int
    id: int
    pinged: tuple[int, ...] = ()
    """The seats that it notified, for whom it stays marked when it is stripped."""
    is_lobby: bool = False


class OldMessage(Message, frozen=True):
    """One that has yet to lose its controls."""

    tells: tuple[int, int] = (0, 0)
    """The log after the first of these versions, up to the second."""
    may_tell_more: bool = False
    failures: int = 0
    refusals: int = 0
    """Those of its failures that were no outage."""
    is_archived: bool = False
    """Whether its thread is, so that there is no use in trying until that changes."""


class Attempt(Struct, frozen=True):
    version: int
    handovers: int
    digest: str
    """By which it is known again in the channel. An empty one fits any message."""
    pinged: tuple[int, ...] = ()
    kind: Literal["board", "lobby", "pointer"] = "board"
    """A pointer is a line that pings, and leads to the table's message."""


class Unconfirmed(Struct, frozen=True):
    """A post that may or may not have arrived. Its attempts share a nonce, so that at most one does."""

    channel_id: int
    nonce: str
    attempts: tuple[Attempt, ...]


class Letter(Struct, frozen=True, omit_defaults=True):
    """A DM that a seat's player is owed."""

    seat: int
    about: Literal["ping", "turn", "stall"]
    """The ping for a turn, the reminder of it, or a table that cannot be shown."""
    decision: int = 0
    """A ping or reminder is good for this decision of the seat's only."""
    digest: str | None = None
    """Of a text that may or may not have arrived."""
    failures: int = 0


class Stall(Struct, frozen=True, omit_defaults=True):
    """The table cannot be shown."""

    channel_id: int
    since: float
    why: Trouble
    failures: int = 1
    was_announced: bool = False
    least_pause: float = 0
    """The seconds for which Discord has asked the bot to wait."""


class OwnThread(Struct, frozen=True, omit_defaults=True):
    id: int
    renamings: int
    """The table's count of them when it was last named."""
    failures: int = 0


class Posting(Struct, frozen=True, omit_defaults=True):
    shown: int = 0
    """The table's version that the channel has been told."""
    message: Message | None = None
    pointer_id: int = 0
    """Of the latest line that has pointed to it."""
    told_after: int = 0
    """The message tells the log from the version after this one."""
    handovers: int = field(default=0, name="wait")
    """The table's count of them when the message was posted."""
    may_tell_more: bool = False
    """Whether an edit of the message is unconfirmed."""
    is_spent: bool = False
    """Whether the message has scrolled away, or cannot be edited."""
    unconfirmed: Unconfirmed | None = None
    has_looked: bool = False
    """Whether the channel has just been searched for what is unconfirmed."""
    old: tuple[OldMessage, ...] = ()
    reminded: int = 0
    """The table's version up to which pings and reminders by DM have become letters."""
    letters: tuple[Letter, ...] = ()
    stall: Stall | None = None
    thread: OwnThread | None = None
    may_have_thread: bool = False
    """Whether a request for a new one is unconfirmed."""

    @property
    def nonce(self) -> str:
        return self.unconfirmed.nonce if self.unconfirmed else ""

    def is_behind(self, table: Table) -> bool:
        return self.shown < table.version

    def is_misnamed(self, table: Table) -> bool:
        return self.thread is not None and self.thread.renamings != table.renamings

    def stall_at(self, table: Table) -> Stall | None:
        """A table that has moved leaves its stall behind."""
        return self.stall if self.stall and self.stall.channel_id == table.channel_id else None
