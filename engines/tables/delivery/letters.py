"""What goes by DM: the pings and reminders of those who want them so, and word of a table that cannot be shown."""

from collections.abc import Sequence
from typing import Final

from engines.structs import replace
from engines.tables.change import Change
from engines.tables.delivery.posting import MOST_FAILURES, Letter, Posting, Stall
from engines.tables.entries import Entry, SeatNote
from engines.tables.settings import Everyone
from engines.tables.table import Table
from engines.times import DAY


def owed(table: Table, posting: Posting, untold: Sequence[Entry], now: float) -> Posting:
    """With the letters that have fallen due, and without those that are no longer true."""
    letters = list(posting.letters)
    for version, entry in enumerate(untold, posting.shown + 1):
        if version > posting.reminded and (new := _letters_of(table, entry)):
            letters = [*(old for old in letters if not any(_is(old, letter) for letter in new)), *new]
            posting = replace(posting, reminded=version)
    if (stall := posting.stall_at(table)) and (moment := announced_at(table, stall)) and moment <= now:
        letters += [Letter(seat, "stall") for seat in table.people]
        posting = replace(posting, stall=replace(stall, was_announced=True))
    return replace(posting, letters=tuple(letter for letter in letters if _holds(table, posting, letter)))


def _letters_of(table: Table, entry: Entry) -> list[Letter]:
    reminded = [entry.seat] if isinstance(entry, SeatNote) and entry.what == "reminded_privately" else []
    pings = [Letter(seat, "ping", table.seats[seat].decision) for seat in entry.dms]
    return pings + [Letter(seat, "turn", table.seats[seat].decision) for seat in reminded]


def announced_at(table: Table, stall: Stall) -> float | None:
    """When its players are to be told of a stall, if they still are."""
    is_of_interest = table.is_open or (table.result and stall.why not in ("deleted", "removed"))
    return stall.since + DAY if is_of_interest and not (stall.was_announced or table.is_practice) else None


def ready_at(table: Table, letter: Letter, everyone: Everyone, now: float) -> float:
    return everyone[table.seats[letter.seat].user_id].awake_at(now)


def marked(posting: Posting, letter: Letter, digest: str) -> Posting:
    """Before it is sent."""
    return _with(posting, replace(letter, digest=digest))


def not_sent(posting: Posting, letter: Letter) -> Posting:
    latest = next((other for other in posting.letters if _is(other, letter)), letter)
    failed = replace(latest, failures=latest.failures + 1)
    return _with(posting, failed) if failed.failures < MOST_FAILURES else done(posting, letter)


def done(posting: Posting, letter: Letter) -> Posting:
    return replace(posting, letters=tuple(other for other in posting.letters if not _is(other, letter)))


def in_the_channel_instead(table: Table, letter: Letter, now: float) -> Change | None:
    """For a ping or reminder that is known not to have arrived."""
    if not _is_still_waited_for(table, letter):
        return None
    what: Final = "reminded" if letter.about == "turn" else "undelivered"
    return Change(table, SeatNote(what, now, letter.seat, pings=(letter.seat,)))


def _with(posting: Posting, letter: Letter) -> Posting:
    return replace(posting, letters=tuple(letter if _is(other, letter) else other for other in posting.letters))


def _is(letter: Letter, other: Letter) -> bool:
    return (letter.seat, letter.about) == (other.seat, other.about)


def _holds(table: Table, posting: Posting, letter: Letter) -> bool:
    if letter.about != "stall":
        return _is_still_waited_for(table, letter)
    stall = posting.stall_at(table)
    return letter.seat in table.people and stall is not None and stall.was_announced


def _is_still_waited_for(table: Table, letter: Letter) -> bool:
    wait = table.seats[letter.seat].wait
    is_waited = letter.seat in table.present and wait is not None and not wait.ping_at and not table.pause
    return is_waited and table.seats[letter.seat].decision == letter.decision
