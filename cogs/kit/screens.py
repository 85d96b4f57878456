"""A message described as data. `payloads.py` turns it into what discord.py sends."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Literal, TypeVar

from msgspec import Struct

from cogs.kit.controls import Control
from engines.text import _

ItemT = TypeVar("ItemT")

CONTENT_LIMIT = 2000
MENU_LIMIT = 25
ROW_LIMIT = 5
MOST_ROWS = 5


class ButtonStyle(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    SUCCESS = 3
    DANGER = 4


class Button(Struct, frozen=True):
    label: str
    control: Control
    style: ButtonStyle = ButtonStyle.PLAIN
    emoji: str | None = None


class Link(Struct, frozen=True):
    """A button that leads elsewhere, and tells the bot nothing."""

    label: str
    url: str
    emoji: str | None = None


class Choice(Struct, frozen=True):
    label: str
    control: Control
    description: str = ""
    emoji: str | None = None
    chosen: bool = False


class Menu(Struct, frozen=True):
    """The controls of its choices differ in their last argument only."""

    placeholder: str
    choices: Sequence[Choice]
    several: bool = False
    """Whether any number may be chosen, none included. That argument is then a tuple, of one item in each choice."""


class Picker(Menu, frozen=True, kw_only=True):
    """A menu that Discord fills with the server's channels, roles or members. It has no choices of its own."""

    of: Literal["homes", "channels", "roles", "members"]
    """A home is a channel that can have threads."""
    control: Control
    """Its last field is an empty tuple, to which the ids are added."""
    chosen: Sequence[int] = ()
    most: int = 1


Row = Sequence[Button | Link] | Menu


class Attachment(Struct, frozen=True):
    filename: str
    data: bytes
    alt: str


class Page(Struct, frozen=True):
    """Text that is too long for a plain message."""

    title: str
    text: str
    picture: str | None = None
    """The name of one of the screen's attachments, to be shown here. Discord crops two that stand side by side."""


class Screen(Struct, frozen=True):
    text: str = ""
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    page: Page | None = None
    table_id: int = 0
    """The table that its controls belong to."""
    mentions: Sequence[int] = ()
    """The only users whom it may ping."""
    in_words: Page | None = None
    """What a private reply has instead of its attachments, if Discord refuses those."""
    goes_last: bool = False
    """Whether a private reply belongs under the table's new message, which would push it off a phone's screen."""
    then: "Screen | None" = None
    """A second private reply, which always goes last."""
    roles: Sequence[int] = ()
    """The only roles that it may ping."""

    @property
    def upload(self) -> int:
        """In bytes."""
        return sum(len(attachment.data) for attachment in self.attachments)


def menus(placeholder: str, choices: Iterable[Choice]) -> list[Menu]:
    """As many menus as the choices need, which may be none."""
    parts = chunks(list(choices), MENU_LIMIT)
    if len(parts) == 1:
        return [Menu(placeholder, parts[0])]
    return [
        Menu(_("{menu} ({number} of {count})", menu=placeholder, number=number, count=len(parts)), part)
        for number, part in enumerate(parts, start=1)
    ]


def chunks(items: Sequence[ItemT], size: int) -> list[Sequence[ItemT]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
