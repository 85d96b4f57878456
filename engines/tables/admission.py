"""Who may sit down in a lobby, and what its opener can do about that. The opener is whoever has sat there longest."""

from collections.abc import Sequence

import msgspec

from engines.game import AnyGame
from engines.refusals import Illegal, NotAllowed, Stale
from engines.structs import replace
from engines.tables.change import Change
from engines.tables.entries import TableNews, TableNote
from engines.tables.refusals import TableFull
from engines.tables.table import Request, Table
from engines.text import lazy

_MOST_BARRED = 100


def opener(table: Table) -> int | None:
    """Their user id."""
    return next((table.seats[number].user_id for number in table.people), None)


def player_counts(game: AnyGame, table: Table) -> range:
    return game.seats(msgspec.convert(table.options, game.options_type))


def capacity(game: AnyGame, table: Table) -> int:
    return table.admission.seats or player_counts(game, table)[-1]


def expected(table: Table) -> list[int]:
    """The users for whom seats are kept."""
    return [user for user in table.invited if table.seat_of(user) is None] if table.admission.reserves else []


def free_seats(game: AnyGame, table: Table) -> int:
    """Those that anybody may take."""
    is_closed = table.stage != "lobby" or table.is_arranged
    return 0 if is_closed else max(0, capacity(game, table) - len(table.seats) - len(expected(table)))


def require_room(game: AnyGame, table: Table, user_id: int | None) -> None:
    """With no user, for a computer player."""
    if table.is_arranged:
        raise NotAllowed(lazy("This table's players have been chosen. You can watch."))
    if user_id in table.admission.barred:
        raise NotAllowed(lazy("You were taken out of this lobby. Choose another, or open your own."))
    if len(table.seats) >= capacity(game, table):
        raise TableFull(lazy("All {seats} seats are taken.", seats=len(table.seats)), game.id)
    if not free_seats(game, table) and user_id not in expected(table):
        raise TableFull(lazy("The other seats are kept for people who were invited."), game.id)


def require_a_say(table: Table, request: Request, to_start: bool = False) -> None:
    table.require_stage("lobby")
    table.require_seat(request.person.id)
    if table.is_arranged:
        raise NotAllowed(lazy("This table's terms are settled, and its game is about to start."))
    if table.admission.is_locked and request.person.id != opener(table):
        if to_start:
            raise NotAllowed(lazy("This lobby is locked, so until it is full only its opener can start it. Ask them."))
        raise NotAllowed(lazy("This lobby's terms are locked. Ask whoever opened it."))


def require_opener(table: Table, request: Request) -> None:
    table.require_stage("lobby")
    if table.is_arranged or request.person.id != opener(table):
        raise NotAllowed(lazy("That is for whoever opened this lobby. Ask them."))


def checked(game: AnyGame, table: Table) -> Table:
    """After its options, seats or invitations have changed."""
    counts, seats, taken = player_counts(game, table), table.admission.seats, len(table.seats) + len(expected(table))
    if seats is not None and seats not in counts:
        reason = lazy("That game is for {fewest} to {most} players.", fewest=counts[0], most=counts[-1])
        raise Illegal(reason, lazy("Choose so many seats."))
    if taken > capacity(game, table):
        reason = lazy("That makes {taken} players for {seats} seats.", taken=taken, seats=capacity(game, table))
        raise Illegal(reason, lazy("Have more seats, or fewer players."))
    return table


def lock(table: Table, request: Request, wanted: bool) -> Change:
    require_opener(table, request)
    return _chosen(replace(table, admission=replace(table.admission, is_locked=wanted)), request)


def choose_seats(game: AnyGame, table: Table, request: Request, seats: int | None) -> Change:
    require_opener(table, request)
    return _chosen(checked(game, replace(table, admission=replace(table.admission, seats=seats))), request)


def choose_reliability(table: Table, request: Request, least: int) -> Change:
    """Whether its opener may ask so much is checked as it is stored."""
    require_opener(table, request)
    return _chosen(replace(table, admission=replace(table.admission, reliability=least)), request)


def reserve(game: AnyGame, table: Table, request: Request, users: Sequence[int]) -> Change:
    """It lets in again whoever was taken out."""
    require_opener(table, request)
    if not (
        new := [user for user in dict.fromkeys(users) if user not in table.invited and table.seat_of(user) is None]
    ):
        raise Illegal(lazy("They are already seated or invited. Choose somebody else."))
    barred = tuple(user for user in table.admission.barred if user not in new)
    places = tuple(range(len(table.invited), len(table.invited) + len(new)))
    table = replace(
        table, invited=(*table.invited, *new), admission=replace(table.admission, reserves=True, barred=barred)
    )
    return Change(checked(game, table), TableNote("seats_reserved", request.at, invites=places))


def take_out(table: Table, request: Request, user_id: int) -> Change:
    """They cannot come back unless they are invited."""
    table.require_stage("lobby")
    if table.is_arranged or not table.is_moderator(request):
        require_opener(table, request)
    if user_id == request.person.id:
        raise Illegal(lazy("That is your own seat. You can leave instead."))
    barred = (*table.admission.barred, *[user_id] * (table.seat_of(user_id) is not None))[-_MOST_BARRED:]
    if not (change := without(replace(table, admission=replace(table.admission, barred=barred)), user_id, request.at)):
        raise Stale(lazy("They are no longer in this lobby."))
    return change


def without(table: Table, user_id: int, now: float, news: TableNews = "taken_out") -> Change | None:
    """The lobby with neither a seat nor an invitation for the user, if it had one. The last person closes it."""
    if table.seat_of(user_id) is None and user_id not in table.invited:
        return None
    seats = tuple(seat for seat in table.seats if seat.user_id != user_id)
    table = replace(table, seats=seats, invited=tuple(user for user in table.invited if user != user_id))
    return (
        Change(table, TableNote(news, now))
        if table.people
        else Change(table.closed("ended"), TableNote("abandoned", now))
    )


def _chosen(table: Table, request: Request) -> Change:
    return Change(table, TableNote("options_chosen", request.at))
