"""The one mechanism that changes a table when nobody asked: routine moves, the computer's, and lapses."""

from random import Random

from engines.game import AnyGame
from engines.tables import ending
from engines.tables.log import Change
from engines.tables.play import make_move
from engines.tables.table import Table


def next_change(game: AnyGame, table: Table, now: float, random: Random) -> Change | None:
    if lapse := ending.lapse(table, now):
        return lapse
    for seat in table.waiting:
        view = game.view(table.state, seat)
        if (move := game.routine(view, seat)) is not None:
            return make_move(game, table, seat, move, "routine", now)
        if not table.seats[seat].is_person:
            return make_move(game, table, seat, game.computer(view, seat, random), "computer", now)
    return None


def due_at(game: AnyGame, table: Table, now: float) -> float | None:
    """When `next_change` will have something to do. Nobody thinks here: it runs inside the transaction."""
    for seat in table.waiting:
        if not table.seats[seat].is_person or game.routine(game.view(table.state, seat), seat) is not None:
            return now
    return table.vote.lapses_at if table.vote else None
