"""A host at a terminal: the `turntable` command in this process, in an empty folder, aimed at a stand-in."""

import asyncio
import os
import signal
import threading
from contextlib import AsyncExitStack, contextmanager
from unittest import mock

from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route
from typer.testing import CliRunner

from bot.cli import app
from bot.demo.standin import StandIn


class Host:
    def __init__(self, folder):
        self.folder, self.standin = folder, StandIn(channel_limit=False)
        self.backend = self.standin.backend
        self.meddle = lambda request, handler: handler(request)
        """Stands between the command and the stand-in."""
        self._loop, self._servers = asyncio.new_event_loop(), AsyncExitStack()

        @web.middleware
        async def meddling(request, handler):
            return await self.meddle(request, handler)

        self.standin.app.middlewares.append(meddling)

    def start(self, server):
        """Enters an asynchronous context on the stand-in's thread, until the test ends."""
        return self.wait_for(self._servers.enter_async_context(server))

    def wait_for(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    def time_limit(self, seconds):
        self._commands_loop, self.limit = asyncio.get_running_loop(), asyncio.timeout(seconds)
        return self.limit

    async def hang(self):
        """Gives no answer until the command's time limit has run out, which it makes happen at once."""
        limit = self.limit
        self._commands_loop.call_soon_threadsafe(limit.reschedule, 0)
        while not limit.expired():  # noqa: ASYNC110 - it is another thread's
            await asyncio.sleep(0.001)
        return web.Response(status=503)

    def types(self, *words, **settings):
        """A setting of None is unset, which the API's address never is."""
        env = {
            "DISCORD_TOKEN": self.standin.token,
            "TURNTABLE_DATABASE": "games/turntable.db",
            "TURNTABLE_GATEWAY_URL": self.standin.gateway_url,
            "TURNTABLE_REQUESTS_A_SECOND": None,
            **settings,
            "TURNTABLE_API_URL": settings.get("TURNTABLE_API_URL") or self.standin.api_url,
        }
        with mock.patch.dict(os.environ):
            return CliRunner().invoke(app, words, env=env, catch_exceptions=False)

    def files(self):
        return sorted(path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*"))


@contextmanager
def hosting(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(folder / "home"))
    # The command sets these for its whole process, which here is pytest's.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr("bot.cli._log_from", lambda _level: None)
    monkeypatch.setattr("bot.memory.tune", lambda: None)
    host = Host(folder)
    monkeypatch.setattr("bot.connecting.timeout", host.time_limit)
    thread = threading.Thread(target=host._loop.run_forever, daemon=True)
    thread.start()
    # A shell's background job ignores Ctrl+C, and pytest may be one.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        host.start(host.standin.listening())
        yield host
    finally:
        signal.signal(signal.SIGINT, inherited)
        host.wait_for(host._servers.aclose())
        host._loop.call_soon_threadsafe(host._loop.stop)
        thread.join()
        host._loop.close()


def refusal(host, *words, **settings):
    before = host.files()
    result = host.types(*words or ["run"], **settings)
    assert (result.exit_code, result.stdout, host.files()) == (2, "", before)
    [line] = result.stderr.splitlines()
    return line
