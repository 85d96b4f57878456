"""What any act of a person's does to their table, besides what it was meant for."""

from engines.structs import replace
from engines.tables.change import Change
from engines.tables.table import Request


def attended(change: Change, request: Request) -> Change:
    """They are here, by their present name, have seen all so far, and let their orders go on."""
    table, person = change.table, request.person
    if (seat := table.seat_of(person.id)) is not None:
        table = table.with_seat(seat, name=person.name, username=person.username)
        table = table.with_seat(seat, language=None if request.language == table.language else request.language)
        table = table.with_seat(seat, acted_at=request.at, seen=table.version + len(change.entries))
        table = table.with_seat(seat, turns_ahead=0, is_ahead=False, is_halted=False)
    return Change(replace(table, active_at=request.at, was_warned=False), *change.entries)
