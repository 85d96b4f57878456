"""One seat's place at a table: all that a game's commands and controls are given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from discord import ButtonStyle
from msgspec import Struct

from cogs import names
from cogs.custom_ids import Action, action, written
from cogs.screens import Button, Choice, Menu, Screen, menus
from engines.game import AnyGame, Move
from engines.names import find
from engines.tables.table import Table

StateT = TypeVar("StateT")


@dataclass(frozen=True)
class Place(Generic[StateT]):
    view: StateT
    seat: int
    decision: int
    names: Sequence[str]
    """Escaped, for the text of a message."""
    labels: Sequence[str]
    """Unescaped, for controls."""
    aliases: Sequence[tuple[str, ...]]
    """All that someone might type for each seat."""

    def button(
        self, label: str, move: Move, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
    ) -> Button:
        return Button(label, action("move", self.seat, self.decision, written(move)), style, emoji)

    def menus(self, placeholder: str, choices: Iterable[Choice]) -> list[Menu]:
        """Menus whose values are `written` moves."""
        return menus(placeholder, action("move", self.seat, self.decision), choices)

    def deed(self, name: str, *arguments: object) -> Action:
        """Does one of the game's deeds, if this is still the seat's decision."""
        return action("deed", self.seat, self.decision, name, *arguments)

    def find_player(self, typed: str) -> int:
        return find(typed, dict(enumerate(self.aliases)), "player")


class Deed(Struct, frozen=True):
    """Moves that are made together or not at all, and the private screen that follows them."""

    moves: Sequence[Move]
    then: Callable[[Place[Any]], Screen | None] | None = None


Intent = Move | Deed | Screen
"""What a command or a control comes to: a move, several, or a private question that must be answered first."""


def guarded(move: Move) -> Action:
    """A move for whoever taps, at any decision. It must itself name what it answers, such as an offer."""
    return action("guarded", written(move))


def panel(name: str, *arguments: object) -> Action:
    """Opens one of the game's private panels, for whoever taps."""
    return action("panel", name, *arguments)


def seat_alias(seat: int) -> str:
    """What autocomplete sends for a player, since names can be alike."""
    return f"seat {seat + 1}"


def place_of(game: AnyGame, table: Table, seat: int, *, in_public: bool = False) -> Place[Any]:
    in_text = names.in_text(table)
    aliases = [
        (in_text[number], other.username, seat_alias(number), f"<@{other.user_id or 0}>")
        for number, other in enumerate(table.seats)
    ]
    view = game.view(table.state, None if in_public else seat)
    return Place(view, seat, table.seats[seat].decision, in_text, names.labels(table), aliases)
