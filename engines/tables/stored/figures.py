"""Each person's games, wins, time to move and rating, for each game and server."""

from collections.abc import Iterable

from engines.store import people
from engines.store.database import Connection
from engines.store.people import Figures
from engines.structs import replace
from engines.tables.change import Change
from engines.tables.entries import (
    MoveMade,
    SeatNote,
)
from engines.tables.ratings import Skill, after_game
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
    """Counts a loss for whoever left or conceded, and a finished game for everybody else."""
    table = change.table
    counted = [e.seat for e in change.entries if isinstance(e, SeatNote) and e.what in ("left", "conceded")]
    finished = table.result and any(isinstance(entry, MoveMade) for entry in change.entries)
    for number in (*counted, *(table.people if finished else ())):
        seat, won = table.seats[number], bool(table.result and number in table.result.winners)
        if old := await _figures(db, table, number):
            new = replace(old, name=seat.name, games=old.games + 1, wins=old.wins + won)
            await people.save_figures(
                db, replace(new, answers=old.answers + seat.answers, seconds=old.seconds + seat.seconds)
            )
    if finished:
        await _rate(db, table)


async def _figures(db: Connection, table: Table, number: int) -> Figures | None:
    seat = table.seats[number]
    if seat.user_id is None:
        return None
    known = (
        figures for figures in await people.figures_of(db, table.guild_id, seat.user_id) if figures.game == table.game
    )
    return next(known, Figures(table.guild_id, table.game, seat.user_id, seat.name))


async def _rate(db: Connection, table: Table) -> None:
    """Only a game with no computer player is rated. Whoever left comes last."""
    everybody = [figures for number in range(len(table.seats)) if (figures := await _figures(db, table, number))]
    if len(everybody) < len(table.seats) or not table.result:
        return
    scores = [-1.0 if seat.has_left else score for seat, score in zip(table.seats, table.result.scores, strict=True)]
    for old, new in zip(everybody, after_game(list(map(_skill, everybody)), scores), strict=True):
        await people.save_figures(db, replace(old, rated=old.rated + 1, mu=new.mu, sigma=new.sigma))
