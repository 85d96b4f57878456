"""Filling the seats before a game."""

from collections.abc import Mapping
from secrets import token_bytes
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct

from engines.chance import Dice
from engines.game import AnyGame, AnyOptions
from engines.refusals import Illegal, NotAllowed, Stale
from engines.structs import replace
from engines.tables import admission
from engines.tables.admission import player_counts as player_counts  # noqa: PLC0414 - released from here
from engines.tables.admission import require_a_say as require_a_say  # noqa: PLC0414
from engines.tables.change import Change
from engines.tables.entries import TableNote
from engines.tables.refusals import AlreadySeated, NoComputerSeated
from engines.tables.seat import Seat
from engines.tables.table import Admission, Request, Table
from engines.text import lazy
from engines.times import DAY

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
COMPUTER_NAMES = ("Bolt", "Gizmo", "Widget", "Dynamo", "Sprocket", "Ratchet", "Piston", "Tinker")


class Terms(Struct, frozen=True):
    """What a table is opened with."""

    options: AnyOptions
    time_limit: int | None = DAY
    admission: Admission = Admission()
    invited: tuple[int, ...] = ()
    language: str | None = None
    """If it is not to be its opener's."""
    is_language_chosen: bool = False
    """By its opener, and not for the whole server."""
    in_thread: bool = False
    """Whether it gets one of its own, under the channel."""


def open_table(game: AnyGame, terms: Terms, table_id: int, where: tuple[int, int], request: Request) -> Change:
    """`where` is the guild and the channel."""
    table = Table(
        id=table_id,
        guild_id=where[0],
        channel_id=where[1],
        game=game.id,
        options=game.write_options(terms.options),
        time_limit=terms.time_limit,
        language=terms.language or request.language,
        is_language_chosen=terms.is_language_chosen,
        dice=Dice(token_bytes(32)),
        seats=(_seat_for(request),),
        active_at=request.at,
        opened_at=request.at,
        admission=replace(terms.admission, reserves=bool(terms.invited)),
        invited=tuple(user for user in dict.fromkeys(terms.invited) if user != request.person.id),
        home=where[1] if terms.in_thread else None,
    )
    table = admission.checked(game, table)
    return Change(_for_practice(game, table, request) if table.is_practice else table, TableNote("opened", request.at))


def _for_practice(game: AnyGame, table: Table, request: Request) -> Table:
    table = replace(table, time_limit=None, is_friendly=True)
    while len(table.seats) < (table.admission.seats or player_counts(game, table)[0]):
        table = _with_computer(game, table, request)
    return table


def rematch(
    game: AnyGame, old: Table, request: Request, channel_id: int | None = None, usual: Terms | None = None
) -> Change:
    """A lobby for the same game, with the same computer players, that invites the same people.

    `usual` are the terms of any other table there.
    """
    if old.is_open:
        raise Illegal(lazy("A rematch is for when this table's game is over."))
    old.require_seat(request.person.id)
    terms = replace(usual or Terms(game.variants[0]), options=options(game, old), time_limit=old.time_limit)
    if old.is_language_chosen or not terms.language:
        terms = replace(terms, language=old.language, is_language_chosen=old.is_language_chosen)
    opening = open_table(game, terms, request.id, (old.guild_id, channel_id or old.channel_id), request)
    invited = [seat.user_id for seat in old.seats if seat.is_person and seat.user_id != request.person.id]
    table = replace(opening.table, level=old.level, invited=tuple(filter(None, invited)))
    table = replace(table, rematch_of=old.id, is_friendly=old.is_friendly, seats=table.seats[:1])
    # Where lobbies are listed, strangers would take the seats.
    table = replace(table, admission=replace(table.admission, reserves=table.admission.is_locked))
    for seat in old.seats:
        if seat.user_id is None and not seat.has_left:
            table = _seated(game, table, Seat(seat.name, seat.username, request.id))
    return Change(table, *opening.entries)


def options(game: AnyGame, table: Table) -> AnyOptions:
    return msgspec.convert(table.options, game.options_type)


def computers(table: Table) -> int:
    return len(table.seats) - len(table.people)


def join(game: AnyGame, table: Table, request: Request) -> Change:
    table.require_stage("lobby")
    if table.seat_of(request.person.id) is not None:
        raise AlreadySeated(lazy("You already have a seat."))
    table = _seated(game, table, _seat_for(request))
    is_full = len(table.seats) == player_counts(game, table)[-1]
    is_complete = request.person.id in table.invited and all(table.seat_of(user) is not None for user in table.invited)
    needs_starting = (is_full or is_complete) and not table.admission.seats
    return Change(table, TableNote("filled" if needs_starting else "joined", request.at))


def stand_up(table: Table, request: Request) -> Change:
    """It also declines an invitation."""
    table.require_stage("lobby")
    if table.is_arranged:
        require_a_say(table, request)
    if not (change := admission.without(table, request.person.id, request.at, "stood_up")):
        raise NotAllowed(lazy("You are not at this table. Join it first."))
    return change


def add_computer(game: AnyGame, table: Table, request: Request, seen: int) -> Change:
    _check_computers(table, request, seen)
    return Change(_with_computer(game, table, request), TableNote("computer_added", request.at))


def _with_computer(game: AnyGame, table: Table, request: Request) -> Table:
    taken = {seat.name for seat in table.seats}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    return _seated(game, table, Seat(name, name.lower(), joined_with=request.id))


def remove_computer(table: Table, request: Request, seen: int) -> Change:
    _check_computers(table, request, seen)
    seats = [number for number, seat in enumerate(table.seats) if not seat.is_person]
    if not seats:
        raise NoComputerSeated(lazy("No computer player is seated."))
    return Change(_unseated(table, seats[-1]), TableNote("computer_removed", request.at))


def choose_options(game: AnyGame, table: Table, request: Request, chosen: AnyOptions) -> Change:
    require_a_say(table, request)
    if len(table.seats) > (most := game.seats(chosen)[-1]):
        raise Illegal(lazy("That game is for {most} players at most. Somebody must leave first.", most=most))
    table = admission.checked(game, replace(table, options=game.write_options(chosen)))
    return Change(table, TableNote("options_chosen", request.at))


def change_options(game: AnyGame, table: Table, request: Request, changes: Mapping[str, Any]) -> Change:
    require_a_say(table, request)
    return choose_options(game, table, request, game.with_options(options(game, table), changes))


def choose_time_limit(table: Table, request: Request, seconds: int | None) -> Change:
    require_a_say(table, request)
    if table.is_practice and seconds:
        raise Illegal(lazy("Practice has no deadlines."))
    return Change(replace(table, time_limit=seconds), TableNote("options_chosen", request.at))


def choose_level(table: Table, request: Request, level: Level) -> Change:
    require_a_say(table, request)
    return Change(replace(table, level=level), TableNote("options_chosen", request.at))


def choose_friendly(table: Table, request: Request, wanted: bool) -> Change:
    require_a_say(table, request)
    return Change(replace(table, is_friendly=wanted or table.is_practice), TableNote("options_chosen", request.at))


def choose_piece(table: Table, request: Request, piece: int) -> Change:
    """A computer player gives its piece up, and takes the chooser's old one."""
    table.require_stage("lobby")
    number = table.require_seat(request.person.id)
    mine = table.seats[number]
    for holder, other in enumerate(table.seats):
        if other.piece == piece and holder != number:
            if other.is_person:
                raise Illegal(lazy("Another player has that one. Choose another."))
            table = table.with_seat(holder, piece=mine.piece)
    return Change(table.with_seat(number, piece=piece), TableNote("piece_chosen", request.at))


def _check_computers(table: Table, request: Request, seen: int) -> None:
    """`seen` is how many the lobby showed when it was tapped, so that a double tap counts once."""
    require_a_say(table, request)
    if seen != computers(table):
        raise Stale(lazy("The computer players have just changed. Look at the lobby, and tap again if need be."))


def _seat_for(request: Request) -> Seat:
    return Seat(request.person.name, request.person.username, request.id, request.person.id)


def _seated(game: AnyGame, table: Table, seat: Seat) -> Table:
    admission.require_room(game, table, seat.user_id)
    piece = min(set(range(len(table.seats) + 1)) - {other.piece for other in table.seats})
    return replace(table, seats=(*table.seats, replace(seat, piece=piece)))


def _unseated(table: Table, number: int) -> Table:
    return replace(table, seats=(*table.seats[:number], *table.seats[number + 1 :]))
