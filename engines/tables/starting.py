"""Tables that start by themselves: a lobby with a set number of seats, and one whose players the bot has chosen."""

from collections.abc import Sequence
from secrets import token_bytes

from msgspec import Struct

from engines.chance import Dice
from engines.game import AnyGame
from engines.structs import replace
from engines.tables import planning, play
from engines.tables.change import Change
from engines.tables.entries import TableNote
from engines.tables.lobby import Terms
from engines.tables.seat import Seat
from engines.tables.settings import Everyone
from engines.tables.table import Fixture, Table
from engines.text.language import ENGLISH


class Arrangement(Struct, frozen=True):
    """A table for the bot to open, in a thread of its own."""

    guild_id: int
    home: int
    terms: Terms
    seats: Sequence[Seat]
    fixture: Fixture | None = None


def arranged(game: AnyGame, arrangement: Arrangement, now: float) -> Change:
    """Its id is smaller than any that Discord gives out today, and so older than any of its messages."""
    table = Table(
        id=1 + int.from_bytes(token_bytes(6)),
        guild_id=arrangement.guild_id,
        channel_id=arrangement.home,
        home=arrangement.home,
        game=game.id,
        options=game.write_options(arrangement.terms.options),
        time_limit=arrangement.terms.time_limit,
        language=arrangement.terms.language or ENGLISH.code,
        dice=Dice(token_bytes(32)),
        seats=tuple(replace(seat, piece=number) for number, seat in enumerate(arrangement.seats)),
        active_at=now,
        opened_at=now,
        is_arranged=True,
        fixture=arrangement.fixture,
    )
    return Change(table, TableNote("opened", now))


def once_shown(game: AnyGame, table: Table, message_id: int, everyone: Everyone, now: float) -> Change | None:
    """An arranged table's dice take in the id of the message with their hash, which nobody could know before."""
    if not (table.stage == "lobby" and table.is_arranged):
        return None
    return planning.with_usual_orders(game, play.begin(game, table, now, shown_as=message_id), everyone)


def is_full(table: Table) -> bool:
    return table.stage == "lobby" and len(table.seats) == table.admission.seats


def once_full(game: AnyGame, table: Table, everyone: Everyone, now: float) -> Change | None:
    return planning.with_usual_orders(game, play.begin(game, table, now), everyone) if is_full(table) else None
