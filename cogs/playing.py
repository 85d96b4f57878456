"""Making a move, opening a panel, and looking at the board."""

import inspect
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from cogs import messages, names
from cogs.custom_ids import UnknownControl, number
from cogs.dealer import Handler, Visit
from cogs.place import Place
from cogs.screens import Page, Screen
from engines.game import Move, Refused
from engines.names import listed
from engines.tables import play
from engines.tables.log import Change
from engines.tables.table import Table

Chooser = Callable[[Place[Any]], Move]
"""Names the move, given the mover's place as it is when the move is made."""


async def move(visit: Visit, choose: Chooser) -> Screen | None:
    def step(table: Table) -> Change:
        place = visit.place(table)
        try:
            return play.make_move(visit.game, table, place.seat, choose(place), "player", visit.request.at)
        except Refused as refusal:
            if place.seat in table.waiting:
                raise
            waited = listed(place.names[seat] for seat in table.waiting)
            raise Refused(f"{refusal} The game is waiting for {waited}.") from refusal

    return await visit.change(step)


async def tapped_move(visit: Visit, seat: str, decision: str, written: str) -> Screen | None:
    def choose(place: Place[Any]) -> Move:
        if place.seat != number(seat):
            raise Refused("That control is another player's.")
        if place.decision != number(decision):
            raise Refused(
                "That choice has already been made, so nothing changed. "
                f"Use the newest message, or `/{visit.game.id} board`."
            )
        try:
            chosen: Move = msgspec.json.decode(written, type=visit.game.move_type)
        except msgspec.DecodeError as error:
            raise UnknownControl from error
        return chosen

    return await move(visit, choose)


async def open_panel(visit: Visit, name: str, *arguments: str) -> Screen:
    panel = visit.box.panels.get(name)
    if panel is None or not accepts(panel, arguments):
        raise UnknownControl
    return panel(visit.place(), *arguments)


async def board(visit: Visit, as_text: bool) -> Screen:
    """A private copy of the table's message, controls and all."""
    await visit.dealer.publisher.catch_up(visit.table.id)
    table = await visit.dealer.host.get(visit.table.id)
    entries = await visit.dealer.host.entries(table, table.version - messages.RECENT)
    screen = replace(await messages.table_screen(visit.box, table, entries, news=0), mentions=())
    if not as_text or table.state is None:
        return screen
    lines = visit.box.look.describe(visit.game.view(table.state, None), names.in_text(table))
    return replace(screen, picture=None, page=Page(visit.game.title, "\n".join(lines)))


def accepts(function: Callable[..., object], arguments: tuple[str, ...]) -> bool:
    """Whether a control's arguments are the right number for a function that takes one of its own first."""
    try:
        inspect.signature(function).bind(None, *arguments)
    except TypeError:
        return False
    return True


VERBS: dict[str, Handler] = {"move": tapped_move, "panel": open_panel}
