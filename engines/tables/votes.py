"""Ending, pausing and moving a table: alone for those with the right, and otherwise by a vote."""

from engines.refusals import Illegal, NotAllowed
from engines.structs import replace
from engines.tables import admission, fixtures, pausing
from engines.tables.change import Change
from engines.tables.entries import (
    Entry,
    SeatNote,
    TableNote,
)
from engines.tables.refusals import (
    AlreadyPaused,
    OtherVoteOpen,
    VoteOver,
)
from engines.tables.seat import Seat
from engines.tables.table import INVITATION_LASTS, VOTE_LASTS, Invitation, Motion, Request, Table, Vote
from engines.text import lazy


def end(table: Table, request: Request) -> Change:
    table.require_stage("lobby", "playing")
    if table.fixture and (table.is_moderator(request) or table.people == [table.seat_of(request.person.id)]):
        if table.stage == "lobby":
            raise Illegal(lazy("This game starts as soon as I can post it. Mend its channel's permissions first."))
        return fixtures.overtime(table, request.at, is_early=True)
    table.require_no_fixture(lazy("A tournament's game is played to its end. You can withdraw from the tournament."))
    if table.is_moderator(request):
        return _ended(table, TableNote("ended_by_moderator", request.at))
    if (seat := table.seat_of(request.person.id)) is None:
        raise NotAllowed(lazy("Only its players, or a moderator with Manage Messages, can end this table. Ask them."))
    if table.stage == "lobby":
        admission.require_a_say(table, request)
    if table.stage == "lobby" or table.people == [seat]:
        return _ended(table, SeatNote("ended_by_player", request.at, seat))
    if seat not in table.out and set(table.present) <= {seat} and any(s.is_away for s in _others(table, seat)):
        return _ended(table, SeatNote("conceded", request.at, seat))
    return _propose(table, request, Motion("end"))


def pause(table: Table, request: Request, seconds: int) -> Change:
    table.require_stage("playing")
    seat = None if table.is_moderator(request) else table.require_say(request)
    table.require_no_fixture(lazy("A tournament's game cannot be paused. Standing orders can play for you."))
    if not pausing.SHORTEST <= seconds <= pausing.LONGEST:
        raise Illegal(lazy("A pause lasts from 1 hour to 14 days."))
    if table.pause and table.pause.why == "asked":
        raise AlreadyPaused(lazy("The table is already paused."))
    if seat is None:
        return pausing.paused(table, seconds, request.at, None, "paused_by_moderator")
    if table.seats[seat].has_paused:
        return _propose(table, request, Motion("pause", seconds=seconds))
    return pausing.paused(table.with_seat(seat, has_paused=True), seconds, request.at, seat)


def move(table: Table, request: Request, channel_id: int, unreachable: bool) -> Change:
    table.require_stage("lobby", "playing")
    motion = Motion("move", channel_id=channel_id)
    if table.is_moderator(request):
        return _carried(table, motion, request.at)
    if (seat := table.seat_of(request.person.id)) is None:
        raise NotAllowed(lazy("Only its players, or a moderator with Manage Messages, can move this table. Ask them."))
    if table.stage == "lobby" and not (unreachable or table.is_arranged):
        admission.require_a_say(table, request)
    if table.stage == "lobby" or (unreachable and table.require_say(request) == seat):
        return _carried(table, motion, request.at, seat)
    return _propose(table, request, motion)


def replace_player(table: Table, request: Request, seat: int, newcomer: int) -> Change:
    """With no newcomer, by the computer. Its player has no say."""
    return _propose(table, request, Motion("replace", seat=seat, user_id=newcomer))


def lapse(table: Table, now: float) -> Change:
    return Change(replace(table, vote=None), TableNote("vote_lapsed", now))


def agree(table: Table, request: Request, vote_id: int) -> Change:
    seat, vote = _voter(table, request, vote_id)
    if seat in vote.voters and yet_to_vote(table):
        raise Illegal(lazy("You have already voted for that. It happens when the others agree."))
    table = replace(table, vote=replace(vote, voters=(*vote.voters, seat)))
    return _carried_if_agreed(table, request.at) or Change(table, SeatNote("voted", request.at, seat))


def oppose(table: Table, request: Request, vote_id: int) -> Change:
    seat, _vote = _voter(table, request, vote_id)
    return Change(replace(table, vote=None), SeatNote("vote_opposed", request.at, seat))


def yet_to_vote(table: Table) -> list[int]:
    """Those who are out of the game have a say only when no person is left in it."""
    in_game = bool(_in_the_game(table))
    without = (*table.vote.voters, table.vote.motion.seat) if table.vote else table.people
    return [seat for seat in (table.present if in_game else table.people) if seat not in without]


def _carried_if_agreed(table: Table, now: float) -> Change | None:
    if table.vote and not yet_to_vote(table) and not all(table.seats[seat].is_away for seat in table.vote.voters):
        return _carried(replace(table, vote=None), table.vote.motion, now)
    return None


def due(table: Table, now: float) -> Change | None:
    """A vote lapses, or is carried because those who held out no longer count.

    A move is not, since its channel may have been taken meanwhile; any voter can tap Agree again.
    """
    if table.vote and (table.vote.lapses_at <= now or _is_pointless(table, table.vote.motion)):
        return lapse(table, now)
    return _carried_if_agreed(table, now) if table.vote and table.vote.motion.kind != "move" else None


def _is_pointless(table: Table, motion: Motion) -> bool:
    """A seat that the computer has can still go to a newcomer."""
    if motion.seat is None:
        return False
    return motion.seat in table.out or not (motion.user_id or table.seats[motion.seat].is_person)


def abandoned(table: Table, now: float) -> Change:
    return _ended(table, TableNote("abandoned", now))


def _ended(table: Table, how: Entry) -> Change:
    return Change(table.closed("ended"), how)


def _in_the_game(table: Table) -> list[int]:
    return [number for number in table.people if number not in table.out]


def _replaced(table: Table, seat: int, newcomer: int, now: float) -> Change:
    if not newcomer:
        return Change(table.with_owner_gone(seat), SeatNote("voted_out", now, seat))
    invitation = Invitation(seat, newcomer, now + INVITATION_LASTS, while_away=False, by_moderator=True)
    entry = SeatNote("invited_again" if newcomer in table.invited else "invited", now, seat)
    return Change(replace(table, invitation=invitation, invited=tuple({*table.invited, newcomer})), entry)


def _others(table: Table, seat: int) -> list[Seat]:
    return [table.seats[number] for number in _in_the_game(table) if number != seat]


def _propose(table: Table, request: Request, motion: Motion) -> Change:
    table.require_say(request)
    vote = table.vote
    if vote and vote.lapses_at > request.at and vote.motion != motion:
        raise OtherVoteOpen(lazy("Another vote is open."))
    if not vote or vote.lapses_at <= request.at:
        vote = Vote(table.version, motion, (), request.at + VOTE_LASTS)
    return agree(replace(table, vote=vote), request, vote.id)


def _voter(table: Table, request: Request, vote_id: int) -> tuple[int, Vote]:
    seat = table.require_say(request)
    if not table.vote or table.vote.id != vote_id or table.vote.lapses_at <= request.at:
        raise VoteOver(lazy("That vote is over."))
    if seat == table.vote.motion.seat:
        raise NotAllowed(lazy("That vote is about your seat, so it is for the others."))
    return seat, table.vote


def _carried(table: Table, motion: Motion, now: float, seat: int | None = None) -> Change:
    if motion.kind == "end":
        return _ended(table, TableNote("ended_by_vote", now))
    if motion.kind == "pause":
        return pausing.paused(table, motion.seconds, now, None)
    if motion.seat is not None:
        return _replaced(table, motion.seat, motion.user_id, now)
    entry = TableNote("moved_channel", now) if seat is None else SeatNote("moved_channel", now, seat)
    table = table if table.fixture else replace(table, home=None)
    return Change(replace(table, channel_id=motion.channel_id, handovers=table.handovers + 1), entry)
