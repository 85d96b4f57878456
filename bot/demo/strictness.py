"""What Discord enforces and simcord does not. All time comes from the backend's clock."""

from collections.abc import Mapping
from typing import Any

from discord import ChannelType, InteractionResponseType, InteractionType, MessageFlags, Permissions
from simcord.backend import Backend, errors, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Interaction
from simcord.components import walk_components
from simcord.http.router import _check_faults
from simcord.http.router import dispatch as simcord_dispatch
from simcord.types import HttpLogEntry

from bot.demo import threads
from bot.demo.emojis import Emojis
from bot.demo.menus import Menus, Selection
from bot.demo.nonces import NONCE_SECONDS, Nonces

_VOICE = (ChannelType.voice.value, ChannelType.stage_voice.value)
_COMMANDS = (InteractionType.application_command.value, InteractionType.autocomplete.value)


class Strictness:
    """Stands on both sides of a backend: requests come through `dispatch`, and it takes over `backend.emit`."""

    def __init__(self, backend: Backend, nonce_seconds: float = NONCE_SECONDS) -> None:
        self._backend = backend
        self._nonces = Nonces(backend, nonce_seconds)
        self._menus = Menus(backend)
        self.emojis = Emojis(backend)
        self._sent: set[int] = set()
        self._publish = backend.emit
        backend.emit = self._emit  # type: ignore[method-assign]

    def dispatch(
        self,
        method: str,
        path: str,
        *,
        json: Any = None,
        params: dict[str, Any] | None = None,
        files: list[Any] | None = None,
        **rest: Any,
    ) -> Any:
        """Answers one of the bot's requests, or raises `BackendError`."""
        route, body = [method, *path.strip("/").split("/")], json if isinstance(json, dict) else {}
        first = None
        try:
            self._check(route, body, bool(files))
            match route:
                case ["POST", "channels", _, "messages"]:
                    first = self._nonces.first_message(body)
                case ["POST", "channels", parent, "threads"]:
                    json = threads.for_simcord(self._backend.get_channel(int(parent)), body)
        except BackendError:
            self._log(method, path, json, params)
            raise
        if first:
            self._log(method, path, json, params)
            return first
        answer = simcord_dispatch(self._backend, method, path, json=json, params=params, files=files, **rest)
        return self._note(route, body, answer)

    def stuck_menus(self) -> list[Selection]:
        """The menus that are still selected for somebody, and still on their message."""
        return self._menus.selected()

    def was_sent(self, interaction_id: int) -> bool:
        """False for what an app would not send: a command in an archived thread, or a choice that is selected."""
        return interaction_id in self._sent

    def expire_nonces(self) -> None:
        """As a few minutes would, where the clock cannot be moved."""
        self._nonces.forget()

    def mention_bot(self, channel_id: int, user_id: int) -> None:
        """A person's message that mentions the bot, which adds it to a private thread."""
        self._backend.create_message(channel_id, user_id, f"<@{self._backend.bot_user.id}>")

    def _log(self, method: str, path: str, json: Any, params: dict[str, Any] | None) -> None:
        """A request that never reaches simcord is still in its log, and still meets the errors injected there."""
        self._backend.http_requests.append(HttpLogEntry(method, path, params or {}, json, None))
        _check_faults(self._backend, method, path)

    def _check(self, route: list[str], body: dict[str, Any], has_files: bool) -> None:
        backend = self._backend
        match route:
            case ["POST" | "PATCH" as method, "channels", channel_id, "messages", *message] if len(message) <= 1:
                channel = self._permitted(int(channel_id), *(["attach_files"] if has_files else []))
                (threads.check_unlocked if method == "POST" else threads.check_editable)(backend, channel)
            case ["POST", "applications", _, "emojis"]:
                self.emojis.check_upload(body)
            case ["GET", "channels", channel_id, "messages", *_]:
                self._check_history(self._permitted(int(channel_id)))
            case ["POST", "interactions", _, token, "callback"] if sent := self._interaction(token):
                if body.get("type") == InteractionResponseType.message_update.value:
                    self._check_token_edit(sent, sent.source_message_id)
            case [method, "webhooks", _, token, *rest] if sent := self._interaction(token):
                self._check_token(sent)
                if method == "PATCH" and rest:
                    self._check_token_edit(sent, sent.message_id if rest[-1] == "@original" else int(rest[-1]))
                elif method == "POST" and not sent.loading and not body.get("flags", 0) & MessageFlags.ephemeral.flag:
                    threads.check_unlocked(backend, backend.get_channel(sent.channel_id))
        self._check_controls(body)

    def _check_controls(self, body: dict[str, Any]) -> None:
        for control in walk_components(_message_in(body).get("components") or []):
            self.emojis.check_control(control)
            if control.get("min_values") == 0 and control.get("required") is not False:
                raise errors.invalid_form_body("min_values: Must be at least 1 in a required component")

    def _permitted(self, channel_id: int, *permissions: str) -> Channel:
        channel = self._backend.get_channel(channel_id)
        self._backend.require_permissions(channel.guild_id, self._backend.bot_user.id, channel_id, *permissions)
        return channel

    def _check_history(self, channel: Channel) -> None:
        if channel.guild_id and channel.type in _VOICE:
            granted = self._backend.compute_permissions(channel.guild_id, self._backend.bot_user.id, channel.id)
            if not Permissions(granted).connect:
                raise errors.missing_access()

    def _interaction(self, token: str) -> Interaction | None:
        return self._backend.interactions.get(self._backend.interaction_tokens.get(token, 0))

    def _check_token(self, sent: Interaction) -> None:
        if not sent.responded:
            raise errors.unknown_webhook()
        if sent.expires_at and self._backend.now_iso() >= sent.expires_at:
            raise BackendError(401, 50027, "Invalid Webhook Token")

    def _check_token_edit(self, sent: Interaction, message_id: int | None) -> None:
        message = self._backend.messages.get(sent.channel_id, {}).get(message_id or 0)
        if message and not message.is_ephemeral:
            threads.check_editable(self._backend, self._backend.get_channel(sent.channel_id))

    def _note(self, route: list[str], body: dict[str, Any], answer: Any) -> Any:
        has_components = _message_in(body).get("components") is not None
        match route:
            case ["POST", "channels", _, "messages"]:
                self._nonces.note(body, answer)
            case ["POST", "applications", _, "emojis"]:
                self.emojis.note_upload(body, answer)
            case ["POST", "channels", _, "threads"] if "message" in answer:
                return threads.with_first_message(self._backend, answer)
            case ["POST", "channels", _, *_, "threads"] | ["GET" | "PATCH", "channels", _]:
                return threads.with_true_type(self._backend, answer)
            case ["PATCH", *_, "messages", _] if has_components:
                self._menus.reset(int(answer["id"]))
            case ["POST", "interactions", *_] if has_components and "resource" in answer:
                self._menus.reset(int(answer["resource"]["message"]["id"]))
        return answer

    def _emit(self, event: str, payload: Mapping[str, Any]) -> None:
        backend = self._backend
        match event:
            case "INTERACTION_CREATE":
                if not self._would_send(payload):
                    return
                payload = {**payload, "channel": threads.with_true_type(backend, payload["channel"])}
            case "GUILD_CREATE":
                payload = threads.guild_payload(backend, backend.get_guild(int(payload["id"])))
            case "THREAD_CREATE" | "THREAD_UPDATE":
                if threads.is_hidden(backend, backend.get_channel(int(payload["id"]))):
                    return
                payload = threads.with_true_type(backend, payload)
            case "MESSAGE_CREATE":
                self._stir(backend.get_channel(int(payload["channel_id"])), payload["content"])
        self._publish(event, payload)

    def _would_send(self, payload: Mapping[str, Any]) -> bool:
        """One that is not sent is taken out of the backend too, where it would look unanswered."""
        backend = self._backend
        if self.was_sent(interaction_id := int(payload["id"])):
            return True
        if (sent := backend.interactions.get(interaction_id)) is None:
            return False
        if sent.type in _COMMANDS:
            is_sent = not threads.is_archived(backend.get_channel(sent.channel_id))
        else:
            is_sent = "values" not in payload["data"] or self._menus.choose(sent, payload)
        if is_sent:
            self._sent.add(sent.id)
        else:
            del backend.interactions[sent.id], backend.interaction_tokens[sent.token]
        return is_sent

    def _stir(self, channel: Channel, content: str) -> None:
        """A message reopens its thread, and brings the bot into it by a mention."""
        backend = self._backend
        if threads.is_archived(channel):
            backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
        if threads.is_hidden(backend, channel) and f"<@{backend.bot_user.id}>" in content:
            backend.add_thread_member(channel.id, backend.bot_user.id)
            self._emit("THREAD_CREATE", serializers.thread_payload(backend, channel))


def _message_in(body: dict[str, Any]) -> dict[str, Any]:
    """An interaction's first answer has its message or form one level down."""
    return body.get("data") or body
