"""A game as it comes off the shelf: its rules, its look and its controls."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cogs.forms import Form
from cogs.place import Intent, Place
from cogs.screens import Row, Screen
from engines.game import AnyGame
from render.look import AnyLook


@dataclass(frozen=True, kw_only=True)
class Box:
    game: AnyGame
    look: AnyLook
    controls: Callable[[Sequence[Place[Any]]], Sequence[Row]]
    """The controls under the board, given the places of the people who are waited for, of whom there is one
    at least. Their views are the public one."""
    plan: Callable[[Place[Any], Any, Sequence[str]], Screen]
    """The Plan panel, given the place, its orders and which page. Its last row is of buttons, or empty."""
    amendments: Mapping[str, Callable[..., Any]]
    """New orders by name. Each takes the place and its orders, then its action's arguments."""
    panels: Mapping[str, Callable[..., Screen]] = field(default_factory=dict)
    """Private screens by name. Each takes the tapper's place, then its action's arguments."""
    deeds: Mapping[str, Callable[..., Intent]] = field(default_factory=dict)
    """Likewise, for moves that are too long or too many to write into a control."""
    anytime: Mapping[str, Callable[..., Intent]] = field(default_factory=dict)
    """Deeds for whoever taps, at any decision. Each must itself name what it answers, such as an auction."""
    forms: Sequence[Form] = ()
