"""The contract that every game keeps. Seats are numbered from 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct


class Refused(Exception):
    """What a player asked for cannot be done. The message says why, and what can be."""


class Chance(Protocol):
    def draw(self, sides: int) -> int:
        """One outcome, from 1 to `sides`."""


class Move(Struct, frozen=True, tag_field="do"):
    """What a seat does. Its JSON is the form that records and posted buttons hold, so it never changes."""


class Event(Struct, frozen=True, tag_field="event"):
    """Something that a move brought about. Events are public: a secret stays in the move and the state."""

    reveals: ClassVar[bool] = False
    """Whether it showed something that was hidden, so that the move cannot be taken back."""

    @property
    def calls(self) -> int | None:
        """A seat that should hear of it, though the game does not wait for that seat."""
        return None


class TurnEnd(Event, frozen=True):
    """The event that closes a seat's turn. Each turn has one."""

    seat: int


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


Upgrader = Callable[[dict[str, Any]], dict[str, Any]]
"""Brings a stored snapshot or log entry, as plain JSON, from one format to the next."""

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)
EventT = TypeVar("EventT", bound=Event)
OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[StateT, MoveT, EventT, OptionsT]):
    """One game's rules, as pure functions on frozen state.

    A view is a state with all that its seat may not know blanked out. Pictures, text, controls and
    computer players are given views only.
    """

    id: str
    title: str

    state_type: type[StateT]
    options_type: type[OptionsT]
    move_type: Any
    """The union of its moves, for decoding."""
    event_type: Any
    upgraders: Sequence[Upgrader] = ()
    """One for each change to the stored form of its state, options, moves or events, oldest first."""
    hidden: Sequence[str] = ()
    """The fields of its state, as dotted paths, of which the public view must betray nothing."""

    variants: Sequence[OptionsT]
    """The ways to play that a lobby offers. It preselects the first."""
    seats: Callable[[OptionsT], range]
    set_up: Callable[[int, OptionsT, Chance], tuple[StateT, Sequence[EventT]]]
    waiting: Callable[[StateT], tuple[int, ...]]
    """The seats that hold the game up, ascending. Other seats may have moves too."""
    asked: Callable[[StateT], Sequence[int]] = lambda _state: ()
    """The seats that have something to answer, such as an offer, but hold nothing up."""
    moves: Callable[[StateT, int], Sequence[MoveT]]
    """The seat's legal moves, from its view. Only a sample of bids is listed, and no offer or resignation."""
    apply: Callable[[StateT, int, MoveT, Chance], tuple[StateT, Sequence[EventT]]]
    """The next state and what happened, or raises `Refused`."""
    view: Callable[[StateT, int | None], StateT]
    """What a seat sees; with None, what everybody sees."""
    result: Callable[[StateT], Result | None]

    routine: Callable[[StateT, int], MoveT | None]
    """A move that is no real decision, which autopilot makes for anybody. It must be quick."""
    players: Mapping[str, Callable[[StateT, int, Random], MoveT]]
    """Computer players by name, `normal` among them. Each moves for a seat that is waited for or asked."""

    read_position: Callable[[Mapping[str, Any], OptionsT], StateT]
    """The state that a record's position stands for, or raises ValueError."""
    write_position: Callable[[StateT], dict[str, Any]]
    """The position with every field written out. Its `players` has an item a seat."""


AnyGame = Game[Any, Any, Any, Any]
