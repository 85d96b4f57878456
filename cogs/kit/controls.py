"""The kinds of control. A button, a menu's choice or a form is a frozen struct whose fields are its arguments.

Its `prefix` and `tag` begin its `custom_id`, and its fields follow, unless the tag places one with `{name}`.
Buttons stay in channels for ever, so none of that may change once it is released.
"""

from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from msgspec import Struct

Signed = Annotated[int, "signed"]


class Control(Struct, frozen=True):
    prefix: ClassVar[str] = ""

    if TYPE_CHECKING:

        def __init__(self) -> None:
            """Without this, mypy lets a struct with no fields take any arguments."""


class Panel(Control, frozen=True):
    """Opens one of a game's private screens, for whoever taps."""

    prefix = "panel"


class Decision(Control, frozen=True):
    """Makes moves that are too long or too many to write out, if this is still the seat's decision."""

    prefix = "deed|{seat}|{decision}"
    seat: int
    decision: int


class AnyTime(Control, frozen=True):
    """Makes moves for whoever taps, at any decision. It must itself name what it answers, such as an auction."""

    prefix = "anytime"


class OrderChange(Control, frozen=True):
    """Changes the standing orders of whoever taps."""

    prefix = "order"


class OrdersPage(Control, frozen=True):
    """Opens a further page of a game's standing orders."""

    prefix = "plan"


class Packed(Struct, frozen=True):
    """An argument with a short form of its own, where its JSON would not fit."""

    def pack(self) -> str:
        raise NotImplementedError

    @classmethod
    def unpack(cls, text: str) -> Self:
        """Raises ValueError for any other text."""
        raise NotImplementedError
