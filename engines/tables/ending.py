"""Leaving a table, and ending one before it has a winner."""

from msgspec.structs import replace

from engines.game import Refused
from engines.tables import lobby
from engines.tables.log import Change, Entry, Happening
from engines.tables.play import next_decision
from engines.tables.table import Request, Table, Vote

HOUR = 3600
VOTE_LASTS = 24 * HOUR
PATIENCE = 48 * HOUR
"""After one wait this long, those who are not waited for need nobody's vote."""
DESERTED = 30 * 24 * HOUR
"""After one wait this long, anybody may free the channel."""


def leave(table: Table, request: Request) -> Change:
    if table.stage == "lobby":
        return lobby.stand_up(table, request)
    table.require_stage("playing")
    seat = table.require_seat(request.person.id)
    table = next_decision(table.with_seat(seat, replace(table.seats[seat], has_left=True)), seat)
    if not table.people:
        return _ended(table, "abandoned", request, seat)
    if table.vote and not yet_to_vote(table):
        return _ended(table, "ended_by_vote", request, seat)
    return Change(table, Entry("left", request.at, seat))


def end(table: Table, request: Request) -> Change:
    """Ends the table if the asker has that right alone, and otherwise casts their vote."""
    table.require_stage("lobby", "playing")
    seat = table.seat_of(request.person.id)
    waited = request.at - table.waiting_since
    if seat is None:
        if request.manages_messages:
            return _ended(table, "ended_by_moderator", request)
        if waited >= (PATIENCE if table.stage == "lobby" else DESERTED):
            return _ended(table, "abandoned", request)
        raise Refused("Only its players, or a moderator with Manage Messages, can end this table. Ask them.")
    kept_waiting = waited >= PATIENCE and seat not in table.waiting
    if table.stage == "lobby" or table.people == [seat] or kept_waiting:
        return _ended(table, "ended_by_player", request, seat)
    if not table.vote or table.vote.lapses_at <= request.at:
        table = replace(table, vote=Vote((), request.at + VOTE_LASTS))
    return agree(table, request)


def agree(table: Table, request: Request) -> Change:
    seat, vote = _voter(table, request)
    if request.person.id in vote.voters:
        raise Refused("You have already voted to end the game. It ends when the others agree.")
    table = replace(table, vote=replace(vote, voters=(*vote.voters, request.person.id)))
    if not yet_to_vote(table):
        return _ended(table, "ended_by_vote", request, seat)
    return Change(table, Entry("voted", request.at, seat))


def oppose(table: Table, request: Request) -> Change:
    seat, _ = _voter(table, request)
    return Change(replace(table, vote=None), Entry("vote_opposed", request.at, seat))


def lapse(table: Table, now: float) -> Change | None:
    if table.vote and table.vote.lapses_at <= now:
        return Change(replace(table, vote=None), Entry("vote_lapsed", now))
    return None


def yet_to_vote(table: Table) -> list[int]:
    voters = table.vote.voters if table.vote else ()
    return [seat for seat in table.people if table.seats[seat].user_id not in voters]


def _voter(table: Table, request: Request) -> tuple[int, Vote]:
    table.require_stage("playing")
    seat = table.require_seat(request.person.id)
    if not table.vote or table.vote.lapses_at <= request.at:
        raise Refused("That vote is over. `/table end` calls a new one.")
    return seat, table.vote


def _ended(table: Table, how: Happening, request: Request, seat: int | None = None) -> Change:
    table = replace(table, stage="ended", waiting=(), vote=None).with_new_wait(request.at)
    return Change(table, Entry(how, request.at, seat))
