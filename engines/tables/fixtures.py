"""What is different at a tournament's table: who goes first, a limit to its time, and a thread that must be there."""

from engines.structs import replace
from engines.tables.change import Change
from engines.tables.entries import TableNote, unseen
from engines.tables.seat import MISSES_FOR_AWAY
from engines.tables.table import Table


def begun(table: Table, first: int, now: float) -> Table:
    """The dice choose the seat that goes first, and the tournament who sits in it: whoever it listed first."""
    if not (fixture := table.fixture):
        return table
    seats = tuple(table.seats[(number - first) % len(table.seats)] for number in range(len(table.seats)))
    return replace(table, seats=seats, fixture=replace(fixture, ends_at=now + fixture.lasts))


def due_at(table: Table) -> float | None:
    return table.fixture.ends_at if table.fixture and not table.is_overtime else None


def due(table: Table, now: float) -> Change | None:
    """Whoever has been waited for and never came counts as away, however few deadlines that was."""
    if not ((moment := due_at(table)) and moment <= now):
        return None
    for number in table.present:
        if not (seat := table.seats[number]).acted_at and (seat.wait or seat.misses):
            table = table.with_seat(number, misses=MISSES_FOR_AWAY)
    return overtime(table, now)


def overtime(table: Table, now: float, is_early: bool = False) -> Change:
    assert table.fixture
    return Change(
        replace(table, fixture=replace(table.fixture, is_overtime=True, turns_in_time=table.turns), vote=None),
        TableNote("cut_short" if is_early else "overtime", now),
    )


def put_back(table: Table, seconds: float) -> Table:
    if not ((fixture := table.fixture) and fixture.ends_at):
        return table
    return replace(table, fixture=replace(fixture, ends_at=fixture.ends_at + seconds))


def rehoused(table: Table, lost: int, now: float) -> Change | None:
    """Its thread has been deleted or locked, and the round cannot end without it."""
    if not (table.fixture and table.home and table.is_open and table.channel_id == lost) or table.awaits_thread:
        return None
    # Nobody is in the new thread until they are pinged.
    for number in table.present:
        table = table.with_wait(number, is_timed=False)
    return Change(
        replace(table, channel_id=table.home or lost, handovers=table.handovers + 1), TableNote("rehoused", now)
    )


def brought_to(table: Table, home: int, now: float) -> Change | None:
    """The channel that it was under can no longer be used."""
    if not table.is_open or table.home == home:
        return None
    if table.awaits_thread:
        return Change(replace(table, home=home, channel_id=home), unseen(now))
    return rehoused(replace(table, home=home), table.channel_id, now)


def released(table: Table, now: float) -> Change | None:
    """Its tournament has been cancelled, so it goes on as any other."""
    return Change(replace(table, fixture=None), TableNote("released", now)) if table.fixture and table.is_open else None
