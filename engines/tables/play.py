"""Starting a game, making moves, taking one back, and giving standing orders."""

from collections.abc import Sequence

from engines.chance import SecretChance
from engines.game import AnyGame, AnyOrders, AnyState, Move, TurnEnd
from engines.refusals import Illegal
from engines.structs import replace
from engines.tables import admission, fixtures, lobby
from engines.tables.change import Change
from engines.tables.entries import (
    Cause,
    MoveMade,
    Started,
    Undone,
    unseen,
)
from engines.tables.refusals import (
    TooFewPlayers,
)
from engines.tables.seat import Wait
from engines.tables.table import Admission, Request, Table, Undo
from engines.text import Text, lazy
from engines.times import MINUTE

_SPARED_AFTER_UNDO = 10 * MINUTE
"""Those who were pinged for a move that was taken back get no new ping for so long."""


def start(game: AnyGame, table: Table, request: Request) -> Change:
    table.require_stage("lobby")
    starter = table.require_seat(request.person.id)
    # Anybody may start a full table, in case its opener has gone.
    if table.is_arranged or len(table.seats) < admission.capacity(game, table):
        admission.require_a_say(table, request, to_start=True)
    if len(table.seats) < (fewest := lobby.player_counts(game, table)[0]):
        raise TooFewPlayers(lazy("{game} needs {fewest} players.", game=Text(game.title), fewest=fewest))
    return begin(game, table, request.at, starter)


def begin(game: AnyGame, table: Table, now: float, starter: int | None = None, shown_as: int | None = None) -> Change:
    """`shown_as` is the id of the message that gave the dice's hash, where the seats were filled before that."""
    joins = (*(seat.joined_with for seat in table.seats), *filter(None, [shown_as]))
    chance = SecretChance(replace(table.dice, joins=joins))
    state, events = game.set_up(len(table.seats), lobby.options(game, table), chance)
    table = fixtures.begun(table, first=game.waiting(state)[0], now=now)
    table = replace(table, stage="playing", dice=chance.dice, invited=(), admission=Admission())
    table = with_state(game, replace(table, renamings=table.renamings + (not table.is_arranged)), state, now)
    return Change(table, Started(now, starter or 0, state, tuple(chance.draws), tuple(events), starter is None))


def make_moves(game: AnyGame, table: Table, seat: int, moves: Sequence[Move], cause: Cause, now: float) -> Change:
    table.require_stage("playing")
    if cause == "player":
        table = _attended(table, seat, now)
    entries = []
    for move in moves:
        table.require_stage("playing")
        chance = SecretChance(table.dice)
        state, events = game.apply(table.require_state(), seat, move, chance)
        is_final = chance.draws or move.is_final or any(event.reveals for event in events)
        undo = table.undo if table.is_practice or (table.undo and table.undo.seat == seat and not is_final) else None
        table = replace(table, dice=chance.dice, undo=undo).at_next_decision(seat)
        for event in events:
            if isinstance(event, TurnEnd) and event.closes:
                table = _after_turn(table, event.seat)
        table = with_state(game, table, state, now)
        entries.append(MoveMade(now, seat, state, move, cause, tuple(chance.draws), tuple(events)))
    return Change(table, *entries)


def _attended(table: Table, number: int, now: float) -> Table:
    """The table as a person begins a move."""
    seat = table.seats[number]
    if seat.wait and not seat.wait.was_answered:
        table = table.with_seat(number, answers=seat.answers + 1, seconds=seat.seconds + max(0, now - seat.wait.since))
        table = table.with_wait(number, was_answered=True)
    table = table.with_owner_back(number).with_seat(number, stopped=None)
    seats = tuple(replace(other, unattended=0) for other in table.seats)
    undo = Undo(
        number, table.version, table.require_state(), seats[number].wait, table.dice if table.is_practice else None
    )
    return replace(table, seats=seats, undo=undo)


def _after_turn(table: Table, number: int) -> Table:
    """The next turn is a new wait, even for the same seat."""
    seat = table.seats[number]
    table = replace(table, seats=tuple(replace(other, is_covered=False, wait=None) for other in table.seats))
    table = table.with_seat(number, unattended=seat.unattended + 1, turns=seat.turns + 1)
    table = table.with_seat(number, computer_turns=seat.computer_turns + (seat.is_covered or seat.is_away))
    return table.with_seat(number, turns_ahead=seat.turns_ahead + seat.is_ahead, is_ahead=False)


def with_state(game: AnyGame, table: Table, state: AnyState, now: float) -> Table:
    waiting, sealed, result = game.waiting(state), game.sealed(state), game.result(state)
    seats, passed_on = list(table.seats), False
    for number, seat in enumerate(seats):
        if number in waiting and (seat.wait is None or sealed != table.sealed):
            seats[number], passed_on = replace(seat, wait=Wait(now), decision=seat.decision + 1), True
        elif number not in waiting and seat.wait:
            seats[number] = replace(seat, wait=None)
    table = replace(table, seats=tuple(seats), handovers=table.handovers + passed_on, state=state, result=result)
    out = tuple(game.out(state))
    went_out = (*(number for number in table.went_out if number in out), *(n for n in out if n not in table.out))
    table = replace(table, waiting=waiting, sealed=sealed, out=out, went_out=went_out)
    return table.closed("finished") if result else table


def take_back(game: AnyGame, table: Table, request: Request) -> Change:
    seat, undo, now = table.require_player(request), table.undo, request.at
    if undo is None and table.is_practice:
        raise Illegal(lazy("You have no move to take back. Only your last one can be."))
    if undo is None or undo.seat != seat:
        raise Illegal(
            lazy(
                "You have no move to take back. That is possible only until dice are thrown, "
                "something is revealed or another player moves."
            )
        )
    # The old wait comes back with its old deadline, unless it never ended.
    wait = table.seats[seat].wait
    if not (wait and undo.wait and wait.since == undo.wait.since):
        wait = undo.wait and replace(undo.wait, ping_at=None)
    if wait and wait.is_timed and table.time_limit and (wait.deadline or 0) <= now:
        raise Illegal(lazy("The deadline for that move has passed, so it stands."))
    for other in set(table.waiting) - {seat}:
        table = table.with_seat(other, spared_until=now + _SPARED_AFTER_UNDO)
    state = game.rewind(undo.state, table.require_state())
    table = with_state(game, replace(table, undo=None, dice=undo.dice or table.dice), state, now).at_next_decision(seat)
    table = table.with_seat(seat, wait=wait, hands_off=table.seats[seat].decision)
    return Change(table, Undone(now, seat, state, back_to=undo.version))


def give_orders(table: Table, request: Request, orders: AnyOrders | None) -> Change:
    """New standing orders apply at once, to the decision at hand too."""
    seat = table.require_player(request)
    table = table.with_seat(seat, orders=orders, stopped=None, hands_off=None, unattended=0)
    return Change(table, unseen(request.at))
