"""What a person does in the Discord app, sent to the bot as interactions. Nothing here waits or refuses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType, ComponentType, InteractionType
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.models import Interaction, Message
from simcord.components import walk_components

from bot.demo import pickers

_NAMING = (AppCommandOptionType.user.value, AppCommandOptionType.channel.value, AppCommandOptionType.role.value)


@dataclass(frozen=True)
class User:
    """One person, looking at one channel."""

    backend: Backend
    id: int
    channel_id: int
    locale: str = "en-US"
    """The language of their app."""

    def messages(self) -> list[Message]:
        return [m for m in self.backend.messages[self.channel_id].values() if m.visible_to(self.id)]

    def command(self, name: str, options: Mapping[str, Any], focused: str | None = None) -> Interaction:
        """Runs a command such as `machikoro build`; with `focused`, asks for that option's suggestions."""
        group, *path = name.split()
        root = self.backend.commands[None][group, 1]
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf.get("options") or ()}
        filled = [
            {"name": key, "type": types[key], "value": value, "focused": key == focused}
            for key, value in options.items()
        ]
        named = [int(value) for key, value in options.items() if types[key] in _NAMING]
        mentioned = [int(digits) for digits in re.findall(r"<@(\d+)>", str(options))]
        data = {
            "id": root["id"],
            "name": group,
            "type": 1,
            "options": interactions.nest_options(root, nesting, filled),
            "resolved": self._resolved([*named, *mentioned]),
        }
        return self._send(InteractionType.autocomplete if focused else InteractionType.application_command, data)

    def tap(self, message: Message, custom_id: str, values: Sequence[str] | None = None) -> Interaction:
        """Taps a button, or with `values` chooses in a menu, whether or not the message still has it."""
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        if values is not None:
            data |= {"component_type": ComponentType.select.value, "values": list(values)}
        for control in walk_components(message.components):
            if values is not None and control.get("custom_id") == custom_id and pickers.is_picker(control):
                data |= {"component_type": control["type"], "resolved": self._resolved(map(int, values))}
        return self._send(InteractionType.component, data, message)

    def submit(self, message: Message, custom_id: str, fields: Mapping[str, str]) -> Interaction:
        """Sends the form that a control on the message opened."""
        inputs = [
            {"type": ComponentType.text_input.value, "custom_id": key, "value": value} for key, value in fields.items()
        ]
        rows = [{"type": ComponentType.label.value, "component": field} for field in inputs]
        return self._send(InteractionType.modal_submit, {"custom_id": custom_id, "components": rows}, message)

    @property
    def guild_id(self) -> int | None:
        return self.backend.get_channel(self.channel_id).guild_id

    def _resolved(self, ids: Iterable[int]) -> dict[str, dict[str, Any]]:
        return pickers.resolved(self.backend, self.guild_id, self.id, ids)

    def _send(self, kind: InteractionType, data: dict[str, Any], message: Message | None = None) -> Interaction:
        record, payload = interactions.base_payload(
            self.backend,
            type=kind.value,
            channel_id=self.channel_id,
            guild_id=self.guild_id,
            user_id=self.id,
            data=data,
        )
        payload["locale"] = self.locale
        if message:
            payload["message"] = serializers.message_payload(self.backend, message)
            record.source_message_id = message.id
        self.backend.emit("INTERACTION_CREATE", payload)
        return record
