"""The one mechanism that changes a table when nobody asked: routine moves, the computer's, and lapses."""

from random import Random

from engines.game import AnyGame, Move
from engines.tables import ending
from engines.tables.log import Change
from engines.tables.play import make_moves
from engines.tables.table import Table


def next_change(game: AnyGame, table: Table, now: float, random: Random) -> Change | None:
    if lapse := ending.lapse(table, now):
        return lapse
    if routine := _routine(game, table):
        return make_moves(game, table, routine[0], [routine[1]], "routine", now)
    for seat in _computers_to_move(game, table):
        move = game.players[table.seats[seat].level](game.view(table.state, seat), seat, random)
        return make_moves(game, table, seat, [move], "computer", now)
    return None


def due_at(game: AnyGame, table: Table, now: float) -> float | None:
    """When `next_change` will have something to do. Nobody thinks here: it runs inside the transaction."""
    if _routine(game, table) or _computers_to_move(game, table):
        return now
    return table.vote.lapses_at if table.vote else None


def _routine(game: AnyGame, table: Table) -> tuple[int, Move] | None:
    for seat in table.waiting:
        if (move := game.routine(game.view(table.state, seat), seat)) is not None:
            return seat, move
    return None


def _computers_to_move(game: AnyGame, table: Table) -> list[int]:
    seats = (*game.asked(table.state), *table.waiting) if table.stage == "playing" else ()
    return [seat for seat in seats if not table.seats[seat].is_person]
