"""What each person's Discord app shows as selected in a menu."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from simcord.backend import Backend
from simcord.backend.models import Interaction
from simcord.components import walk_components

from bot.demo.pickers import preselected


@dataclass(frozen=True)
class Selection:
    user_id: int
    channel_id: int
    message_id: int
    custom_id: str
    values: frozenset[str]


class Menus:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._by_message: dict[int, dict[tuple[int, str], tuple[Selection, Interaction]]] = {}

    def choose(self, sent: Interaction, payload: Mapping[str, Any]) -> bool:
        """Notes a choice. False if it changes nothing, and so the app would not send it."""
        data = payload["data"]
        choice = Selection(
            sent.user_id, sent.channel_id, int(payload["message"]["id"]), data["custom_id"], frozenset(data["values"])
        )
        if (menu := self._menu(choice)) is None:
            return True
        chosen, key = self._by_message.setdefault(choice.message_id, {}), (choice.user_id, choice.custom_id)
        shown = preselected(menu)
        if key in chosen and self._stands(*chosen[key]):
            shown = chosen[key][0].values
        if choice.values == shown:
            return False
        chosen[key] = choice, sent
        return True

    def reset(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)

    def selected(self) -> list[Selection]:
        return [
            choice
            for chosen in self._by_message.values()
            for choice, sent in chosen.values()
            if self._stands(choice, sent)
        ]

    def _stands(self, choice: Selection, sent: Interaction) -> bool:
        """A choice that the bot never acknowledged has failed in the app, where no bot could reset it."""
        has_failed = not sent.responded and self._backend.now_iso() >= (sent.initial_response_deadline or "")
        return not has_failed and self._menu(choice) is not None

    def _menu(self, choice: Selection) -> Mapping[str, Any] | None:
        message = self._backend.messages.get(choice.channel_id, {}).get(choice.message_id)
        controls = walk_components(message.components if message else [])
        return next((control for control in controls if control.get("custom_id") == choice.custom_id), None)
