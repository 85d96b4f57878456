"""Filling the seats before a game."""

from secrets import token_bytes
from typing import Any

import msgspec
from msgspec.structs import replace

from engines.chance import Dice
from engines.game import AnyGame, Refused
from engines.tables.log import Change, Entry
from engines.tables.table import Request, Seat, Table

COMPUTER_NAMES = ("Bolt", "Gizmo", "Widget", "Dynamo", "Sprocket", "Ratchet", "Piston", "Tinker")


def open_table(game: AnyGame, chosen: Any, table_id: int, guild_id: int, channel_id: int, request: Request) -> Change:
    table = Table(
        id=table_id,
        guild_id=guild_id,
        channel_id=channel_id,
        game=game.id,
        options=msgspec.to_builtins(chosen),
        dice=Dice(token_bytes(32)),
        seats=(_seat_for(request),),
        waiting_since=request.at,
    )
    return Change(table, Entry("opened", request.at))


def options(game: AnyGame, table: Table) -> Any:
    return msgspec.convert(table.options, game.options_type)


def player_counts(game: AnyGame, table: Table) -> range:
    return game.seats(options(game, table))


def computers(table: Table) -> int:
    return len(table.seats) - len(table.people)


def join(game: AnyGame, table: Table, request: Request) -> Change:
    table.require_stage("lobby")
    if table.seat_of(request.person.id) is not None:
        raise Refused("You already have a seat. Tap Start when everyone is here.")
    return Change(_seated(game, table, _seat_for(request)), Entry("joined", request.at))


def stand_up(table: Table, request: Request) -> Change:
    table.require_stage("lobby")
    table = _unseated(table, table.require_seat(request.person.id))
    if not table.people:
        return Change(replace(table, stage="ended").with_new_wait(request.at), Entry("abandoned", request.at))
    return Change(table, Entry("stood_up", request.at))


def add_computer(game: AnyGame, table: Table, request: Request, seen: int) -> Change:
    _check_computers(table, request, seen)
    taken = {seat.name for seat in table.seats}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    seat = Seat(name, name.lower(), joined_with=request.id)
    return Change(_seated(game, table, seat), Entry("computer_added", request.at))


def remove_computer(table: Table, request: Request, seen: int) -> Change:
    _check_computers(table, request, seen)
    seats = [number for number, seat in enumerate(table.seats) if not seat.is_person]
    if not seats:
        raise Refused("No computer player is seated. Tap Add computer for one.")
    return Change(_unseated(table, seats[-1]), Entry("computer_removed", request.at))


def choose_options(game: AnyGame, table: Table, request: Request, chosen: Any) -> Change:
    table.require_stage("lobby")
    table.require_seat(request.person.id)
    if len(table.seats) > (most := game.seats(chosen)[-1]):
        raise Refused(f"That game is for {most} players at most. Somebody must leave first.")
    return Change(replace(table, options=msgspec.to_builtins(chosen)), Entry("options_chosen", request.at))


def choose_piece(table: Table, request: Request, piece: int) -> Change:
    """A computer player gives its piece up, and takes the chooser's old one."""
    table.require_stage("lobby")
    number = table.require_seat(request.person.id)
    mine = table.seats[number]
    for holder, other in enumerate(table.seats):
        if other.piece == piece and holder != number:
            if other.is_person:
                raise Refused("Another player has that one. Choose another.")
            table = table.with_seat(holder, replace(other, piece=mine.piece))
    return Change(table.with_seat(number, replace(mine, piece=piece)), Entry("piece_chosen", request.at))


def _check_computers(table: Table, request: Request, seen: int) -> None:
    """`seen` is how many the lobby showed when it was tapped, so that a double tap counts once."""
    table.require_stage("lobby")
    table.require_seat(request.person.id)
    if seen != computers(table):
        raise Refused("The computer players have just changed. Look at the lobby, and tap again if need be.")


def _seat_for(request: Request) -> Seat:
    return Seat(request.person.name, request.person.username, request.id, request.person.id)


def _seated(game: AnyGame, table: Table, seat: Seat) -> Table:
    if len(table.seats) >= player_counts(game, table)[-1]:
        raise Refused(f"All {len(table.seats)} seats are taken. Open another table with `/{game.id} new`.")
    piece = min(set(range(len(table.seats) + 1)) - {other.piece for other in table.seats})
    return replace(table, seats=(*table.seats, replace(seat, piece=piece)))


def _unseated(table: Table, number: int) -> Table:
    return replace(table, seats=(*table.seats[:number], *table.seats[number + 1 :]))
