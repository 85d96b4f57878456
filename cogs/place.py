"""One seat's place at a table: all that a game's commands and controls are given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from discord import ButtonStyle

from cogs import names
from cogs.custom_ids import Action, action
from cogs.screens import Button, Choice, Menu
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

    def menu(self, placeholder: str, choices: Iterable[Choice]) -> Menu:
        """A menu whose values are `written` moves."""
        return Menu(placeholder, action("move", self.seat, self.decision), list(choices))

    def find_player(self, typed: str) -> int:
        return find(typed, dict(enumerate(self.aliases)), "player")


def panel(name: str, *arguments: object) -> Action:
    """Opens one of the game's private panels, for whoever taps."""
    return action("panel", name, *arguments)


def written(move: Move) -> str:
    return msgspec.json.encode(move).decode()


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
