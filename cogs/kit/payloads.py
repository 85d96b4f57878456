"""Screens and forms as discord.py takes them, cut to Discord's limits."""

import io
from collections.abc import Sequence
from itertools import count
from typing import Any, TypedDict

import discord

from cogs.kit import custom_ids
from cogs.kit.command_mentions import tappable
from cogs.kit.forms import Form
from cogs.kit.markup import clipped
from cogs.kit.screens import CONTENT_LIMIT, Button, Link, Menu, Picker, Screen
from engines.text import translated

_LABEL_LIMIT = 80
_OPTION_LIMIT = 100
_ALT_LIMIT = 1024
_PAGE_LIMIT = 4096
_PAGE_COLOUR = 0xF2B544
_LONGEST_ANSWER = 60
_MENUS = (discord.ui.Select, discord.ui.ChannelSelect, discord.ui.RoleSelect, discord.ui.UserSelect)
_HOMES = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


class _Parts(TypedDict):
    embeds: list[discord.Embed]
    view: discord.ui.View
    allowed_mentions: discord.AllowedMentions


class NewMessage(_Parts):
    content: str
    files: list[discord.File]


class Edit(_Parts):
    content: str | None
    attachments: list[discord.File]


class ControlsOnly(TypedDict):
    view: discord.ui.View | None
    allowed_mentions: discord.AllowedMentions


def new_message(screen: Screen) -> NewMessage:
    return {"content": content(screen), "files": files(screen), **_parts(screen)}


def edit(screen: Screen) -> Edit:
    return {"content": content(screen) or None, "attachments": files(screen), **_parts(screen)}


def controls_only(rows: discord.ui.View | None, mentions: Sequence[int] = ()) -> ControlsOnly:
    """An edit that leaves the rest of its message as it is."""
    return {"view": rows, "allowed_mentions": allowed_mentions(Screen(mentions=mentions))}


def content(screen: Screen) -> str:
    return tappable(screen.text, CONTENT_LIMIT)


def _parts(screen: Screen) -> _Parts:
    return {"embeds": embeds(screen), "view": view(screen), "allowed_mentions": allowed_mentions(screen)}


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, where pictures would pile up between collections."""
        super().close()
        self.fp.close()


def files(screen: Screen) -> list[discord.File]:
    return [
        _Upload(io.BytesIO(file.data), file.filename, description=clipped(file.alt, _ALT_LIMIT))
        for file in screen.attachments
    ]


def embeds(screen: Screen) -> list[discord.Embed]:
    if not (page := screen.page):
        return []
    text = tappable(clipped(page.text, _PAGE_LIMIT), _PAGE_LIMIT)
    embed = discord.Embed(title=page.title, description=text or None, colour=_PAGE_COLOUR)
    return [embed.set_image(url=f"attachment://{page.picture}") if page.picture else embed]


def allowed_mentions(screen: Screen) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in screen.mentions]
    roles = [discord.Object(role_id) for role_id in screen.roles]
    return discord.AllowedMentions(everyone=False, roles=roles or False, replied_user=False, users=users or False)


def view(screen: Screen) -> discord.ui.View:
    rows, indexes = discord.ui.View(timeout=None), count()
    for line, row in enumerate(filter(None, screen.rows)):
        if isinstance(row, Picker):
            rows.add_item(_picker(row, screen.table_id, next(indexes), line))
        elif isinstance(row, Menu):
            rows.add_item(_menu(row, screen.table_id, next(indexes), line))
        else:
            for button in row:
                rows.add_item(_button(button, screen.table_id, next(indexes), line))
    # discord.py keeps no stopped view, so nothing depends on the process that posted it.
    rows.stop()
    return rows


def view_of(message: discord.Message) -> discord.ui.View:
    """Its controls as they are, to be sent again."""
    rows = discord.ui.View.from_message(message, timeout=None)
    for menu in (item for item in rows.children if isinstance(item, _MENUS)):
        menu.required = menu.min_values > 0
    rows.stop()
    return rows


def custom_ids_in(screen: Screen) -> list[str]:
    """Those that its view would have."""
    controls: list[Sequence[str] | None] = []
    for row in filter(None, screen.rows):
        if isinstance(row, Menu):
            controls.append(_words_of(row))
        else:
            controls += [None if isinstance(button, Link) else custom_ids.encode(button.control) for button in row]
    return [
        custom_ids.custom_id(screen.table_id, index, words) if words else "" for index, words in enumerate(controls)
    ]


def _words_of(menu: Menu) -> list[str]:
    return (
        custom_ids.encode(menu.control)
        if isinstance(menu, Picker)
        else custom_ids.encode(menu.choices[0].control, whole=True)[:-1]
    )


def custom_ids_on(message: discord.Message) -> list[str]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [control.custom_id or "" for row in rows for control in row.children]


def is_of_table(message: discord.Message, table_id: int) -> bool:
    return any(custom_ids.table_in(custom_id) == table_id for custom_id in custom_ids_on(message))


def _button(button: Button | Link, table_id: int, index: int, row: int) -> discord.ui.Button[discord.ui.View]:
    if isinstance(button, Link):
        return discord.ui.Button(label=clipped(button.label, _LABEL_LIMIT), url=button.url, emoji=button.emoji, row=row)
    return discord.ui.Button(
        label=clipped(button.label, _LABEL_LIMIT),
        style=discord.ButtonStyle(button.style.value),
        emoji=button.emoji,
        custom_id=custom_ids.custom_id(table_id, index, custom_ids.encode(button.control)),
        row=row,
    )


def _menu(menu: Menu, table_id: int, index: int, row: int) -> discord.ui.Select[discord.ui.View]:
    encoded = [custom_ids.encode(choice.control, whole=True) for choice in menu.choices]
    [shared] = {tuple(words[:-1]) for words in encoded}
    options = [
        discord.SelectOption(
            label=clipped(choice.label, _OPTION_LIMIT),
            value=words[-1],
            description=clipped(choice.description, _OPTION_LIMIT) or None,
            emoji=choice.emoji,
            default=choice.chosen,
        )
        for choice, words in zip(menu.choices, encoded, strict=True)
    ]
    return discord.ui.Select(
        placeholder=clipped(menu.placeholder, _OPTION_LIMIT),
        options=options,
        min_values=0 if menu.several else 1,
        required=not menu.several,
        max_values=len(options) if menu.several else 1,
        custom_id=custom_ids.custom_id(table_id, index, shared),
        row=row,
    )


def _picker(picker: Picker, table_id: int, index: int, row: int) -> discord.ui.Item[discord.ui.View]:
    parts: dict[str, Any] = {
        "custom_id": custom_ids.custom_id(table_id, index, custom_ids.encode(picker.control)),
        "placeholder": clipped(picker.placeholder, _OPTION_LIMIT),
        "min_values": 0 if picker.several else 1,
        "required": not picker.several,
        "max_values": picker.most,
        "default_values": [discord.Object(chosen) for chosen in picker.chosen],
        "row": row,
    }
    match picker.of:
        case "homes":
            return discord.ui.ChannelSelect(channel_types=_HOMES, **parts)
        case "channels":
            return discord.ui.ChannelSelect(channel_types=[*_HOMES, discord.ChannelType.voice], **parts)
        case "roles":
            return discord.ui.RoleSelect(**parts)
    return discord.ui.UserSelect(**parts)


def modal(form: Form, table_id: int, then: Sequence[str]) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=translated(form.title), custom_id=custom_ids.custom_id(table_id, 0, then))
    for number, field in enumerate(form.fields):
        line: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=str(number),
            placeholder=translated(field.example),
            required=field.required,
            max_length=_LONGEST_ANSWER,
        )
        dialog.add_item(discord.ui.Label(text=translated(field.label), component=line))
    dialog.stop()
    return dialog


def answers(data: dict[str, Any]) -> list[str]:
    """What was typed in a form, from its interaction's data."""
    return [(row["component"].get("value") or "")[:_LONGEST_ANSWER] for row in data.get("components", ())]
