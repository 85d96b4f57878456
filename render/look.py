"""The contract for showing a game. Its text is plain; whoever passes the names has made them safe.

Its constants are English, marked with `N_`. Its functions use the language in force.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engines.game import AnyOptions, AnyState, Event, Move
from engines.text import _
from render.drawing.canvas import Canvas
from render.guide import Leaf, Shelf
from render.icons import Icon
from render.players import Player

Names = Sequence[str]
"""What to call each seat."""

StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event)
OptionsT = TypeVar("OptionsT")


class Advice(NamedTuple):
    move: str
    """As a short order with no full stop, such as "Build a Bakery"."""
    reason: str
    """What speaks for it, in a true sentence or two."""


@dataclass(frozen=True, kw_only=True)
class Look(Generic[StateT, EventT, OptionsT]):
    pitch: str
    """The game in a sentence."""
    credit: str
    rules: Sequence[tuple[str, str]]
    """Headings with their text."""
    options: Callable[[OptionsT], tuple[str, str]]
    """A short name for a way to play, and a sentence on it."""
    pieces: Sequence[str] = ()
    """The playing pieces among which players may choose."""

    pages: Callable[[OptionsT], Sequence[Leaf]] | None = None
    """The rules for these options as a few illustrated pages. Without it, each heading of `rules` is a page."""
    shelves: Callable[[OptionsT, StateT | None, Names, Names], Sequence[Shelf]] | None = None
    """What can be looked up, given the public view once the game has started, the names in text, and as labels."""
    icons: Sequence[Icon] = ()

    tell: Callable[[Sequence[EventT], Names], list[str]]
    """One move's events, a line for each thing that happened. A line names each player whose money it changes."""
    tell_run: Callable[[Sequence[EventT], Names], list[str]] | None = None
    """Several moves of one seat in a row, where that takes fewer lines and loses no sum."""
    sum_up: Callable[[Sequence[EventT], Names], list[str]]
    """Many moves' events, in about a line a player."""
    ask: Callable[[StateT, Names, str], str] | None = None
    """Tells those who are waited for what they must decide. It is given their mentions to begin with."""
    prompt: Callable[[StateT, Names], str] | None = None
    """The same without the mentions, as the first release's games have it. Give this or `ask`."""
    describe: Callable[[StateT, Names], list[str]]
    """The whole view as lines of text. The first ones, a line a seat, serve as the picture's alt text."""
    score: Callable[[StateT, int], str]
    """A seat's final score, with how it was made."""
    fortune: Callable[[StateT, int], int]
    """How well a seat is doing, for the chart at the end."""
    fortune_title: str
    draw: Callable[[StateT, Sequence[EventT], Sequence[Player]], Canvas]
    """The board. The events are the latest ones, oldest first, for marking what changed."""
    draw_stopped: Callable[[StateT, Sequence[EventT], Sequence[Player]], Canvas] | None = None
    """The same for a game that was ended with no winner, so that it names nobody as being on turn."""
    foretell: Callable[[StateT, Move, Names], str | None] | None = None
    """Asks a player whether their standing orders should make this move now."""
    advise: Callable[[StateT, int, Move, Names], Advice] | None = None
    """For any legal move of a seat, from its view. With this and `Game.judge`, a game has hints and reviews."""
    days: Callable[[OptionsT], float | None] = lambda _options: None
    """How long four people in three time zones take over such a game, where that has been measured."""

    def __post_init__(self) -> None:
        if not self.prompt:
            if not (ask := self.ask):
                raise TypeError("A Look needs `ask`")
            object.__setattr__(self, "prompt", lambda view, names: ask(view, names, "").removeprefix(", "))

    def icon_of(self, piece: int) -> Icon | None:
        """A piece's icon has a name that ends in `_piece_` and its number."""
        return next((icon for icon in self.icons if icon.name.endswith(f"_piece_{piece}")), None)

    def foretelling(self, view: StateT, move: Move, names: Names) -> str:
        return (self.foretell and self.foretell(view, move, names)) or _("Shall these orders make your move now?")

    def asking(self, view: StateT, names: Names, players: str) -> str:
        if self.ask:
            return self.ask(view, names, players)
        assert self.prompt
        return f"{players}, {self.prompt(view, names)}"


AnyLook = Look[AnyState, Event, AnyOptions]
