"""What a person is pinged for besides their turn: who is concerned by an entry, and whether that is still so."""

from collections.abc import Iterator, Sequence

from engines.tables import votes
from engines.tables.entries import Entry, Notice, SeatNote, Started, events_in
from engines.tables.table import Table

RATIONED = frozenset[Notice]({"vote", "full", "resumed"})
"""Those that a person could bring about again and again. Invitations count with them."""


def raised(table: Table, entries: Sequence[Entry]) -> list[tuple[int, Notice]]:
    """`table` is what the entries made of it."""
    offers: list[tuple[int, Notice]] = [(e.calls, "offer") for e in events_in(entries) if e.calls is not None]
    found = [*offers, *(notice for entry in entries for notice in _of_an_entry(table, entry))]
    return [(seat, notice) for seat, notice in dict.fromkeys(found) if holds(table, seat, notice)]


def _of_an_entry(table: Table, entry: Entry) -> Iterator[tuple[int, Notice]]:
    actor = entry.seat if isinstance(entry, SeatNote) else None
    match entry.what:
        case "missed" | "went_away" if actor is not None:
            yield actor, entry.what
        case "voted" if table.vote and len(table.vote.voters) == 1:
            yield from ((seat, "vote") for seat in table.people)
        case "resumed":
            yield from ((seat, "resumed") for seat in table.people if seat != actor)
        case "idle_warning":
            yield from ((seat, "closing") for seat in table.people)
        case "started" if isinstance(entry, Started) and entry.by_itself:
            yield from ((seat, "started") for seat in table.people)
        case "filled":
            yield from ((seat, "full") for seat in table.people)
        case "moved" | "ended_by_vote" | "ended_by_moderator" | "ended_by_player" | "conceded" | "abandoned":
            yield from ((seat, "ended") for seat in (() if table.is_open else table.people))


def holds(table: Table, number: int, notice: Notice) -> bool:
    """Of an offer, only the game knows more."""
    if number not in table.people:
        return False
    return {
        "offer": number in table.present and table.is_open,
        "vote": number in votes.yet_to_vote(table),
        "resumed": number in table.waiting and number in table.present and not table.pause,
        "missed": table.is_open and table.seats[number].misses > 0,
        "went_away": table.is_open and table.seats[number].is_away,
        "full": table.stage == "lobby",
        "started": table.stage == "playing" and not table.seats[number].turns,
        "closing": table.is_open and table.was_warned,
        "ended": not table.is_open and table.state is not None,
    }[notice]


def to_tell(table: Table, entries: Sequence[Entry]) -> list[tuple[int, Notice]]:
    """Those that a message which tells these entries opens with. Any that is held back is left out."""
    found = dict.fromkeys(notice for entry in entries for notice in _carried_by(entry))
    return [(seat, notice) for seat, notice in found if holds(table, seat, notice) and not table.seats[seat].call_at]


def _carried_by(entry: Entry) -> Sequence[tuple[int, Notice]]:
    """Format 1 gave no reason for a call."""
    return entry.notices or [(seat, "closing" if entry.what == "idle_warning" else "offer") for seat in entry.calls]
