"""A stretch of a table's log, told in lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.markup import length
from cogs.messages import abridging
from cogs.messages.hints import has_hints
from engines.tables.entries import (
    Entry,
    MoveMade,
    Replaced,
    SeatNews,
    SeatNote,
    Started,
    TableNews,
    TableNote,
    Undone,
    events_in,
)
from engines.tables.table import Table
from engines.text import Phrase, _

_MOST_LINES = 14
"""More would push the board off a phone's screen."""
_MOST_OWN_LINES = 22
"""That is worth it for a reader's own throws and payments."""
_CUT = "…"

_OF_A_SEAT: dict[SeatNews, Phrase] = {
    "order_stopped": Phrase("✋ A standing order no longer fits, so {name} decides. Plan says why."),
    "reminded": Phrase("⏰ A reminder for {name}."),
    "nudged": Phrase("👋 {name} sent a nudge."),
    "missed": Phrase("⏰ {name} missed the deadline, so the computer steps in."),
    "went_away": Phrase("🌙 {name} has not answered. The computer plays for them until they are back."),
    "came_back": Phrase("☀️ {name} is back."),
    "paused": Phrase("⏸️ {name} paused the table."),
    "resumed": Phrase("▶️ The table is running again."),
    "moved_channel": Phrase("📦 The table has moved here."),
    "left": Phrase("👋 {name} left, and the computer takes over."),
    "voted_out": Phrase("🤖 The others have voted the seat of {name} to the computer."),
    "removed": Phrase("🤖 A moderator has given the seat of {name} to the computer."),
    "holiday": Phrase("🏖️ {name} has gone on holiday."),
    "voted": Phrase("🗳️ {name} voted in favour."),
    "vote_opposed": Phrase("🗳️ {name} objected, so the vote is off."),
    "ended_by_player": Phrase("⏹️ {name} ended the table."),
    "conceded": Phrase("⏹️ {name} ended the game while the others were away, and takes a loss."),
}
_OF_THE_TABLE: dict[TableNews, Phrase] = {
    "paused": Phrase("⏸️ A vote paused the table."),
    "resumed": _OF_A_SEAT["resumed"],
    "all_away": Phrase("⏸️ Everybody is away, so the table waits."),
    "moved_channel": _OF_A_SEAT["moved_channel"],
    "invitation_dropped": Phrase("🪑 The seat stays as it is."),
    "restored": Phrase("♻️ I was restored from a backup. Any later moves are lost, and the game goes on from here."),
    "vote_lapsed": Phrase("🗳️ The vote lapsed."),
    "ended_by_vote": Phrase("⏹️ The players agreed to end the game."),
    "ended_by_moderator": Phrase("⏹️ A moderator ended the table."),
    "paused_by_moderator": Phrase("⏸️ A moderator paused the table."),
    "nudged_by_moderator": Phrase("👋 A moderator sent a nudge."),
    "rehoused": Phrase("📦 This game's thread can no longer be used, so it goes on here."),
    "overtime": Phrase("⌛ Time is up for this round, so the computer finishes the game."),
    "cut_short": Phrase("⏹️ The game has been cut short, so the computer finishes it."),
    "released": Phrase("🏆 The tournament was cancelled. This game goes on as any other."),
    "abandoned": Phrase("⏹️ Nobody is playing here any more."),
}


def told(box: AnyBox, table: Table, entries: Sequence[Entry], room: int, until: int | None = None) -> list[str]:
    """The fullest telling that fits in `room` characters and a few lines.

    The entries end at the version `until`, or else at the table's own.
    """
    if not entries:
        return []
    after = (table.version if until is None else until) - len(entries)
    for lines, most in _tellings(box, table, entries, after):
        if len(lines) <= most and _fit(lines, room):
            break
    while len(lines) > 1 and not _fit(lines, room):
        lines[:2] = [_CUT]
    return lines


def _tellings(box: AnyBox, table: Table, entries: Sequence[Entry], after: int) -> Iterator[tuple[list[str], int]]:
    """Ever shorter, each with the most lines that it may have. All end with the last move in full."""
    by_entry, earlier = list(in_full(box, table, entries, after)), entries[:-1]
    pairs = zip(earlier, by_entry, strict=False)
    notes = [line for entry, each in pairs if not isinstance(entry, MoveMade) for line in each]
    namings = {tuple(called) for _entry, called in _with_names(table, entries, after)}
    # The shorter ones put notes first, where one that a move was taken back or a seat changed hands would mislead.
    may_abridge = len(namings) == 1 and not any(isinstance(entry, Undone) for entry in earlier)
    if notes or not may_abridge:
        yield [line for each in by_entry for line in each], _MOST_LINES
    if may_abridge:
        [called], moves = namings, [entry for entry in earlier if isinstance(entry, MoveMade)]
        yield [*notes, *abridging.in_runs(box.look, moves, called), *by_entry[-1]], _MOST_LINES
        readers = abridging.readers_of(table, [entry for entry in entries if isinstance(entry, MoveMade)])
        for is_terse in (False, True):
            kept = abridging.for_readers(box.look, moves, called, readers, is_terse)
            yield [*notes, *kept, *by_entry[-1]], _MOST_OWN_LINES if is_terse else _MOST_LINES
    yield [*notes, *summed_up(box, table, earlier, after), *by_entry[-1]], _MOST_OWN_LINES


def in_full(box: AnyBox, table: Table, entries: Sequence[Entry], after: int) -> Iterator[list[str]]:
    """The lines of each entry after that version, with whoever held each seat at the time."""
    for entry, called in _with_names(table, entries, after):
        lines = lines_of(box, entry, called)
        if isinstance(entry, Started) and has_hints(box, table):
            lines.insert(1, _("💡 Hints are on, and the game is not rated."))
        yield lines


def summed_up(box: AnyBox, table: Table, entries: Sequence[Entry], after: int) -> list[str]:
    """The same entries in brief. Each stretch in which no seat changed hands is summed up by itself."""
    return [
        line
        for called, stretch in groupby(_with_names(table, entries, after), key=lambda named: named[1])
        for line in box.look.sum_up(events_in(entry for entry, _called in stretch), called)
    ]


def _with_names(table: Table, entries: Sequence[Entry], after: int) -> Iterator[tuple[Entry, list[str]]]:
    has_changed = table.former or any(seat.left_after for seat in table.seats)
    called = names.in_text(table)
    for version, entry in enumerate(entries, after + 1):
        yield entry, names.in_text(table.as_of(version)) if has_changed else called


def lines_of(box: AnyBox, entry: Entry, called: Sequence[str]) -> list[str]:
    match entry:
        case MoveMade():
            return box.look.tell(entry.events, called)
        case Started(by_itself=True):
            return [_("▶️ The game has started."), *box.look.tell(entry.events, called)]
        case Started():
            return [_("▶️ {name} started the game.", name=called[entry.seat]), *box.look.tell(entry.events, called)]
        case Undone():
            return [_("↩️ {name} took back their last move.", name=called[entry.seat])]
        case Replaced():
            return [_("🪑 {name} took over a seat.", name=called[entry.seat])]
        case SeatNote(what) if what in _OF_A_SEAT:
            return [_OF_A_SEAT[what](name=called[entry.seat])]
        case TableNote(what) if what in _OF_THE_TABLE:
            return [_OF_THE_TABLE[what]()]
    return []


def _fit(lines: list[str], room: int) -> bool:
    return length("\n".join(lines)) <= room
