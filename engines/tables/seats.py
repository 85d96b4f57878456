"""Who has a seat in a running game: leaving, coming back, handing it on, and being forgotten."""

from engines.game import AnyGame
from engines.refusals import Illegal, NotAllowed, Stale
from engines.structs import replace
from engines.tables import admission, lobby, votes
from engines.tables.change import Change
from engines.tables.entries import (
    Replaced,
    SeatNote,
    TableNote,
)
from engines.tables.play import with_state
from engines.tables.refusals import (
    NoSeatOffered,
)
from engines.tables.seat import Seat
from engines.tables.table import INVITATION_LASTS, Former, Invitation, Request, Table
from engines.text import N_, lazy

MISSES_FOR_A_VOTE = 3
FORGOTTEN = N_("Former player")


def leave(table: Table, request: Request) -> Change:
    if table.stage == "lobby" and not table.is_arranged:
        return lobby.stand_up(table, request)
    table.require_stage("lobby", "playing")
    return _given_up(table, SeatNote("left", request.at, table.require_seat(request.person.id)))


def remove(table: Table, user_id: int, now: float, by_choice: bool = False) -> Change | None:
    """For somebody who has been banned, or is out of a tournament. Any seat that is offered to them is so no longer."""
    if not table.is_open:
        return None
    if table.stage == "lobby" and not table.is_arranged:
        return admission.without(table, user_id, now)
    if (seat := table.seat_of(user_id)) is not None:
        return _given_up(table, SeatNote("left" if by_choice else "removed", now, seat))
    if table.invitation and table.invitation.user_id == user_id:
        return Change(replace(table, invitation=None), TableNote("invitation_dropped", now))
    return None


def _given_up(table: Table, how: SeatNote) -> Change:
    table = table.with_owner_gone(how.seat)
    # Until a tournament's game has begun, its seats may yet change their numbers.
    return Change(table, TableNote("taken_out", how.at) if table.stage == "lobby" else how).then(
        None if table.people else votes.abandoned(table, how.at)
    )


def come_back(table: Table, request: Request) -> Change:
    seat = table.require_player(request)
    if not table.seats[seat].is_away:
        raise Illegal(lazy("You are not marked as away, so there is nothing to do."))
    table = table.with_owner_back(seat)
    return Change(table, SeatNote("came_back", request.at, seat))


def to_the_computer(table: Table, request: Request, seat: int) -> Change:
    table.require_stage("playing")
    if seat in table.out or not table.seats[seat].is_person:
        raise Illegal(lazy("No person is playing that seat."))
    if table.is_moderator(request):
        return _given_up(table, SeatNote("removed", request.at, seat))
    table.require_no_fixture(lazy("In a tournament, only a moderator can give a seat to the computer."))
    if table.seats[seat].misses_in_all < MISSES_FOR_A_VOTE:
        raise NotAllowed(lazy("A seat can be voted to the computer once its player has missed three deadlines."))
    return votes.replace_player(table, request, seat, newcomer=0)


def invite(table: Table, request: Request, seat: int, newcomer: int) -> Change:
    table.require_stage("playing")
    table.require_no_fixture(lazy("A tournament has no substitutes."))
    if table.is_practice:
        raise Illegal(lazy("Nobody else can see this game. To play with people, start one in a server."))
    is_free_to = table.is_moderator(request) or table.require_say(request) == seat or table.seats[seat].is_away
    if not is_free_to and table.seats[seat].misses_in_all < MISSES_FOR_A_VOTE:
        raise NotAllowed(
            lazy("You can hand on your own seat, or one that is away. Any other takes a moderator."),
            lazy("After three missed deadlines, a vote can do it too."),
        )
    if seat in table.out:
        raise Illegal(lazy("That seat is out of the game."))
    if newcomer in table.replaced or any(other.user_id == newcomer for other in table.seats):
        raise Illegal(lazy("They have had a seat at this table. Choose somebody new to it."))
    if (table.invitation and (table.invitation.seat, table.invitation.user_id)) == (seat, newcomer):
        raise Illegal(lazy("They have already been asked."))
    by_moderator = table.is_moderator(request)
    if table.invitation and table.invitation.by_moderator and not by_moderator:
        raise Illegal(lazy("A moderator or a vote has offered a seat. Wait for the answer to that first."))
    if not is_free_to:
        return votes.replace_player(table, request, seat, newcomer)
    while_away = table.seats[seat].is_away and not by_moderator
    invitation = Invitation(seat, newcomer, request.at + INVITATION_LASTS, while_away, by_moderator)
    # Nobody is pinged for the same table twice.
    entry = SeatNote("invited_again" if newcomer in table.invited else "invited", request.at, seat)
    return Change(replace(table, invitation=invitation, invited=tuple({*table.invited, newcomer})), entry)


def take_over(game: AnyGame, table: Table, request: Request) -> Change:
    """The newcomer starts clean: no orders, no sealed bid, and a fresh deadline."""
    invitation, person, now = _invitation(table, request), request.person, request.at
    number, old = invitation.seat, table.seats[invitation.seat]
    if invitation.while_away and not old.is_away:
        raise Stale(lazy("The seat's owner has come back, so it is no longer free."))
    seat = Seat(person.name, person.username, old.joined_with, person.id, old.piece, decision=old.decision + 1)
    table = replace(
        table,
        seats=(*table.seats[:number], seat, *table.seats[number + 1 :]),
        replaced=(*table.replaced, *([old.user_id] if old.user_id else [])),
        former=(*table.former, Former(number, table.version, _as_remembered(old))),
        invitation=None,
        undo=None,
        vote=None,
    )
    state = game.vacate(table.require_state(), number)
    return Change(with_state(game, table, state, now), Replaced(now, number, state))


def decline(table: Table, request: Request) -> Change:
    """The newcomer says no, or the seat's owner does, unless a moderator asked."""
    offer = table.invitation
    if not offer or offer.by_moderator or table.seat_of(request.person.id) != offer.seat:
        _invitation(table, request)
    return Change(replace(table, invitation=None), TableNote("invitation_dropped", request.at))


def lapse(table: Table, now: float) -> Change | None:
    offer = table.invitation
    if offer and (offer.lapses_at <= now or (offer.while_away and not table.seats[offer.seat].is_away)):
        return Change(replace(table, invitation=None), TableNote("invitation_dropped", now))
    return None


def forget(table: Table, request: Request) -> Change:
    """Leaves the table if it is open, and takes every trace of the person out of its snapshot."""
    user = request.person.id
    change = leave(table, request) if table.is_open and table.seat_of(user) is not None else Change(table)
    table = change.table
    was_named = user in table.replaced or any(seat.user_id == user for seat in table.seats)
    for number in (number for number, seat in enumerate(table.seats) if seat.user_id == user):
        table = table.with_seat(number, name=FORGOTTEN, username=f"{FORGOTTEN} {number + 1}", user_id=None)
        table = table.with_seat(number, has_left=True, acted_at=0, answers=0, seconds=0, holiday_until=None)
        table = table.with_seat(number, reliability=None, language=None)
    nobody = Seat(FORGOTTEN, FORGOTTEN, joined_with=0, has_left=True)
    former = (replace(one, holder=nobody) if one.holder.user_id == user else one for one in table.former)
    table = replace(
        table,
        former=tuple(former),
        vote=None if table.vote and table.vote.motion.user_id == user else table.vote,
        invited=tuple(other for other in table.invited if other != user),
        replaced=tuple(other for other in table.replaced if other != user),
        invitation=None if table.invitation and table.invitation.user_id == user else table.invitation,
        admission=replace(table.admission, barred=tuple(other for other in table.admission.barred if other != user)),
        renamings=table.renamings + was_named,
        thread=None if table.thread and table.thread.user_id == user else table.thread,
    )
    return change.then(Change(table, TableNote("forgotten", request.at)))


def _as_remembered(seat: Seat) -> Seat:
    """What naming them in the history, and counting their loss, takes."""
    kept = Seat(seat.name, seat.username, seat.joined_with, seat.user_id, seat.piece, seat.has_left)
    return replace(
        kept, left_after=seat.left_after, answers=seat.answers, seconds=seat.seconds, misses_in_all=seat.misses_in_all
    )


def _invitation(table: Table, request: Request) -> Invitation:
    table.require_stage("playing")
    if not table.invitation or table.invitation.user_id != request.person.id:
        raise NoSeatOffered(lazy("No seat is being offered to you."))
    return table.invitation
