"""The stand-in's gateway: logs shards in, sends them events, and replays what a resumed one missed."""

import asyncio
import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import Backend, serializers

from bot.demo.threads import guild_payload

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class _Session:
    shard: int
    sent: list[str] = field(default_factory=list)
    outgoing: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def dispatch(self, event: str, data: Mapping[str, Any]) -> None:
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": len(self.sent) + 1, "d": data})
        self.sent.append(frame)
        self.outgoing.put_nowait(frame)


class Gateway:
    def __init__(self, backend: Backend, shards: int) -> None:
        self.shards = shards
        self.ready = asyncio.Event()
        """Set once every shard has logged in."""
        self._backend = backend
        self._sessions: dict[str, _Session] = {}
        self._open: dict[asyncio.Queue[str], web.WebSocketResponse] = {}
        self.logins: list[tuple[int, float]] = []
        """Each with its shard and time."""
        backend.subscribers.append(self._announce)

    def forget_sessions(self) -> None:
        self._sessions.clear()
        self.ready.clear()

    async def disconnect(self) -> None:
        await asyncio.gather(*(socket.close(code=4000) for socket in list(self._open.values())))

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        outgoing: asyncio.Queue[str] = asyncio.Queue()
        outgoing.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
        sender = asyncio.create_task(_send_all(socket, outgoing))
        self._open[outgoing] = socket
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(message.json(), outgoing, f"ws://{request.host}{request.path}")
        finally:
            del self._open[outgoing]
            sender.cancel()
        return socket

    def _receive(self, frame: dict[str, Any], outgoing: asyncio.Queue[str], url: str) -> None:
        if frame["op"] == _HEARTBEAT:
            # discord.py takes an answer that comes before it has noted its question for a whole interval's delay.
            asyncio.get_running_loop().call_later(0.1, outgoing.put_nowait, json.dumps({"op": _HEARTBEAT_ACK}))
        elif frame["op"] == _IDENTIFY:
            self._identify(_Session(frame["d"]["shard"][0], outgoing=outgoing), url)
        elif frame["op"] == _RESUME and (session := self._sessions.get(frame["d"]["session_id"])):
            session.outgoing = outgoing
            for missed in session.sent[frame["d"]["seq"] :]:
                outgoing.put_nowait(missed)
            session.dispatch("RESUMED", {})
        elif frame["op"] == _RESUME:
            outgoing.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))

    def _identify(self, session: _Session, url: str) -> None:
        backend, session_id = self._backend, secrets.token_hex()
        self.logins.append((session.shard, time.monotonic()))
        # As in Discord, two sessions of one shard both get its events.
        self._sessions = {
            key: other
            for key, other in self._sessions.items()
            if other.shard != session.shard or other.outgoing in self._open
        }
        self._sessions[session_id] = session
        guilds = [guild for guild in backend.guilds.values() if self._shard_of(guild.id) == session.shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session_id,
            "resume_gateway_url": url,
            "shard": [session.shard, self.shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild_payload(backend, guild))
        if len({other.shard for other in self._sessions.values()}) == self.shards:
            self.ready.set()

    def _announce(self, event: str, data: Mapping[str, Any]) -> None:
        if intents.required_intent(event, data) not in (None, "guilds"):
            return
        guild_id = data.get("guild_id") or (data["id"] if event.startswith("GUILD_") else 0)
        for session in self._sessions.values():
            if session.shard == self._shard_of(int(guild_id)):
                session.dispatch(event, data)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards


async def _send_all(socket: web.WebSocketResponse, outgoing: asyncio.Queue[str]) -> None:
    try:
        while True:
            await socket.send_str(await outgoing.get())
    except ConnectionError:
        return
