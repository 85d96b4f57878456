"""Starting a game, and applying a move."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engines.chance import SecretChance
from engines.game import AnyGame, Move, Refused
from engines.tables import lobby
from engines.tables.log import Cause, Change, Entry
from engines.tables.table import Request, Table


def start(game: AnyGame, table: Table, request: Request) -> Change:
    table.require_stage("lobby")
    starter = table.require_seat(request.person.id)
    if len(table.seats) < (fewest := lobby.player_counts(game, table)[0]):
        raise Refused(f"{game.title} needs {fewest} players. Wait for a friend, or tap Add computer.")
    chance = SecretChance(replace(table.dice, joins=tuple(seat.joined_with for seat in table.seats)))
    state, events = game.set_up(len(table.seats), lobby.options(game, table), chance)
    table = with_state(game, replace(table, stage="playing", dice=chance.dice), state, request.at)
    entry = Entry("started", request.at, starter, draws=tuple(chance.draws), events=tuple(events), state=state)
    return Change(table, replace(entry, pings=table.waiting))


def make_moves(game: AnyGame, table: Table, seat: int, moves: Sequence[Move], cause: Cause, now: float) -> Change:
    entries = []
    for move in moves:
        table.require_stage("playing")
        chance, waited = SecretChance(table.dice), set(table.waiting)
        state, events = game.apply(table.state, seat, move, chance)
        table = with_state(game, next_decision(replace(table, dice=chance.dice), seat), state, now)
        pings = tuple(sorted(set(table.waiting) - waited))
        entries.append(Entry("moved", now, seat, cause, move, tuple(chance.draws), tuple(events), pings, state))
    return Change(table, *entries)


def next_decision(table: Table, number: int) -> Table:
    """Spoils every control that was made for the seat."""
    seat = table.seats[number]
    return table.with_seat(number, replace(seat, decision=seat.decision + 1))


def with_state(game: AnyGame, table: Table, state: Any, now: float) -> Table:
    waiting, result = game.waiting(state), game.result(state)
    newly_waited = set(waiting) - set(table.waiting)
    for seat in newly_waited:
        table = next_decision(table, seat)
    table = replace(table, state=state, waiting=waiting, result=result)
    if result:
        table = replace(table, stage="finished", vote=None)
    return table.with_new_wait(now) if newly_waited or result else table
