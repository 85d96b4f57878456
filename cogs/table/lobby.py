"""What can be done in a lobby."""

from cogs.interactions.context import Context
from cogs.interactions.welcome import welcome
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.screens import Screen
from engines.tables import deadlines, lobby, planning, play
from engines.tables.change import Change
from engines.tables.settings import Everyone
from engines.tables.table import Table


async def join(context: Context) -> Screen | None:
    await context.change(lambda table: lobby.join(context.game, table, context.request))
    table, user = context.table, context.request.person.id
    return await welcome(context.tables.people, context.box, table.guild_id, user, table.id)


async def stand_up(context: Context) -> None:
    await context.change(lambda table: lobby.stand_up(table, context.request))


async def add_computer(context: Context, seen: int) -> None:
    await context.change(lambda table: lobby.add_computer(context.game, table, context.request, seen))


async def remove_computer(context: Context, seen: int) -> None:
    await context.change(lambda table: lobby.remove_computer(table, context.request, seen))


async def choose_piece(context: Context, piece: int) -> None:
    if piece >= len(context.box.look.pieces):
        raise UnknownControl
    await context.change(lambda table: lobby.choose_piece(table, context.request, piece))


async def choose_time_limit(context: Context, typed: str) -> None:
    seconds = deadlines.read_time_limit(typed)
    await context.change(lambda table: lobby.choose_time_limit(table, context.request, seconds))


async def choose_level(context: Context, level: lobby.Level) -> None:
    await context.change(lambda table: lobby.choose_level(table, context.request, level))


async def choose_friendly(context: Context, wanted: bool) -> None:
    await context.change(lambda table: lobby.choose_friendly(table, context.request, wanted))


async def start(context: Context) -> None:
    def started(table: Table, everyone: Everyone) -> Change:
        return planning.with_usual_orders(context.game, play.start(context.game, table, context.request), everyone)

    await context.change_with_settings(started)
