"""`turntable demo`: the bot, a stand-in for Discord, and a page that shows one server."""

import asyncio
import tempfile
import webbrowser
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from discord import Locale

from bot.demo.page import Page
from bot.demo.scene import Scene
from bot.demo.standin import StandIn
from bot.run import serve
from bot.settings import HostSettings, SetupProblem
from engines.text.language import ENGLISH, Language, nearest


async def serve_demo(
    port: int,
    open_browser: bool,
    announce: Callable[[str], None],
    channel_limit: bool = True,
    language: Language = ENGLISH,
) -> None:
    """`language` is that of everybody's app."""
    standin = StandIn(channel_limit=channel_limit)
    locale = next(one.value for one in Locale if nearest(one.value, [language]) is language)
    scene = Scene(standin, locale)
    Page(standin, scene.people, locale)

    async def welcome() -> None:
        await standin.gateway.ready.wait()
        await scene.set_up()
        address = f"http://{standin.address}/"
        announce(f"The demo is at {address} (Ctrl+C stops it, and its games are not kept)")
        if open_browser:
            await asyncio.to_thread(webbrowser.open, address)

    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(standin.listening(port))
        except OSError as error:
            raise SetupProblem(f"Cannot listen on port {port}. Choose another with --port, or leave it out.") from error
        database = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="turntable-"))) / "demo.db"
        stack.callback(asyncio.create_task(welcome()).cancel)
        await serve(HostSettings(standin.token, database, standin.api_url, standin.gateway_url))
