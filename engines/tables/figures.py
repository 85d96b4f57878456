"""Each person's games, wins, time to move and rating, for each game and server."""

from msgspec.structs import replace
from openskill.models import PlackettLuce

from engines.store import people
from engines.store.database import Connection
from engines.store.people import Figures
from engines.tables.log import Change
from engines.tables.table import Table

__all__ = ["Figures", "rating", "record"]

_MODEL = PlackettLuce()


def rating(figures: Figures) -> int:
    """The skill that the player almost surely has, on a scale that starts at 1,000."""
    return round(1000 + 40 * (figures.mu - 3 * figures.sigma))


async def record(db: Connection, change: Change) -> None:
    """Counts a loss for whoever left or conceded, and a finished game for everybody else."""
    table = change.table
    counted = [entry.seat for entry in change.entries if entry.what in ("left", "conceded") and entry.seat is not None]
    finished = table.result and any(entry.what == "moved" for entry in change.entries)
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
    teams = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in everybody], scores=scores)
    for old, [new] in zip(everybody, teams, strict=True):
        await people.save_figures(db, replace(old, rated=old.rated + 1, mu=new.mu, sigma=new.sigma))
