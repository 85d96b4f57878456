"""Who is notified, and when: once for each thing, never in quiet hours, and not while they are at the table."""

from collections.abc import Collection, Sequence

from engines.game import AnyGame
from engines.refusals import Illegal, TooFast
from engines.structs import replace
from engines.tables import deadlines, notices
from engines.tables.change import Change
from engines.tables.entries import Entry, Notice, SeatNote, TableNote, unseen
from engines.tables.seat import Seat
from engines.tables.settings import Everyone, Settings
from engines.tables.table import Request, Table
from engines.text import duration, lazy
from engines.times import HOUR, MINUTE

_JUST_ACTED = MINUTE
_BREATHER = 2 * MINUTE
_NUDGE_AFTER = HOUR
_SEEN_AT_THE_TABLE = frozenset[Notice]({"ended", "full", "started"})
"""Whoever has just acted sees these happen, and has nothing to be reminded of."""


def held_until(seat: Seat, settings: Settings, now: float, longest_breather: float = float("inf")) -> float | None:
    breather = max(seat.spared_until - now, _BREATHER * (now - seat.acted_at < _JUST_ACTED))
    # Only a running game's seats know of a holiday.
    back = seat.holiday_until or settings.holiday_at(now) or now
    until = settings.awake_at(max(now + min(breather, longest_breather), back))
    return until if until > now else None


def _held(table: Table, number: int, everyone: Everyone, now: float) -> float | None:
    """Most of a short deadline must be left when the ping comes."""
    seat = table.seats[number]
    return held_until(seat, everyone[seat.user_id], now, (table.time_limit or float("inf")) / 4)


def timed(change: Change, everyone: Everyone, now: float, spared: Collection[int] = ()) -> Change:
    """Gives each new wait, notice and invitation its ping, now or held, and each new wait its deadline.

    `spared` are the users whom the change's maker has rung enough for one day. Practice has none of this.
    """
    table, (*earlier, last) = change.table, change.entries
    if table.is_practice:
        return change
    turns, rung = list(last.pings), list(last.notices)
    for number in table.present:
        if (wait := (seat := table.seats[number]).wait) and not wait.is_timed:
            held = _held(table, number, everyone, now)
            wait = replace(wait, recap_after=None if seat.is_here(now) else seat.seen or None)
            start = max(now, seat.holiday_until or now)
            table = table.with_seat(number, wait=deadlines.timed(table, wait, held, everyone[seat.user_id], start))
            turns += [number] * (held is None)
    for number, notice in notices.raised(table, change.entries):
        seat, held = table.seats[number], _held(table, number, everyone, now)
        is_seen = notice in _SEEN_AT_THE_TABLE and now - seat.acted_at < _JUST_ACTED
        is_twice = notice in ("resumed", "started") and (number in turns or (seat.wait and seat.wait.ping_at))
        if is_seen or is_twice or (notice in notices.RATIONED and seat.user_id in spared):
            continue
        owed = (*(other for other in seat.notices if other != notice), notice)
        table = table.with_seat(number, call_at=held, notices=owed if held else ())
        rung += [] if held else [(number, notice) for notice in owed]
    by_dm = [n for n in turns if everyone[table.seats[n].user_id].pings == "dm" and not _is_for_the_channel(last)]
    last = replace(last, pings=tuple(n for n in turns if n not in by_dm), dms=tuple(by_dm), notices=tuple(rung))
    last = replace(last, calls=tuple(dict.fromkeys((*last.calls, *(seat for seat, _notice in rung)))))
    return Change(table, *earlier, replace(last, invites=_invites(table, last, everyone, now, spared)))


def _is_for_the_channel(entry: Entry) -> bool:
    """A reminder has a setting of its own, and a ping that stands in for a DM must not become one again."""
    return entry.what in ("reminded", "undelivered")


def _invites(table: Table, entry: Entry, everyone: Everyone, now: float, spared: Collection[int]) -> tuple[int, ...]:
    def may_ring(user: int) -> bool:
        return user not in spared and everyone[user].awake_at(now) == now and not everyone[user].holiday_at(now)

    return tuple(place for place, user in _newly_invited(table, entry).items() if may_ring(user))


def _newly_invited(table: Table, entry: Entry) -> dict[int, int]:
    """By their places among all who are invited."""
    is_all = entry.what in ("opened", "invited")
    return {place: user for place, user in enumerate(invited(table)) if is_all or place in entry.invites}


def rationed(change: Change) -> set[int]:
    """The users whom the change would ring in one of the ways that are limited."""
    table, raised = change.table, notices.raised(change.table, change.entries)
    noticed = {table.seats[seat].user_id or 0 for seat, notice in raised if notice in notices.RATIONED}
    return noticed.union(_newly_invited(table, change.entries[-1]).values())


def held_again(
    table: Table, late: Collection[int], everyone: Everyone, now: float, untold: Sequence[Entry] = ()
) -> Change:
    """For these seats' pings, which could not be posted in time and would now arrive in quiet hours."""
    owed, turns = notices.to_tell(table, untold), turn_pings(table, untold) if untold else late
    for number in (number for number in late if number in table.people):
        awake = everyone[table.seats[number].user_id].awake_at(now)
        if number in turns:
            table = table.with_wait(number, ping_at=awake)
        if mine := tuple(notice for seat, notice in owed if seat == number):
            table = table.with_seat(number, call_at=awake, notices=mine)
    return Change(table, unseen(now))


def invited(table: Table) -> tuple[int, ...]:
    return (table.invitation.user_id,) if table.invitation else table.invited


def turn_pings(table: Table, entries: Sequence[Entry]) -> list[int]:
    """The seats that these entries ping for their turn, and that are still waited for."""
    asked = {seat for entry in entries for seat in entry.pings}
    return [seat for seat in table.present if seat in asked and (wait := table.seats[seat].wait) and not wait.ping_at]


def invitees(table: Table, entries: Sequence[Entry]) -> list[int]:
    places = {place for entry in entries for place in entry.invites} if table.is_open else ()
    return [user for place, user in enumerate(invited(table)) if place in places and table.seat_of(user) is None]


def pinged(table: Table, entries: Sequence[Entry]) -> list[int]:
    """The users whom a message that tells these entries should notify."""
    seats = {*turn_pings(table, entries), *(seat for seat, _notice in notices.to_tell(table, entries))}
    return [*(table.seats[seat].user_id or 0 for seat in sorted(seats)), *invitees(table, entries)]


def notice_due(game: AnyGame, table: Table, everyone: Everyone, now: float) -> Change | None:
    """The first held notice whose time has come. These go out at any table, be it paused or over."""
    for number in table.people:
        if not (seat := table.seats[number]).call_at or seat.call_at > now:
            continue
        # Quiet hours may have come round again or been changed, or a holiday begun, since it was planned.
        settings = everyone[seat.user_id]
        if (awake := settings.awake_at(settings.holiday_at(now) or now)) > now:
            return Change(table.with_seat(number, call_at=awake), unseen(now))
        owed = [(number, notice) for notice in seat.notices or ("offer",) if _is_true(game, table, number, notice)]
        entry = SeatNote("pinged", now, number, notices=tuple(owed)) if owed else unseen(now)
        return Change(table.with_seat(number, call_at=None, notices=()), entry)
    return None


def _is_true(game: AnyGame, table: Table, number: int, notice: Notice) -> bool:
    if not notices.holds(table, number, notice):
        return False
    return notice != "offer" or number in game.asked(table.require_state()) or table.sealed is not None


def due(game: AnyGame, table: Table, everyone: Everyone, now: float) -> Change | None:
    """The first held ping or reminder whose time has come."""
    for number in table.present:
        seat = table.seats[number]
        wait, settings = seat.wait, everyone[seat.user_id]
        later = awake if (awake := settings.awake_at(now)) > now else None
        if wait and wait.ping_at and wait.ping_at <= now:
            # A reminder on the heels of a held ping would be the same thing twice.
            is_twice = not later and wait.remind_at and wait.remind_at < now + deadlines.grace(table) / 4
            changed = table.with_wait(number, ping_at=later, remind_at=None if is_twice else wait.remind_at)
            entry: Entry = SeatNote("pinged", now, number, pings=(number,))
        elif wait and wait.remind_at and wait.remind_at <= now:
            changed, entry = table.with_wait(number, remind_at=later), _reminder(number, settings, now)
        else:
            continue
        return Change(changed, unseen(now) if later else entry)
    return notice_due(game, table, everyone, now)


def _reminder(number: int, settings: Settings, now: float) -> Entry:
    if settings.reminders == "channel":
        return SeatNote("reminded", now, number, pings=(number,))
    return SeatNote("reminded_privately", now, number) if settings.reminders == "dm" else unseen(now)


def nudge(table: Table, request: Request, everyone: Everyone) -> Change:
    table.require_stage("playing")
    nudger, now = None if table.is_moderator(request) else table.require_player(request), request.at
    waits = {n: wait for n in table.present if n != nudger and (wait := table.seats[n].wait)}
    if table.pause:
        raise Illegal(lazy("The table is paused."))
    if not waits:
        raise Illegal(lazy("The game is not waiting for anybody else."))
    if not (waits := {number: wait for number, wait in waits.items() if not table.seats[number].holiday_until}):
        raise Illegal(lazy("They are on holiday."))
    if not (fresh := {number: wait for number, wait in waits.items() if not wait.was_nudged}):
        raise Illegal(lazy("They have already been nudged for this move."))
    if (allowed := min(wait.since for wait in fresh.values()) + _NUDGE_AFTER) > now:
        left = max(MINUTE, (allowed - now) // MINUTE * MINUTE)
        raise TooFast(lazy("Give them an hour. You can nudge in {time}.", time=duration(left)))
    pings = []
    for number in (number for number, wait in fresh.items() if wait.since + _NUDGE_AFTER <= now):
        held = _held(table, number, everyone, now)
        table = table.with_wait(number, was_nudged=True, ping_at=held)
        pings += [number] * (held is None)
    entry = TableNote("nudged_by_moderator", now) if nudger is None else SeatNote("nudged", now, nudger)
    return Change(table, replace(entry, pings=tuple(pings)))
