"""What the demo's page asks for: its files, a channel as one person sees it, and their actions."""

import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from discord import MessageFlags, MessageType
from msgspec import Struct
from noto_cjk_sans_jp_bold import FONT_PATH
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.command_access import command_access
from simcord.backend.errors import BackendError, SetupError
from simcord.backend.models import Interaction, Message
from simcord.interactions import command_leaves

from bot.demo import pickers
from bot.demo.standin import StandIn
from bot.demo.users import User

_STATIC = Path(__file__).with_name("static")
_DM = "dm"
_SHOWN_MESSAGES = 30
_LONG_POLL_SECONDS = 20
_ANSWER_SECONDS = 3


class _Act(Struct):
    """A command, a tap or a filled form. Ids are strings, since they overflow a JavaScript number."""

    user: int
    channel: str
    command: str | None = None
    options: dict[str, Any] = {}
    focused: str | None = None
    message: int = 0
    custom_id: str = ""
    values: list[str] | None = None
    fields: dict[str, str] | None = None


class Page:
    def __init__(self, standin: StandIn, people: Sequence[int], locale: str = "en-US") -> None:
        self._standin = standin
        self._backend = standin.backend
        self._people, self._locale = people, locale
        standin.app.middlewares.append(_from_this_page)
        standin.app.add_routes(
            [
                web.get("/", _index),
                web.static("/static", _STATIC),
                web.get("/cjk.otf", _font),
                web.get("/attachments/{path:.+}", self._attachment),
                web.get("/emojis/{id}", self._emoji),
                web.get("/commands", self._commands),
                web.get("/channel", self._channel),
                web.post("/act", self._act),
            ]
        )

    async def _attachment(self, request: web.Request) -> web.Response:
        if (data := self._backend.cdn.get(CDN_BASE + request.path)) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, headers={"Cache-Control": "max-age=86400, immutable"})

    async def _emoji(self, request: web.Request) -> web.Response:
        if (data := self._standin.strictness.emojis.pictures.get(request.match_info["id"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, headers={"Cache-Control": "max-age=86400, immutable"})

    async def _commands(self, _request: web.Request) -> web.Response:
        leaves = [leaf for root in self._backend.commands[None].values() for leaf in command_leaves(root)]
        return web.json_response([{**self._localised(command), "name": " ".join(path)} for path, command in leaves])

    def _localised(self, node: Mapping[str, Any]) -> dict[str, Any]:
        """A command, an option or a choice, as an app in this language shows it."""
        texts = {
            field: (node.get(f"{field}_localizations") or {}).get(self._locale) for field in ("name", "description")
        }
        inner = {field: list(map(self._localised, node[field])) for field in ("options", "choices") if node.get(field)}
        return {**node, **inner, **{field: text for field, text in texts.items() if text}}

    async def _channel(self, request: web.Request) -> web.Response:
        """Answers once the bot has done anything since the page's last look."""
        backend, query = self._backend, request.query
        await self._standin.until(lambda: str(self._standin.requests) != query.get("seen"), _LONG_POLL_SECONDS)
        channels = [channel for channel in backend.channels.values() if channel.guild_id]
        names = {str(channel.id): channel.name for channel in channels} | {_DM: "DMs"}
        chosen = query["channel"] if query.get("channel") in names else str(channels[0].id)
        person = next((person for person in self._people if str(person) == query.get("user")), self._people[0])
        viewer = self._viewer(person, chosen)
        finished = [message for message in viewer.messages() if not message.flags & MessageFlags.loading.flag]
        return web.json_response(
            {
                "seen": self._standin.requests,
                "user": str(viewer.id),
                "channel": chosen,
                "people": {str(person): backend.users[person].global_name for person in self._people},
                "channels": names,
                "parents": {str(channel.id): str(channel.parent_id) for channel in channels if channel.is_thread},
                "roles": {
                    str(role.id): role.name for guild in backend.guilds.values() for role in guild.roles.values()
                },
                "groups": [
                    root["name"]
                    for root in backend.commands[None].values()
                    if command_access(backend, root, user_id=person, channel_id=viewer.channel_id).allowed
                ],
                "messages": [self._message(message, viewer) for message in finished[-_SHOWN_MESSAGES:]],
            }
        )

    def _viewer(self, person: int, channel: str) -> User:
        channel_id = self._backend.get_dm_channel(person).id if channel == _DM else int(channel)
        return User(self._backend, person, channel_id, self._locale)

    def _message(self, message: Message, viewer: User) -> dict[str, Any]:
        stuck = self._standin.strictness.stuck_menus()
        return {
            "id": str(message.id),
            "content": _content(message),
            "embeds": message.embeds,
            "components": self._controls(message, viewer),
            "selected": {
                menu.custom_id: sorted(menu.values)
                for menu in stuck
                if (menu.user_id, menu.message_id) == (viewer.id, message.id)
            },
            "private": message.is_ephemeral,
            "mentions": [str(user) for user in message.mention_user_ids],
            "attachments": [self._attached(attachment) for attachment in message.attachments],
        }

    def _controls(self, message: Message, viewer: User) -> Any:
        """A menu of channels, roles or members becomes one like any other."""
        rows = json.loads(json.dumps(message.components), parse_int=_exact)
        for picker in filter(pickers.is_picker, (control for row in rows for control in row["components"])):
            picker["options"] = [
                {"label": name, "value": str(one), "default": str(one) in pickers.preselected(picker)}
                for one, name in pickers.choices(self._backend, viewer.guild_id or 0, picker).items()
            ]
        return rows

    def _attached(self, attachment: dict[str, Any]) -> dict[str, Any]:
        size = None
        if attachment["content_type"].startswith("image/"):
            # Knowing a picture's size keeps the page from jumping under the pointer while it loads.
            size = Image.open(io.BytesIO(self._backend.cdn.get(attachment["url"]) or b"")).size
        return {**attachment, "url": attachment["url"].removeprefix(CDN_BASE), "size": size}

    async def _act(self, request: web.Request) -> web.Response:
        try:
            sent = self._send(msgspec.json.decode(await request.read(), type=_Act, strict=False))
        except (BackendError, SetupError, KeyError, ValueError) as error:
            raise web.HTTPBadRequest(text="That is no longer there.") from error
        if not self._standin.strictness.was_sent(sent.id):
            return web.json_response({})
        if not await self._standin.until(lambda: sent.responded, _ANSWER_SECONDS):
            raise web.HTTPGatewayTimeout(text="The bot did not answer in time. Try again.")
        return web.json_response({"modal": sent.modal, "choices": sent.autocomplete_choices})

    def _send(self, act: _Act) -> Interaction:
        user = self._viewer(act.user, act.channel)
        if act.command:
            return user.command(act.command, act.options, act.focused)
        message = self._backend.get_message(user.channel_id, act.message)
        if act.fields is not None:
            return user.submit(message, act.custom_id, act.fields)
        return user.tap(message, act.custom_id, act.values)


def _content(message: Message) -> str:
    if message.type == MessageType.thread_created.value and message.system_metadata:
        return f"-# Started a thread: <#{message.system_metadata.channel_id}>"
    return message.content


def _exact(digits: str) -> int | str:
    """JavaScript would round an emoji's id."""
    return digits if int(digits) > 2**53 else int(digits)


async def _index(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _font(_request: web.Request) -> web.FileResponse:
    """For a computer that has no Japanese of its own."""
    return web.FileResponse(str(FONT_PATH))


@web.middleware
async def _from_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keeps other sites that are open in the browser from playing or reading."""
    own_origin = f"http://{request.host}"
    if request.url.host not in ("127.0.0.1", "localhost") or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="Open the demo at the address that it printed.")
    return await handler(request)
