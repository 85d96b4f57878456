"""A tournament and its tables: what each is opened with, and what its end counts for."""

from engines.club import entries, standings
from engines.club.tournament import Match, Round, Tournament
from engines.game import AnyGame, Result
from engines.structs import replace
from engines.tables import fixtures, results, seats
from engines.tables.change import Change
from engines.tables.lobby import Terms
from engines.tables.seat import Seat
from engines.tables.starting import Arrangement
from engines.tables.table import Fixture, Table


def arrangement(game: AnyGame, tournament: Tournament, coming: Round, match: Match) -> Arrangement:
    chosen, people = tournament.format, (tournament.entrants[number] for number in match.entrants)
    return Arrangement(
        tournament.guild_id,
        tournament.channel_id,
        Terms(game.read_options(chosen.options), chosen.time_limit, language=tournament.language),
        [Seat(one.name, one.username, one.joined_with, one.user_id, language=one.language) for one in people],
        Fixture(tournament.id, chosen.name, len(tournament.rounds) + 1, coming.is_final, chosen.round_limit),
    )


def owed_to(table: Table, tournament: Tournament, now: float) -> Change | None:
    """The next thing that must change at one of its tables for what has happened to the tournament."""
    if tournament.stage == "cancelled":
        return fixtures.released(table, now)
    for entrant in tournament.entrants:
        by_choice = entrant.exit == "withdrew"
        if entrant.exit and entrant.user_id and (change := seats.remove(table, entrant.user_id, now, by_choice)):
            return change
    return fixtures.brought_to(table, tournament.channel_id, now)


def without_leavers(tournament: Tournament, match: Match, table: Table) -> Tournament:
    gone = {seat.joined_with for seat in table.seats if not seat.is_person}
    for entrant in (entrant for entrant in match.entrants if tournament.entrants[entrant].joined_with in gone):
        tournament = entries.with_exit(tournament, entrant, "left")
    return tournament


def with_result(tournament: Tournament, match: Match, table: Table) -> Tournament:
    """Of a table that has closed, once only. With no winner, those who stayed are level."""
    if match not in tournament.unfinished:
        return tournament
    result = table.result or Result((), (0,) * len(table.seats))
    seat_of = {seat.joined_with: number for number, seat in enumerate(table.seats)}
    by_seat, places, scores = results.places(table, result), list[int | None](), list[int]()
    for entrant in match.entrants:
        seat = table.seats[number := seat_of[tournament.entrants[entrant].joined_with]]
        if is_gone := seat.is_away or not seat.is_person:
            tournament = entries.with_exit(tournament, entrant, "away" if seat.is_away else "left")
        places.append(None if is_gone else by_seat[number])
        scores.append(result.scores[number])
    return _scored(tournament, match, places, scores)


def with_draw(tournament: Tournament, match: Match) -> Tournament:
    """For a table that can no longer be read, which must not hold up the others for ever."""
    return _scored(tournament, match, [1] * len(match.entrants), [0] * len(match.entrants))


def _scored(tournament: Tournament, match: Match, places: list[int | None], scores: list[int]) -> Tournament:
    *earlier, last = tournament.rounds
    scored = replace(match, scores=standings.scores(places, scores))
    last = replace(last, matches=tuple(scored if other == match else other for other in last.matches))
    return replace(tournament, rounds=(*earlier, last))
