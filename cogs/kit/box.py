"""All of one game: its rules, its look and its controls. This is also the one place where its types are erased."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Never, TypeVar, cast, get_args, get_type_hints

from cogs.kit.controls import AnyTime, Control, Decision, OrderChange, OrdersPage, Panel
from cogs.kit.forms import Form
from cogs.kit.place import Chooser, Intent, Place
from cogs.kit.screens import Row, Screen
from engines.game import AnyOptions, AnyOrders, AnyState, Event, Game, Move
from engines.text import translated
from render.look import Look

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)
EventT = TypeVar("EventT", bound=Event)
OptionsT = TypeVar("OptionsT")
OrdersT = TypeVar("OrdersT")


@dataclass(frozen=True, kw_only=True)
class Box(Generic[StateT, MoveT, EventT, OptionsT, OrdersT]):
    """Each handler answers the control, or the union of controls, that its last parameter is annotated with."""

    game: Game[StateT, MoveT, EventT, OptionsT, OrdersT]
    look: Look[StateT, EventT, OptionsT]
    controls: Callable[[Sequence[Place[StateT]]], Sequence[Row]]
    """The controls under the board, given the places of the people who are waited for, of whom there is one
    at least. Their views are the public one."""
    orders_panel: Callable[[Place[StateT], OrdersT], Screen]
    """Its last row is of buttons, or empty."""
    orders_in_words: Callable[[Place[StateT], OrdersT], Sequence[str]] | None = None
    """One to four short lines that tell a newcomer what the orders will do."""

    panels: Sequence[Callable[[Place[StateT], Never], Screen]] = ()
    """Handlers of a `Panel`."""
    moves: Sequence[Callable[[Place[StateT], Never], Intent[StateT]]] = ()
    """Handlers of a `Decision` or an `AnyTime`."""
    orders_pages: Sequence[Callable[[Place[StateT], OrdersT, Never], Screen]] = ()
    """Handlers of an `OrdersPage`."""
    order_changes: Sequence[Callable[[Place[StateT], OrdersT, Never], OrdersT]] = ()
    """Handlers of an `OrderChange`, which give the new orders."""
    forms: Sequence[Form] = ()

    @property
    def title(self) -> str:
        return translated(self.game.title)

    @property
    def gives_advice(self) -> bool:
        """Whether the game can have hints and reviews."""
        return bool(self.game.judge and self.look.advise)

    @cached_property
    def handlers(self) -> dict[type[Control], Callable[..., Any]]:
        """By the kind of control, in the order in which a `custom_id` is tried against them."""
        return {
            **_by_control(self.panels, Panel),
            **_by_control(self.moves, Decision, AnyTime),
            **_by_control(self.orders_pages, OrdersPage),
            **_by_control(self.order_changes, OrderChange),
        }

    def __post_init__(self) -> None:
        """A handler in the wrong list fails on import, and not at its first tap."""
        self.handlers.keys()

    def panel(self, place: Place[StateT], control: Panel) -> Screen:
        return cast(Screen, self.handlers[type(control)](place, control))

    def intent(self, place: Place[StateT], control: Decision | AnyTime) -> Intent[StateT]:
        return cast(Intent[StateT], self.handlers[type(control)](place, control))

    def orders_page(self, place: Place[StateT], orders: OrdersT, control: OrdersPage) -> Screen:
        return cast(Screen, self.handlers[type(control)](place, orders, control))

    def changed_orders(self, place: Place[StateT], orders: OrdersT, control: OrderChange) -> OrdersT:
        return cast(OrdersT, self.handlers[type(control)](place, orders, control))

    def erased(self) -> "AnyBox":
        """For shared code, which hands back to the game only what it got from it."""
        return cast(AnyBox, self)

    def erased_chooser(self, choose: Chooser[StateT]) -> Chooser[AnyState]:
        return cast(Chooser[AnyState], choose)

    def erased_options(self, options: OptionsT) -> AnyOptions:
        return AnyOptions(options)

    def own_place(self, place: Place[AnyState]) -> Place[StateT]:
        """For a place at a table of this game."""
        return cast(Place[StateT], place)


def _by_control(
    handlers: Sequence[Callable[..., Any]], *bases: type[Control]
) -> dict[type[Control], Callable[..., Any]]:
    found = {}
    for handler in handlers:
        *_others, answers = (hint for name, hint in get_type_hints(handler).items() if name != "return")
        for kind in get_args(answers) or [answers]:
            if not issubclass(kind, bases):
                raise TypeError(f"The last parameter of {handler.__name__} must be a kind of {bases[0].__name__}")
            found[kind] = handler
    return found


AnyBox = Box[AnyState, Move, Event, AnyOptions, AnyOrders]
