"""Making a move, opening a panel, and looking at the board."""

from collections.abc import Callable
from typing import Any

from cogs.custom_ids import named, number, read_json
from cogs.dealer import Handler, Visit
from cogs.place import Deed, Intent, Place
from cogs.screens import Screen
from engines.game import Refused
from engines.names import listed
from engines.tables import play
from engines.tables.log import Change
from engines.tables.table import Table

Chooser = Callable[[Place[Any]], Intent]
"""Names the move, given the mover's place as it is when the move is made."""


class _Question(Exception):
    """Leaves the transaction with nothing changed."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


async def move(visit: Visit, choose: Chooser) -> Screen | None:
    deed = Deed(())

    def step(table: Table) -> Change:
        nonlocal deed
        place = visit.place(table)
        try:
            if isinstance(intent := choose(place), Screen):
                raise _Question(intent)
            deed = intent if isinstance(intent, Deed) else Deed([intent])
            return play.make_moves(visit.game, table, place.seat, deed.moves, "player", visit.request.at)
        except Refused as refusal:
            if place.seat in table.waiting:
                raise
            waited = listed(place.names[seat] for seat in table.waiting)
            raise Refused(f"{refusal} The game is waiting for {waited}.") from refusal

    try:
        trouble = await visit.change(step)
    except _Question as question:
        return question.screen
    if trouble or not deed.then:
        return trouble
    table = await visit.host.get(visit.table.id)
    return deed.then(visit.place(table)) if table.is_open else None


async def tapped_move(visit: Visit, seat: str, decision: str, written: str) -> Screen | None:
    return await move(visit, _at_decision(visit, seat, decision, _reading(visit, written)))


async def guarded_move(visit: Visit, written: str) -> Screen | None:
    return await move(visit, _reading(visit, written))


async def tapped_deed(visit: Visit, seat: str, decision: str, name: str, *arguments: str) -> Screen | None:
    deed = named(visit.box.deeds, name, arguments)
    return await move(visit, _at_decision(visit, seat, decision, lambda place: deed(place, *arguments)))


async def anytime_deed(visit: Visit, name: str, *arguments: str) -> Screen | None:
    deed = named(visit.box.anytime, name, arguments)
    return await move(visit, lambda place: deed(place, *arguments))


def _reading(visit: Visit, written: str) -> Chooser:
    return lambda _place: read_json(written, visit.game.move_type)


def _at_decision(visit: Visit, seat: str, decision: str, choose: Chooser) -> Chooser:
    def checked(place: Place[Any]) -> Intent:
        if place.seat != number(seat):
            raise Refused("That control is another player's.")
        if place.decision != number(decision):
            raise Refused(
                "That choice has already been made, so nothing changed. "
                f"Use the newest message, or `/{visit.game.id} board`."
            )
        return choose(place)

    return checked


async def open_panel(visit: Visit, name: str, *arguments: str) -> Screen:
    return named(visit.box.panels, name, arguments)(visit.place(), *arguments)


VERBS: dict[str, Handler] = {
    "move": tapped_move,
    "guarded": guarded_move,
    "deed": tapped_deed,
    "anytime": anytime_deed,
    "panel": open_panel,
}
