"""Discord's API on loopback, answered by simcord's backend, for an unchanged bot to talk to."""

import asyncio
import io
import json
import math
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import discord
from aiohttp import web
from simcord._clock import Clock
from simcord.backend import Backend
from simcord.backend.errors import BackendError

from bot.demo.channel_limit import ChannelLimit, Verdict
from bot.demo.gateway import Gateway
from bot.demo.nonces import NONCE_SECONDS
from bot.demo.strictness import Strictness

_API = "/api/v10"
_LARGEST_REQUEST = 25 * 2**20


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class StandIn:
    def __init__(self, shards: int = 1, channel_limit: bool = True, nonce_seconds: float = NONCE_SECONDS) -> None:
        """Without `channel_limit`, a channel takes posts and edits as fast as they come."""
        self.token = secrets.token_hex()
        self.backend = Backend(clock=_WallClock())
        self.backend.bot_user.name = "Turntable"
        self.strictness = Strictness(self.backend, nonce_seconds)
        self.gateway = Gateway(self.backend, shards)
        self.address = ""
        self.requests = 0
        self.login_buckets = 1
        self._answered = asyncio.Event()
        self._limit = ChannelLimit(self.backend.clock) if channel_limit else None
        self.app = web.Application(client_max_size=_LARGEST_REQUEST)
        self.app.router.add_get("/gateway", self.gateway.connect)
        self.app.router.add_route("*", _API + "/{path:.+}", self._request)

    @property
    def api_url(self) -> str:
        return f"http://{self.address}{_API}"

    @property
    def gateway_url(self) -> str:
        return f"ws://{self.address}/gateway"

    @asynccontextmanager
    async def listening(self, port: int = 0) -> AsyncIterator[None]:
        runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        try:
            # A connection that finds the backlog full is tried again only after a second.
            await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
            self.address = f"127.0.0.1:{runner.addresses[0][1]}"
            yield
        finally:
            await runner.cleanup()

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        """Waits for one of the bot's requests to make the condition true."""
        try:
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._answered.wait()
        except TimeoutError:
            return False
        return True

    async def _request(self, request: web.Request) -> web.Response:
        path = "/" + request.match_info["path"]
        has_own_token = path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and request.headers.get("Authorization") != f"Bot {self.token}":
            return json_response({"code": 0, "message": "401: Unauthorized"}, 401)
        body, files = await _read(request)
        verdict = self._limit.count(request.method, path) if self._limit else Verdict({})
        try:
            if verdict.retry_after is None:
                response = json_response(self._answer(request, path, body, files))
            else:
                response = rate_limited(verdict.retry_after)
        except BackendError as error:
            response = json_response(error.to_json(), error.status)
        finally:
            self.requests += 1
            self._answered.set()
            self._answered = asyncio.Event()
        response.headers.update(verdict.headers)
        return response

    def _answer(self, request: web.Request, path: str, body: Any, files: list[discord.File]) -> Any:
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": self.login_buckets}
            return {"url": self.gateway_url, "shards": self.gateway.shards, "session_start_limit": limit}
        return self.strictness.dispatch(request.method, path, json=body, params=dict(request.query), files=files)


async def _read(request: web.Request) -> tuple[Any, list[discord.File]]:
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.body_exists else None), []
    form = await request.post()
    body = json.loads(str(form["payload_json"]))
    described = body.get("data", body)["attachments"]
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    return body, [
        discord.File(io.BytesIO(upload.file.read()), upload.filename, description=about.get("description"))
        for upload, about in zip(uploads, described, strict=True)
    ]


def rate_limited(retry_after: float, is_global: bool = False, code: int = 0) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global, "code": code}
    response = json_response(body, 429)
    response.headers["Retry-After"] = str(math.ceil(retry_after))
    response.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    # Without this, discord.py takes a 429 for a ban by Cloudflare and does not try again.
    response.headers["Via"] = "1.1 stand-in"
    return response


def json_response(data: Any, status: int = 200) -> web.Response:
    if data is None:
        return web.Response(status=204)
    # discord.py reads JSON only under exactly this type, with no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json"})
