"""Opening a tournament, entering and leaving it, and calling it off."""

from collections.abc import Sequence

from engines.club.tournament import FEWEST, MOST, MOST_ROUNDS, SIZES, Entrant, Exit, Format, Tournament
from engines.game import AnyGame
from engines.refusals import Illegal, NotAllowed, Stale
from engines.structs import replace
from engines.tables.seats import FORGOTTEN
from engines.tables.table import Request
from engines.text import lazy
from engines.times import DAY, HOUR

SHORTEST_ROUND, LONGEST_ROUND = HOUR, 21 * DAY
"""A table that nobody comes to is not about to close before its round ends."""


def opened(game: AnyGame, chosen: Format, where: tuple[int, int], request: Request) -> Tournament:
    counts = game.seats(game.read_options(chosen.options))
    if not all(size in counts for size in range(SIZES[0], chosen.size + 1)) or chosen.size not in SIZES:
        raise Illegal(
            lazy("That game cannot be played at tables of {size} or fewer. Choose another size.", size=chosen.size)
        )
    if not 1 <= chosen.rounds <= MOST_ROUNDS:
        raise Illegal(lazy("A tournament has from 1 to {most} rounds.", most=MOST_ROUNDS))
    if not SHORTEST_ROUND <= chosen.round_limit <= LONGEST_ROUND:
        raise Illegal(lazy("A round lasts from 1 hour to 21 days."))
    if (chosen.time_limit or 0) >= chosen.round_limit:
        raise Illegal(lazy("A round must last longer than a turn may. Choose a shorter deadline or a longer round."))
    return Tournament(
        id=request.id,
        guild_id=where[0],
        channel_id=where[1],
        format=chosen,
        language=request.language,
        opened_at=request.at,
    )


def named_apart(tournament: Tournament, others: Sequence[Tournament]) -> Tournament:
    name, taken = tournament.format.name, {other.format.name for other in others}
    own = next(one for one in (name, *(f"{name} {n}" for n in range(2, len(others) + 2))) if one not in taken)
    return replace(tournament, format=replace(tournament.format, name=own))


def sign_up(tournament: Tournament, request: Request) -> Tournament:
    _require_sign_up(tournament)
    person = request.person
    if tournament.number_of(person.id) is not None:
        raise Illegal(lazy("You are already signed up. I will ping you when your first game starts."))
    if person.id in tournament.barred:
        raise NotAllowed(lazy("An organiser took you out of this tournament. Ask one if that is a mistake."))
    if len(tournament.entrants) >= MOST:
        raise Illegal(lazy("All {most} places are taken. Try again if somebody withdraws.", most=MOST))
    entrant = Entrant(person.id, person.name, person.username, request.id, language=request.language)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def start(tournament: Tournament) -> Tournament:
    _require_sign_up(tournament)
    if (count := len(tournament.entrants)) < FEWEST:
        raise Illegal(lazy("It needs {fewest} players, and has {count}. Wait for more.", fewest=FEWEST, count=count))
    return replace(tournament, stage="running", barred=())


def has_entered(tournament: Tournament, user_id: int) -> bool:
    """And is still in."""
    return tournament.is_open and tournament.number_of(user_id) in tournament.still_in


def leave(tournament: Tournament, user_id: int, how: Exit) -> Tournament:
    _require_open(tournament)
    if (number := tournament.number_of(user_id)) is None or not has_entered(tournament, user_id):
        raise Illegal(
            lazy("You are not in this tournament.") if how == "withdrew" else lazy("They are not in this tournament.")
        )
    if tournament.stage == "running":
        return with_exit(tournament, number, how)
    entrants = tuple(entrant for entrant in tournament.entrants if entrant.user_id != user_id)
    return replace(tournament, entrants=entrants, barred=(*tournament.barred, *[user_id] * (how == "removed")))


def with_exit(tournament: Tournament, number: int, how: Exit) -> Tournament:
    """Only their first counts."""
    return _with(tournament, number, replace(entrant := tournament.entrants[number], exit=entrant.exit or how))


def cancel(tournament: Tournament) -> Tournament:
    _require_open(tournament)
    return replace(tournament, stage="cancelled", barred=())


def forget(tournament: Tournament, user_id: int) -> Tournament:
    """Their results stay, since the others' tiebreaks rest on them."""
    if has_entered(tournament, user_id):
        tournament = leave(tournament, user_id, "withdrew")
    if (number := tournament.number_of(user_id)) is not None:
        nobody = replace(tournament.entrants[number], user_id=None, name=FORGOTTEN, username=FORGOTTEN)
        tournament = _with(tournament, number, nobody)
    return replace(tournament, barred=tuple(other for other in tournament.barred if other != user_id))


def _with(tournament: Tournament, number: int, entrant: Entrant) -> Tournament:
    return replace(tournament, entrants=(*tournament.entrants[:number], entrant, *tournament.entrants[number + 1 :]))


def _require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Stale(lazy("That tournament is over."))


def _require_sign_up(tournament: Tournament) -> None:
    _require_open(tournament)
    if tournament.stage != "sign_up":
        raise Stale(lazy("That tournament has already started."))
