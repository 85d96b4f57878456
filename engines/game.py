"""The contract that every game keeps. Seats are numbered from 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NewType, Protocol

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from engines.options import Declared
from engines.refusals import NotUnderstood
from engines.text import Text

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")
OrdersT = TypeVar("OrdersT", default=Any)


class Chance(Protocol):
    def draw(self, sides: int) -> int:
        """One outcome, from 1 to `sides`."""


class Move(Struct, frozen=True, tag_field="do"):
    """What a seat does. Its JSON is the form that records and posted buttons hold, so it never changes."""

    is_final: ClassVar[bool] = False
    """Whether its player is asked first, and then cannot take it back."""

    if TYPE_CHECKING:

        def __init__(self) -> None:
            """Without this, mypy lets a struct with no fields take any arguments."""

    def recorded(self) -> "Move":
        """The move without whatever only guarded it against a stale control."""
        return self


class Event(Struct, frozen=True, tag_field="event"):
    """Something that a move brought about. Events are public: a secret stays in the move and the state."""

    reveals: ClassVar[bool] = False
    """Whether it showed something that was hidden, so that the move cannot be taken back."""

    @property
    def calls(self) -> int | None:
        """A seat that should hear of it, though the game does not wait for that seat."""
        return None


class TurnEnd(Event, frozen=True):
    """The event that closes a seat's turn. Each turn has one that `closes`."""

    seat: int

    @property
    def closes(self) -> bool:
        """False where what usually ends a turn is followed by more of it."""
        return True


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class OrderOutcome(Struct, Generic[OrdersT], frozen=True):
    """What a seat's standing orders make of a decision."""

    move: Move | None
    """None where an order no longer fits, and its owner must be asked."""
    orders: OrdersT
    """What is left of them."""
    stopped: Text | str | None = None
    """Why the order no longer fits."""


Upgrader = Callable[[dict[str, Any]], dict[str, Any]]
"""Brings a stored snapshot or log entry, as plain JSON, from one format to the next."""

MoveT = TypeVar("MoveT", bound=Move)
EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[StateT, MoveT]):
    """Chances to win, from 0 to 1, on which hints and reviews are built. It is given views only."""

    weigh: Callable[[StateT, int, MoveT | None], Mapping[MoveT, float]]
    """A seat's chance after each move worth its while. Given any legal move, after that and its alternatives."""
    chances: Callable[[StateT], Sequence[float]]
    """Every seat's, from the public view at the start of the game or after a turn."""
    postponing: tuple[type[MoveT], ...] = ()
    """Kinds of move after which the seat can still do what it might have done instead."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[StateT, MoveT, EventT, OptionsT, OrdersT]):
    """One game's rules, as pure functions on frozen state.

    A view is a state with all that its seat may not know blanked out. Pictures, text, controls and
    computer players are given views only.
    """

    id: str
    title: str
    """Marked with `N_`."""

    state_type: type[StateT]
    options_type: type[OptionsT]
    move_type: UnionType | type[MoveT]
    """The union of its moves, for decoding."""
    event_type: UnionType | type[EventT]
    upgraders: Sequence[Upgrader] = ()
    """One for each change to the stored form of its state, options, moves or events, oldest first."""
    hidden: Sequence[str] = ()
    """The fields of its state, as dotted paths, of which the public view must betray nothing."""

    variants: Sequence[OptionsT]
    """The ways to play that the shared tests try. A lobby starts with the first."""
    options: Declared[OptionsT] | None = None
    """Without this, a lobby offers the variants, and the game's cog has a `new` of its own."""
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

    stand_in: Callable[[StateT, int, Random], MoveT] | None = None
    """Plays for an absent person, where `normal` would do what only they should, such as trading."""
    judge: Judge[StateT, MoveT] | None = None
    orders_type: type[OrdersT]
    """A frozen struct whose defaults order nothing."""
    follow: Callable[[StateT, int, OrdersT], OrderOutcome[OrdersT] | None]
    """What a waited seat's orders say, if anything. It must be quick."""

    # Only a game that helps its players to plan ahead needs these.
    suggest: Callable[[StateT, int, OrdersT], OrdersT] | None = None
    """From a seat's view and its orders, those that `normal` would give for its next turns. It keeps what the
    player has chosen where that still makes sense, gives the same answer every time, and takes 20 ms at most."""
    covers: Callable[[StateT, int, OrdersT], bool] = lambda _view, _seat, _orders: False
    """Whether the orders should see the seat through its next turn, so that nothing need be suggested."""
    throw: Callable[[StateT, int], MoveT | None] = lambda _view, _seat: None
    """A waited seat's throw, if it holds no choice. The table makes it for somebody who is not here."""
    usual: Callable[[OrdersT], OrdersT] | None = None
    """The part of the orders that is worth keeping for later games."""

    # Only a game with knock-outs, auctions or offers needs these.
    out: Callable[[StateT], Sequence[int]] = lambda _state: ()
    sealed: Callable[[StateT], int | None] = lambda _state: None
    """The number of the open round of sealed choices, which gets half the deadline."""
    abstention: MoveT | None = None
    """The move of whoever misses that deadline."""
    vacate: Callable[[StateT, int], StateT] = lambda state, _seat: state
    """Clears the sealed choice of a seat that changes hands."""
    rewind: Callable[[StateT, StateT], StateT] = lambda earlier, _later: earlier
    """The earlier state for an undo, with any counter that must never run backwards taken from the later."""

    read_position: Callable[[Mapping[str, Any], OptionsT], StateT]
    """The state that a record's position stands for, or raises ValueError."""
    write_position: Callable[[StateT], dict[str, Any]]
    """The position with every field written out. Its `players` has an item a seat."""

    def with_options(self, options: OptionsT, changes: Mapping[str, Any]) -> OptionsT:
        """Or raises `Refused`."""
        if self.options:
            return self.options.changed(options, changes)
        return self.read_options(self.write_options(options) | dict(changes))

    def read_options(self, written: Mapping[str, Any]) -> OptionsT:
        """With a record's defaults for those that are left out; or raises `Refused`."""
        if self.options:
            return self.options.changed(self.options_type(), written)
        try:
            return msgspec.convert(written, self.options_type)
        except ValueError as error:
            raise NotUnderstood(str(error)) from error

    def write_options(self, options: OptionsT) -> dict[str, Any]:
        return self.options.written(options) if self.options else msgspec.to_builtins(options)


# Shared code holds these without looking inside. They are not `Any`, so it cannot mistake one for another either.
AnyState = NewType("AnyState", object)
AnyOptions = NewType("AnyOptions", object)
AnyOrders = NewType("AnyOrders", object)
AnyGame = Game[AnyState, Move, Event, AnyOptions, AnyOrders]
