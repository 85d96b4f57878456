"""Each person's games, wins, time to move and rating, for each game and server."""

from collections.abc import Iterable, Iterator, Sequence

from engines.game import Result
from engines.store import people
from engines.store.database import Connection
from engines.store.people import Figures
from engines.structs import replace
from engines.tables import results
from engines.tables.change import Change
from engines.tables.entries import MoveMade, Replaced, SeatNote
from engines.tables.ratings import Skill, after_game
from engines.tables.seat import Seat
from engines.tables.table import Table

__all__ = ["Figures", "best_first", "rating", "record"]


def rating(figures: Figures) -> int:
    return round(_skill(figures).rating)


def best_first(everybody: Iterable[Figures]) -> list[Figures]:
    """Rated players by their rating; then the others, by wins."""
    return sorted(everybody, key=lambda one: (not one.rated, -_skill(one).rating, -one.wins, one.games))


def _skill(figures: Figures) -> Skill:
    return Skill(figures.mu, figures.sigma)


async def record(db: Connection, change: Change) -> None:
    """Counts a loss at once for whoever gives their seat up, and a finished game for the others who began it."""
    table = change.table
    if table.is_practice or table.state is None:
        return
    for holder in _losers(change):
        await _count(db, table, holder, has_won=False)
    if (result := table.result) and any(isinstance(entry, MoveMade) for entry in change.entries):
        for number in (number for number in table.people if not results.is_substitute(table, number)):
            has_won = number in result.winners and results.has_played_it(table, number)
            await _count(db, table, table.seats[number], has_won)
        await _rate(db, table, results.entrants(table, result))
    for entry in change.entries:
        if isinstance(entry, SeatNote) and entry.what == "conceded":
            await _after_conceding(db, table, entry.seat)


async def _after_conceding(db: Connection, table: Table, seat: int) -> None:
    """Nobody has won, and the others are level."""
    for number in (number for number in table.people if number != seat and not results.is_substitute(table, number)):
        await _count(db, table, table.seats[number], has_won=False)
    await _rate(db, table, results.entrants(table, Result((), (0,) * len(table.seats)), conceded_by=seat))


def _losers(change: Change) -> Iterator[Seat]:
    table = change.table
    for entry in change.entries:
        if isinstance(entry, SeatNote) and entry.what in ("left", "voted_out", "removed", "conceded"):
            yield from [table.seats[entry.seat]] * (not results.is_substitute(table, entry.seat))
        elif isinstance(entry, Replaced):
            holders = [former.holder for former in table.former if former.seat == entry.seat]
            yield from (holder for holder in holders if len(holders) == 1 and not holder.has_left)


async def _count(db: Connection, table: Table, seat: Seat, has_won: bool) -> None:
    if seat.user_id is not None:
        old = await _figures(db, table, seat.user_id) or Figures(table.guild_id, table.game, seat.user_id, seat.name)
        new = replace(old, name=seat.name, games=old.games + 1, wins=old.wins + has_won)
        await people.save_figures(
            db, replace(new, answers=old.answers + seat.answers, seconds=old.seconds + seat.seconds)
        )


async def _figures(db: Connection, table: Table, user_id: int) -> Figures | None:
    await db.lock(table.guild_id)
    return next((one for one in await people.figures_of(db, table.guild_id, user_id) if one.game == table.game), None)


async def _rate(db: Connection, table: Table, entrants: Sequence[results.Entrant]) -> None:
    """Somebody who has been forgotten stands in as a newcomer, so that the others are still rated."""
    if not entrants:
        return
    known = [await _figures(db, table, entrant.user_id) if entrant.user_id else None for entrant in entrants]
    skills = [_skill(figures or Figures(table.guild_id, table.game, 0, "")) for figures in known]
    for old, new in zip(known, after_game(skills, [-entrant.place for entrant in entrants]), strict=True):
        if old:
            await people.save_figures(db, replace(old, rated=old.rated + 1, mu=new.mu, sigma=new.sigma))
