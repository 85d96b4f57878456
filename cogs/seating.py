"""What can be done in a lobby: the same for a command and for its control."""

from cogs import settings
from cogs.custom_ids import UnknownControl, number, read_json
from cogs.dealer import Handler, Visit
from cogs.screens import Screen
from engines.tables import deadlines, lobby, play


async def join(visit: Visit) -> Screen | None:
    trouble = await visit.change(lambda table: lobby.join(visit.game, table, visit.request))
    return trouble or await settings.offer_zone(visit.dealer, visit.interaction)


async def stand_up(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: lobby.stand_up(table, visit.request))


async def add_computer(visit: Visit, seen: str) -> Screen | None:
    return await visit.change(lambda table: lobby.add_computer(visit.game, table, visit.request, number(seen)))


async def remove_computer(visit: Visit, seen: str) -> Screen | None:
    return await visit.change(lambda table: lobby.remove_computer(table, visit.request, number(seen)))


async def choose_options(visit: Visit, options: str) -> Screen | None:
    chosen = read_json(options, visit.game.options_type)
    return await visit.change(lambda table: lobby.choose_options(visit.game, table, visit.request, chosen))


async def choose_piece(visit: Visit, piece: str) -> Screen | None:
    if number(piece) >= len(visit.box.look.pieces):
        raise UnknownControl
    return await visit.change(lambda table: lobby.choose_piece(table, visit.request, number(piece)))


async def choose_deadline(visit: Visit, typed: str) -> Screen | None:
    time_limit = deadlines.read_time_limit(typed)
    return await visit.change(lambda table: lobby.choose(table, visit.request, time_limit=time_limit))


async def choose_level(visit: Visit, level: str) -> Screen | None:
    if level not in lobby.LEVELS:
        raise UnknownControl
    return await visit.change(lambda table: lobby.choose(table, visit.request, level=level))


async def start(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: play.start(visit.game, table, visit.request))


VERBS: dict[str, Handler] = {
    "join": join,
    "stand_up": stand_up,
    "add_computer": add_computer,
    "remove_computer": remove_computer,
    "options": choose_options,
    "piece": choose_piece,
    "deadline": choose_deadline,
    "level": choose_level,
    "start": start,
}
