"""The decision: a table and what its channel is known to show go in, and what to do next comes out."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from engines.structs import replace
from engines.tables import fixtures
from engines.tables.delivery import letters, outcomes
from engines.tables.delivery.posting import Letter, Message, OldMessage, Posting
from engines.tables.entries import UNSEEN, Entry
from engines.tables.pings import pinged
from engines.tables.settings import Everyone
from engines.tables.table import Table
from engines.times import DAY

_PINGS = ("pinged", "undelivered")
_EDITS_TRIED = 2
"""After so many failures a new message is tried instead."""


class Look(Struct, frozen=True):
    """Read the bot's messages in a channel, back to the last that is known."""

    channel_id: int
    after: int


class Edit(Struct, frozen=True):
    message: Message
    told_after: int
    is_in_sight: bool
    """If that is not known, the edit is made only if the message has not scrolled away."""


class Post(Struct, frozen=True):
    told_after: int
    pings: tuple[int, ...]
    """The users to notify."""
    is_loud: bool
    points_to: Message | None = None
    """The table's message, if that is up to date and only a line with the ping is needed."""


class Hold(Struct, frozen=True):
    """Put off these seats' pings, which could not go out in time and would now arrive in quiet hours."""

    seats: tuple[int, ...]


class Note(Struct, frozen=True):
    """Know this from now on. It needs no request."""

    posting: Posting


class Strip(Struct, frozen=True):
    old: OldMessage


class Remind(Struct, frozen=True):
    letter: Letter


class OpenThread(Struct, frozen=True):
    """Open the table's own thread, or find the one that an unconfirmed request opened, and bring the table there."""

    under: int
    may_exist: bool


class Rehouse(Struct, frozen=True):
    """Have a tournament's table, whose thread is gone or has been locked for a day, wait for a new one."""


class Rename(Struct, frozen=True):
    thread_id: int


BoardStep = Look | Edit | Post | Hold | OpenThread | Rehouse
Step = BoardStep | Note | Strip | Remind | Rename


def steps(
    table: Table, posting: Posting, untold: Sequence[Entry], everyone: Everyone, now: float, in_sight: Collection[int]
) -> list[Step]:
    """What can be done now, most urgent first. Do one, note its outcome and ask again; pass over one that failed.

    `untold` is all of the log after `posting.shown`. `in_sight` has the ids of messages that a player has just used.
    """
    if (owed := letters.owed(table, posting, untold, now)) != posting:
        return [Note(owed)]
    ready = [letter for letter in posting.letters if letters.ready_at(table, letter, everyone, now) <= now]
    # A DM that asks for a move must not lead to a channel that does not show it.
    reminders = [Remind(letter) for letter in ready if letter.about == "stall" or not posting.is_behind(table)]
    renaming = [Rename(posting.thread.id)] if posting.thread and posting.is_misnamed(table) else []
    if not posting.is_behind(table):
        # Only now, since a player needs the old controls until there are new ones.
        return [*map(Strip, reversed(posting.old)), *reminders, *renaming]
    if (stall := posting.stall_at(table)) and stall.why == "deleted":
        return [Rehouse()] if fixtures.rehoused(table, table.channel_id, now) else [*reminders, *renaming]
    if stall and stall.why == "locked" and now >= stall.since + DAY and fixtures.rehoused(table, table.channel_id, now):
        return [Rehouse()]
    if table.awaits_thread and not table.is_open and table.state is None:
        return [Note(replace(posting, shown=table.version, stall=None))]
    if table.awaits_thread:
        return [OpenThread(table.channel_id, posting.may_have_thread), *reminders]
    return [_for_the_board(table, posting, untold, everyone, now, in_sight), *reminders, *renaming]


def _for_the_board(
    table: Table, posting: Posting, untold: Sequence[Entry], everyone: Everyone, now: float, in_sight: Collection[int]
) -> Step:
    message, unconfirmed = posting.message, posting.unconfirmed
    if (unconfirmed or outcomes.was_restored(untold)) and not posting.has_looked:
        # Ids grow with time, and the table's own is older than any of its messages.
        known = max(posting.pointer_id, message.id if message else table.id)
        return Look(unconfirmed.channel_id if unconfirmed else table.channel_id, known)
    pings = pinged(table, untold)
    asleep = {user for user in pings if everyone[user].awake_at(now) > now}
    if late := tuple(seat for seat in table.people if table.seats[seat].user_id in asleep):
        return Hold(late)
    awake = tuple(user for user in pings if user not in asleep)
    if message and not posting.may_tell_more and all(entry.what in (*UNSEEN, *_PINGS) for entry in untold):
        if awake:
            return Post(posting.shown, awake, is_loud=True, points_to=message)
        return Note(replace(posting, shown=table.version, unconfirmed=None, stall=None))
    if message and not awake and posting.handovers == table.handovers and _is_worth_editing(posting):
        return Edit(message, posting.told_after, message.id in in_sight)
    is_news = table.stage != "playing" and not (table.stage == "lobby" and table.is_arranged)
    return Post(posting.shown, awake, is_loud=bool(awake) or (is_news and not asleep))


def _is_worth_editing(posting: Posting) -> bool:
    keeps_failing = posting.stall and posting.stall.failures >= _EDITS_TRIED
    return not (posting.is_spent or posting.unconfirmed or keeps_failing)
