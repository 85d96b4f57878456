"""Forms for what must be typed. A form has to be an interaction's first answer, so it needs no table."""

from collections.abc import Sequence
from typing import Any

import discord
from msgspec import Struct

from cogs import custom_ids
from cogs.custom_ids import Action, action

_LONGEST_ANSWER = 60


class Field(Struct, frozen=True):
    label: str
    example: str
    required: bool = True


class Form(Struct, frozen=True):
    name: str
    """Posted controls hold it, so it never changes; no two forms share one."""
    title: str
    fields: Sequence[Field]

    def then(self, does: Action) -> Action:
        """Opens the form. Its answers are added to the arguments of what it then does."""
        return action("form", self.name, does.verb, *does.arguments)

    def modal(self, table_id: int, does: Action) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=self.title, custom_id=custom_ids.write(table_id, 0, does))
        for number, field in enumerate(self.fields):
            box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=str(number),
                placeholder=field.example,
                required=field.required,
                max_length=_LONGEST_ANSWER,
            )
            modal.add_item(discord.ui.Label(text=field.label, component=box))
        modal.stop()
        return modal


def answers(data: dict[str, Any]) -> list[str]:
    return [(row["component"].get("value") or "")[:_LONGEST_ANSWER] for row in data.get("components", ())]
