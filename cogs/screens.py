"""A message described as data, and its translation for discord.py."""

import io
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

import discord
from discord import ButtonStyle
from msgspec import Struct

from cogs import custom_ids
from cogs.custom_ids import Action

ItemT = TypeVar("ItemT")

CONTENT_LIMIT = 2000
MENU_LIMIT = 25
ROW_LIMIT = 5
_LABEL_LIMIT = 80
_OPTION_LIMIT = 100
_ALT_LIMIT = 1024
_PAGE_LIMIT = 4096
_PAGE_COLOUR = 0xF2B544


class Button(Struct, frozen=True):
    label: str
    action: Action
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None


class Choice(Struct, frozen=True):
    label: str
    value: str
    description: str = ""
    emoji: str | None = None
    chosen: bool = False


class Menu(Struct, frozen=True):
    placeholder: str
    action: Action
    choices: Sequence[Choice]
    several: bool = False
    """Whether any number may be chosen, none included."""


Row = Sequence[Button] | Menu


def menus(placeholder: str, does: Action, choices: Iterable[Choice]) -> list[Menu]:
    """As many menus as the choices need, which may be none."""
    parts = chunks(list(choices), MENU_LIMIT)
    return [
        Menu(placeholder if len(parts) == 1 else f"{placeholder} ({number} of {len(parts)})", does, part)
        for number, part in enumerate(parts, start=1)
    ]


def chunks(items: Sequence[ItemT], size: int) -> list[Sequence[ItemT]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Attachment(Struct, frozen=True):
    filename: str
    data: bytes
    alt: str


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, where pictures would pile up between collections."""
        super().close()
        self.fp.close()


class Page(Struct, frozen=True):
    """Text that is too long for a plain message."""

    title: str
    text: str


class Screen(Struct, frozen=True):
    text: str = ""
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    page: Page | None = None
    table_id: int = 0
    """The table that its controls belong to."""
    mentions: Sequence[int] = ()
    """The only users whom it may ping."""

    def files(self) -> list[discord.File]:
        return [
            _Upload(io.BytesIO(file.data), file.filename, description=clipped(file.alt, _ALT_LIMIT))
            for file in self.attachments
        ]

    def embeds(self) -> list[discord.Embed]:
        if not (page := self.page):
            return []
        return [discord.Embed(title=page.title, description=clipped(page.text, _PAGE_LIMIT), colour=_PAGE_COLOUR)]

    def allowed_mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.mentions]
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)

    def view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        places = count()
        for line, row in enumerate(filter(None, self.rows)):
            for control in [row] if isinstance(row, Menu) else row:
                view.add_item(_item(control, custom_ids.write(self.table_id, next(places), control.action), line))
        # discord.py keeps no stopped view, so nothing depends on the process that posted it.
        view.stop()
        return view


def _item(control: Button | Menu, custom_id: str, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        label = clipped(control.label, _LABEL_LIMIT)
        return discord.ui.Button(label=label, style=control.style, emoji=control.emoji, custom_id=custom_id, row=row)
    options = [
        discord.SelectOption(
            label=clipped(choice.label, _OPTION_LIMIT),
            value=choice.value,
            description=clipped(choice.description, _OPTION_LIMIT) or None,
            emoji=choice.emoji,
            default=choice.chosen,
        )
        for choice in control.choices
    ]
    return discord.ui.Select(
        placeholder=clipped(control.placeholder, _OPTION_LIMIT),
        options=options,
        min_values=0 if control.several else 1,
        max_values=len(options) if control.several else 1,
        custom_id=custom_id,
        row=row,
    )


def length(text: str) -> int:
    """In UTF-16 units, the strictest way to count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
