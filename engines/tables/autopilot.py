"""The one mechanism that changes a table when nobody asked: for routine, orders, the computer and the clock."""

from collections import defaultdict
from random import Random

from engines.game import AnyGame, AnyOrders, Move, OrderOutcome
from engines.tables import deadlines, fixtures, holidays, idling, pausing, pings, seats, starting, votes
from engines.tables.change import Change
from engines.tables.entries import SeatNote
from engines.tables.play import make_moves
from engines.tables.seat import HERE_FOR
from engines.tables.settings import Everyone, Settings
from engines.tables.table import Table

ENDLESS_ROUNDS = 200
"""After so many, a game that only the computer is still playing is ended."""

_NO_THROWS: Everyone = defaultdict(lambda: Settings(throws=False))


def next_change(game: AnyGame, table: Table, everyone: Everyone, now: float, random: Random) -> Change | None:
    change = starting.once_full(game, table, everyone, now)
    change = change or (_of_the_table(table, everyone, now) if table.is_open else None)
    if change or table.stage != "playing" or table.pause:
        return change or pings.notice_due(game, table, everyone, now)
    if any(seat.unattended >= ENDLESS_ROUNDS for seat in table.seats):
        return votes.abandoned(table, now)
    return (
        _move(game, table, everyone, now, random)
        or deadlines.due(game, table, everyone, now)
        or pings.due(game, table, everyone, now)
    )


def _of_the_table(table: Table, everyone: Everyone, now: float) -> Change | None:
    if table.stage == "lobby":
        return idling.due(table, everyone, now)
    return (
        fixtures.due(table, now)
        or holidays.due(table, everyone, now)
        or votes.due(table, now)
        or seats.lapse(table, now)
        or idling.due(table, everyone, now)
        or pausing.due(table, everyone, now)
    )


def due_at(game: AnyGame, table: Table, everyone: Everyone, now: float) -> float | None:
    """When `next_change` will have something to do. Nobody thinks here: it runs inside the transaction."""
    times = [table.seats[number].call_at for number in table.people]
    if table.is_open:
        if starting.is_full(table) or _of_the_table(table, everyone, now) or has_move(game, table, everyone, now):
            return now
        times += [table.seats[number].holiday_until for number in table.people]
        times += [idling.due_at(table), fixtures.due_at(table)]
        times += [*(part.lapses_at for part in (table.vote, table.invitation) if part)]
        times += [table.pause.until] if table.pause else _clocks(game, table, everyone, now)
    return min(filter(None, times), default=None)


def _clocks(game: AnyGame, table: Table, everyone: Everyone, now: float) -> list[float | None]:
    times: list[float | None] = []
    for number in table.present:
        if wait := (seat := table.seats[number]).wait:
            gone_at = seat.acted_at + HERE_FOR
            times += [wait.ping_at, wait.remind_at, deadlines.runs_out_at(table, seat)]
            times += [gone_at] * bool(gone_at > now and _unasked(game, table, number, everyone, gone_at))
    return times


def has_move(game: AnyGame, table: Table, everyone: Everyone = _NO_THROWS, now: float = 0) -> bool:
    if table.stage != "playing" or table.pause:
        return False
    return bool(_played_by_computer(game, table)) or any(_unasked(game, table, n, everyone, now) for n in table.waiting)


def _move(game: AnyGame, table: Table, everyone: Everyone, now: float, random: Random) -> Change | None:
    for number in table.waiting:
        seat = table.seats[number]
        match _unasked(game, table, number, everyone, now):
            case Move() as move:
                return make_moves(game, table, number, [move], "routine", now)
            case OrderOutcome() if seat.turns_ahead >= everyone[seat.user_id].turns_ahead:
                return Change(table.with_seat(number, is_halted=True), SeatNote("halted", now, number))
            case OrderOutcome(Move() as move, orders):
                table = table.with_seat(number, orders=orders, is_ahead=True)
                return make_moves(game, table, number, [move], "order", now)
            case OrderOutcome(None, orders, reason):
                table = table.with_seat(number, orders=orders, stopped=reason, hands_off=seat.decision)
                return Change(table, SeatNote("order_stopped", now, number))
    for number in _played_by_computer(game, table):
        seat, view = table.seats[number], game.view(table.require_state(), number)
        if seat.is_person:
            # With no trades, a game that only the computer plays might never end.
            move = ((not table.is_overtime and game.stand_in) or game.players["normal"])(view, number, random)
            return make_moves(game, table, number, [move], "deadline", now)
        move = game.players["normal" if seat.has_left else table.level](view, number, random)
        return make_moves(game, table, number, [move], "computer", now)
    return None


def _unasked(
    game: AnyGame, table: Table, number: int, everyone: Everyone, now: float
) -> Move | OrderOutcome[AnyOrders | None] | None:
    """A routine move for a waited seat, or else what its standing orders say, or else a throw for its absent owner."""
    seat = table.seats[number]
    if seat.hands_off == seat.decision:
        return None
    view = game.view(table.require_state(), number)
    if (move := game.routine(view, number)) is not None:
        return move
    if seat.is_halted or not seat.is_person:
        return None
    if seat.orders is not None and (outcome := game.follow(view, number, seat.orders)):
        return OrderOutcome(outcome.move, outcome.orders, outcome.stopped)
    is_thrown_for = everyone[seat.user_id].throws and not (seat.is_here(now) or seat.is_away or seat.is_covered)
    return OrderOutcome(throw, seat.orders) if is_thrown_for and (throw := game.throw(view, number)) else None


def _played_by_computer(game: AnyGame, table: Table) -> list[int]:
    """It answers offers for its own seats only, since it never trades for a person."""
    if table.is_overtime:
        return [*game.asked(table.require_state()), *table.waiting]
    absent = [n for n in table.waiting if table.seats[n].is_away or table.seats[n].is_covered]
    return [n for n in (*game.asked(table.require_state()), *table.waiting) if not table.seats[n].is_person] + absent
