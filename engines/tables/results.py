"""A finished game's places, and how each of those who began it counts for the ratings."""

from typing import NamedTuple

from engines.game import Result
from engines.tables.seat import Seat
from engines.tables.table import Table


class Entrant(NamedTuple):
    user_id: int | None
    """None for somebody who has been forgotten."""
    place: int


def places(table: Table, result: Result) -> list[int]:
    """By seat, from 1: the winners; then those still playing, by score; then those who are out, the latest first."""

    def merit(seat: int) -> tuple[bool, bool, int]:
        if seat not in table.out:
            return seat in result.winners, True, result.scores[seat]
        return False, False, table.went_out.index(seat) if seat in table.went_out else -1

    merits = list(map(merit, range(len(table.seats))))
    return [1 + sum(other > own for other in merits) for own in merits]


def first_holder(table: Table, number: int) -> Seat:
    return next((former.holder for former in table.former if former.seat == number), table.seats[number])


def is_substitute(table: Table, number: int) -> bool:
    return any(former.seat == number for former in table.former)


def has_played_it(table: Table, number: int) -> bool:
    """Whether whoever began in the seat saw the game through, and made most of its turns."""
    seat = table.seats[number]
    return seat.is_person and not is_substitute(table, number) and 2 * seat.computer_turns <= seat.turns


def is_rated(table: Table) -> bool:
    """Not if its people chose so, it began with a computer player, or most of it came after its round's time."""
    if table.fixture and table.is_overtime and table.turns > 2 * table.fixture.turns_in_time:
        return False
    holders = (first_holder(table, number) for number in range(len(table.seats)))
    return not table.is_friendly and all(holder.user_id is not None or holder.has_left for holder in holders)


def entrants(table: Table, result: Result, conceded_by: int | None = None) -> list[Entrant]:
    """Nobody, if the game is not rated. Whoever has not played it comes last."""
    if not is_rated(table):
        return []
    holders = [first_holder(table, number) for number in range(len(table.seats))]
    return [
        Entrant(holder.user_id, place if has_played_it(table, number) and number != conceded_by else len(holders) + 1)
        for number, (holder, place) in enumerate(zip(holders, places(table, result), strict=True))
    ]
