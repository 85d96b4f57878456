"""The one mechanism that changes a table when nobody asked: for routine, orders, the computer and the clock."""

from random import Random

from engines.game import AnyGame, AnyOrders, Move, OrderOutcome
from engines.tables import deadlines, idling, pausing, pings, seats, votes
from engines.tables.change import Change
from engines.tables.entries import (
    SeatNote,
)
from engines.tables.play import make_moves
from engines.tables.settings import Everyone
from engines.tables.table import Table

UNATTENDED_ROUNDS = 3
"""After so many rounds with no move by a person, standing orders wait for one."""
ENDLESS_ROUNDS = 200
"""After so many, a game that only the computer is still playing is ended."""


def next_change(game: AnyGame, table: Table, everyone: Everyone, now: float, random: Random) -> Change | None:
    if not table.is_open:
        return None
    if change := votes.due(table, now) or seats.lapse(table, now) or idling.due(table, everyone, now):
        return change
    if table.stage == "lobby" or (change := pausing.due(table, everyone, now)) or table.pause:
        return change
    if any(seat.unattended >= ENDLESS_ROUNDS for seat in table.seats):
        return votes.abandoned(table, now)
    return (
        _move(game, table, now, random)
        or deadlines.due(game, table, everyone, now)
        or pings.due(game, table, everyone, now)
    )


def due_at(game: AnyGame, table: Table, everyone: Everyone, now: float) -> float | None:
    """When `next_change` will have something to do. Nobody thinks here: it runs inside the transaction."""
    if not table.is_open:
        return None
    if table.stage == "playing" and (
        votes.due(table, now) or pausing.due(table, everyone, now) or has_move(game, table)
    ):
        return now
    times = [idling.due_at(table), table.vote and table.vote.lapses_at, table.invitation and table.invitation.lapses_at]
    if table.pause:
        times.append(table.pause.until)
    else:
        for seat in (table.seats[number] for number in table.present):
            times += [
                seat.call_at,
                *((seat.wait.ping_at, seat.wait.remind_at, seat.wait.deadline) if seat.wait else ()),
            ]
    return min(moment for moment in times if moment)


def has_move(game: AnyGame, table: Table) -> bool:
    if table.stage != "playing" or table.pause:
        return False
    return bool(_played_by_computer(game, table)) or any(_unasked(game, table, number) for number in table.waiting)


def _move(game: AnyGame, table: Table, now: float, random: Random) -> Change | None:
    for number in table.waiting:
        match _unasked(game, table, number):
            case Move() as move:
                return make_moves(game, table, number, [move], "routine", now)
            case OrderOutcome(Move() as move, orders):
                return make_moves(game, table.with_seat(number, orders=orders), number, [move], "order", now)
            case OrderOutcome(None, orders, reason):
                table = table.with_seat(number, orders=orders, stopped=reason, hands_off=table.seats[number].decision)
                return Change(table, SeatNote("order_stopped", now, number))
    for number in _played_by_computer(game, table):
        seat, view = table.seats[number], game.view(table.require_state(), number)
        if seat.is_person:
            move = (game.stand_in or game.players["normal"])(view, number, random)
            return make_moves(game, table, number, [move], "deadline", now)
        move = game.players["normal" if seat.has_left else table.level](view, number, random)
        return make_moves(game, table, number, [move], "computer", now)
    return None


def _unasked(game: AnyGame, table: Table, number: int) -> Move | OrderOutcome[AnyOrders] | None:
    """A routine move for a waited seat, or else what its standing orders say."""
    seat = table.seats[number]
    if seat.hands_off == seat.decision:
        return None
    view = game.view(table.require_state(), number)
    if (move := game.routine(view, number)) is not None:
        return move
    if seat.orders is not None and seat.unattended < UNATTENDED_ROUNDS:
        return game.follow(view, number, seat.orders)
    return None


def _played_by_computer(game: AnyGame, table: Table) -> list[int]:
    """It answers offers for its own seats only, since it never trades for a person."""
    absent = [n for n in table.waiting if table.seats[n].is_away or table.seats[n].is_covered]
    return [n for n in (*game.asked(table.require_state()), *table.waiting) if not table.seats[n].is_person] + absent
