"""Taking a seat, starting, leaving and ending: the same for a command and for its button."""

from discord import ButtonStyle

from cogs.custom_ids import UnknownControl, action, number, read_json
from cogs.dealer import Handler, Visit
from cogs.screens import Button, Screen
from engines.tables import ending, lobby, play


async def join(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: lobby.join(visit.game, table, visit.request))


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


async def start(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: play.start(visit.game, table, visit.request))


async def ask_to_leave(visit: Visit) -> Screen | None:
    if visit.table.stage == "lobby":
        return await stand_up(visit)
    last = visit.table.people == [visit.place().seat]
    outcome = "You are its last player, so it will end." if last else "The computer takes your seat for good."
    choices = [Button("Leave the game", action("leave"), ButtonStyle.danger), Button("Stay", action("close"))]
    return Screen(f"Leave this game? {outcome}", [choices])


async def leave(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: ending.leave(table, visit.request))


async def close(_visit: Visit) -> None:
    """A private panel goes when it leads to nothing."""


async def end(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: ending.end(table, visit.request))


async def agree(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: ending.agree(table, visit.request))


async def oppose(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: ending.oppose(table, visit.request))


VERBS: dict[str, Handler] = {
    "join": join,
    "stand_up": stand_up,
    "add_computer": add_computer,
    "remove_computer": remove_computer,
    "options": choose_options,
    "piece": choose_piece,
    "start": start,
    "leave": leave,
    "close": close,
    "agree": agree,
    "oppose": oppose,
}
