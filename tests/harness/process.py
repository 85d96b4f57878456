"""The real `turntable` command as a process, pointed at a stand-in on loopback."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from bot.demo.users import User

UNTHROTTLED = 10_000
TURNTABLE = Path(sys.executable).with_name("turntable")
SOURCE = Path(__file__).parents[2]


def environment(standin, database, source=SOURCE):
    return {
        **os.environ,
        "PYTHONPATH": str(source),
        "DISCORD_TOKEN": standin.token,
        "TURNTABLE_DATABASE": str(database),
        "TURNTABLE_EMOJIS": "off",
        "TURNTABLE_API_URL": standin.api_url,
        "TURNTABLE_GATEWAY_URL": standin.gateway_url,
    }


def seat_people(standin, *names, shard=0, guild=None):
    """A new channel, in a new server unless one is given, and these people looking at it."""
    backend = standin.backend
    guild = guild or backend.create_guild("server", shard_id=shard, shard_count=standin.gateway.shards)
    channel = backend.create_channel(guild.id, "table")
    users = [User(backend, backend.make_user(name).id, channel.id) for name in names]
    for user in users:
        backend.add_member(guild.id, user.id)
    return users


@asynccontextmanager
async def started(standin, folder, command=(TURNTABLE,), source=SOURCE, **settings):
    """Runs the bot until the block ends. What it logs is added to `bot.log` in the folder."""
    own = {
        f"TURNTABLE_{name.upper()}": str(value)
        for name, value in {"requests_a_second": UNTHROTTLED, **settings}.items()
    }
    with (folder / "bot.log").open("a") as log:
        env = environment(standin, folder / "turntable.db", source) | own
        process = await asyncio.create_subprocess_exec(*command, "run", env=env, cwd=folder, stdout=log, stderr=log)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def bot_process(standin, folder, command=(TURNTABLE,), **settings):
    """The same, as the only process, once it has connected."""
    standin.gateway.forget_sessions()
    async with started(standin, folder, command, **settings) as process:
        await asyncio.wait_for(standin.gateway.ready.wait(), 60)
        yield process


async def run_to_exit(*arguments, env, cwd):
    process = await asyncio.create_subprocess_exec(
        TURNTABLE,
        *arguments,
        env=env,
        cwd=cwd,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output, _ = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode()


def family_of(process):
    """It and its workers."""
    return [parent := psutil.Process(process.pid), *parent.children(recursive=True)]


def cpu_seconds(process):
    return sum(sum(member.cpu_times()[:4]) for member in family_of(process))
