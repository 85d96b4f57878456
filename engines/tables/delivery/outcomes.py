"""What is known of a channel before and after each step.

A request may be carried out whatever its answer says, so each is noted before it is sent, and only success clears that.
"""

from collections.abc import Collection, Sequence
from hashlib import blake2s
from typing import Final

from msgspec import Struct

from engines.structs import replace
from engines.tables.change import Change
from engines.tables.delivery.posting import (
    MOST_FAILURES,
    REFUSALS,
    Attempt,
    Message,
    OldMessage,
    OwnThread,
    Posting,
    Stall,
    Trouble,
    Unconfirmed,
)
from engines.tables.entries import Entry, TableNote
from engines.tables.table import Table
from engines.times import HOUR

_MOST_KEPT = 20
"""Attempts, and old messages. Controls that are never stripped are still refused as stale."""
_PATIENCE, _LONG_PATIENCE = 3, 30
"""Tries, for what the game can do without. The second lasts about a day."""


class Seen(Struct, frozen=True):
    """One of the bot's messages, as its channel has it."""

    id: int
    digest: str
    table_id: int | None = None
    """Whose controls it has, if any."""


def digest_of(text: str, custom_ids: Sequence[str], is_loud: bool) -> str:
    """Of a message. Only the letters and digits of its text count, since Discord may tidy the rest."""
    parts = ["".join(filter(str.isalnum, text)), *custom_ids, str(is_loud)]
    return blake2s("\n".join(parts).encode(), digest_size=8).hexdigest()


def was_restored(untold: Sequence[Entry]) -> bool:
    return any(entry.what == "restored" for entry in untold)


def sending(
    posting: Posting, table: Table, pings: Collection[int], digest: str, fresh_nonce: str, is_pointer: bool = False
) -> Posting:
    before = posting.unconfirmed
    if not before or before.channel_id != table.channel_id:
        before = Unconfirmed(table.channel_id, "", ())
    # Where two attempts read alike, what lies between them was no news, and either stands for both.
    earlier = [attempt for attempt in before.attempts if attempt.digest != digest][1 - _MOST_KEPT :]
    pinged = tuple(seat for seat in table.people if table.seats[seat].user_id in pings)
    kind: Final = "pointer" if is_pointer else "lobby" if table.stage == "lobby" else "board"
    attempts = (*earlier, Attempt(table.version, table.handovers, digest, pinged, kind))
    unconfirmed = Unconfirmed(table.channel_id, before.nonce or fresh_nonce, attempts)
    return replace(posting, unconfirmed=unconfirmed, has_looked=False)


def nonce_spent(posting: Posting) -> Posting:
    """Its message was deleted, and Discord would refuse every repeat."""
    return replace(posting, unconfirmed=posting.unconfirmed and replace(posting.unconfirmed, nonce=""))


def sent(posting: Posting, answer: Seen) -> Posting:
    """The answer to a repeated nonce is the message of an earlier attempt."""
    assert posting.unconfirmed, "a post is noted before it is sent"
    attempt = _attempt_behind(posting.unconfirmed, answer) or posting.unconfirmed.attempts[-1]
    return _arrived(posting, attempt, Message(posting.unconfirmed.channel_id, answer.id))


def looked(posting: Posting, channel_id: int, untold: Sequence[Entry], found: Sequence[Seen]) -> Posting:
    """`found` is newest first, without other stored tables' messages.

    After a restore, whatever else has controls is from play that was lost.
    """
    for seen in found:
        if posting.unconfirmed and (attempt := _attempt_behind(posting.unconfirmed, seen)):
            posting = _arrived(posting, attempt, Message(channel_id, seen.id))
        elif seen.table_id and was_restored(untold):
            posting = _with_old(posting, OldMessage(channel_id, seen.id))
    return replace(posting, has_looked=True)


def editing(posting: Posting) -> Posting:
    return replace(posting, may_tell_more=True)


def edited(posting: Posting, table: Table) -> Posting:
    return replace(posting, shown=table.version, may_tell_more=False, stall=None)


def not_editable(posting: Posting) -> Posting:
    return replace(posting, is_spent=True)


def not_shown(posting: Posting, table: Table, why: Trouble, now: float, least_pause: float = 0) -> Posting:
    """A look, an edit or a post failed."""
    before, unconfirmed = posting.stall_at(table), posting.unconfirmed
    # A channel is taken for deleted only when Discord has denied it twice in a row.
    if why == "deleted" and not (before and before.why in ("no_access", "deleted")):
        why = "no_access"
    stall = before or Stall(table.channel_id, now, why, failures=0)
    stall = replace(stall, since=min(stall.since, now), why=why, failures=stall.failures + 1)
    stall = replace(stall, least_pause=min(least_pause, HOUR))
    if unconfirmed and unconfirmed.channel_id != table.channel_id and (why in REFUSALS or stall.failures >= _PATIENCE):
        # The table has left a channel that cannot be searched, and must not wait for it.
        return replace(posting, unconfirmed=None, has_looked=False, stall=None)
    return replace(posting, stall=stall, has_looked=False)


def opening_thread(posting: Posting) -> Posting:
    return replace(posting, may_have_thread=True)


def thread_opened(posting: Posting, table: Table, thread_id: int) -> Posting:
    """It stays unconfirmed until something has been posted there."""
    return replace(posting, thread=OwnThread(thread_id, table.renamings), stall=None)


def housed(table: Table, under: int, thread_id: int, now: float) -> Change | None:
    """Unless it has been moved meanwhile."""
    if table.channel_id != under:
        return None
    return Change(replace(table, channel_id=thread_id), TableNote("housed", now))


def renamed(posting: Posting, table: Table) -> Posting:
    return replace(posting, thread=posting.thread and OwnThread(posting.thread.id, table.renamings))


def not_renamed(posting: Posting, table: Table, why: Trouble) -> Posting:
    thread = posting.thread
    assert thread, "only a thread that the bot opened is renamed"
    if why == "deleted" or thread.failures + 1 >= (MOST_FAILURES if why == "outage" else _LONG_PATIENCE):
        return renamed(posting, table)
    return replace(posting, thread=replace(thread, failures=thread.failures + 1))


def channel_is_there(posting: Posting) -> Posting:
    if not posting.stall or posting.stall.why != "deleted":
        return posting
    return replace(posting, stall=replace(posting.stall, why="outage"))


def stripped(posting: Posting, old: OldMessage) -> Posting:
    return replace(posting, old=tuple(other for other in posting.old if other.id != old.id))


def not_stripped(posting: Posting, table: Table, old: OldMessage, why: Trouble, is_archived: bool = False) -> Posting:
    if why == "deleted" and not old.may_tell_more:
        return stripped(posting, old)
    old = replace(old, failures=old.failures + 1, refusals=old.refusals + (why != "outage"), is_archived=is_archived)
    # Where a post has just been taken, a refusal is likely to pass.
    is_likely_to_pass = old.channel_id == table.channel_id and why not in ("deleted", "removed", "fault")
    patience = _LONG_PATIENCE if is_likely_to_pass or why == "outage" else _PATIENCE
    # A round tries no other message in that channel after this one, so they must learn of its thread here.
    alike = (replace(one, is_archived=is_archived) if one.channel_id == old.channel_id else one for one in posting.old)
    posting = replace(posting, old=tuple(alike))
    if old.refusals >= patience or old.failures >= MOST_FAILURES:
        return stripped(posting, old)
    return replace(posting, old=tuple(old if other.id == old.id else other for other in posting.old))


def _attempt_behind(unconfirmed: Unconfirmed, seen: Seen) -> Attempt | None:
    return next((attempt for attempt in reversed(unconfirmed.attempts) if attempt.digest in (seen.digest, "")), None)


def _arrived(posting: Posting, attempt: Attempt, message: Message) -> Posting:
    if attempt.kind == "pointer":
        posting = replace(posting, shown=attempt.version, pointer_id=message.id)
        return replace(posting, unconfirmed=None, has_looked=False, stall=None)
    if before := posting.message:
        # Format 1 did not say which message was a lobby, but only a lobby's came before the first handover.
        tells, is_lobby = (posting.told_after, posting.shown), before.is_lobby or not posting.handovers
        posting = _with_old(
            posting, OldMessage(before.channel_id, before.id, before.pinged, is_lobby, tells, posting.may_tell_more)
        )
    return Posting(
        shown=attempt.version,
        message=replace(message, pinged=attempt.pinged, is_lobby=attempt.kind == "lobby"),
        told_after=posting.shown,
        handovers=attempt.handovers,
        old=posting.old,
        reminded=posting.reminded,
        letters=posting.letters,
        thread=posting.thread,
    )


def _with_old(posting: Posting, old: OldMessage) -> Posting:
    return replace(posting, old=(*stripped(posting, old).old, old)[-_MOST_KEPT:])
