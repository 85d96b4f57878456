"""What a turn costs in requests, and whether channels that hang hold up the others. All through the real process."""

import asyncio
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from bot.games import GAMES
from bot.throttle import REQUESTS_A_SECOND
from tests.bench.faults import settled
from tests.bench.load import count_turns
from tests.harness.crowd import Crowd
from tests.harness.process import bot_process
from tests.harness.stored import moves_in
from tests.harness.weather import Weather

GAMES_EACH = 4
HUNG = 30
SECONDS = 20
"""Longer than the bot waits for a request, so that its giving up and trying again are measured too."""
PATIENCE = 10


@asynccontextmanager
async def running(standin, **settings):
    with tempfile.TemporaryDirectory() as folder:
        async with standin.listening(), bot_process(standin, Path(folder), **settings):
            yield Path(folder) / "turntable.db"


async def requests_a_turn(game, tables=GAMES_EACH):
    """Those that count towards the global limit, from the first turn of whole games between four people."""
    standin = Weather()
    crowd = Crowd(standin, tables, PATIENCE, games=[game], people=4, thorough=True)
    async with running(standin) as database:
        await asyncio.wait_for(crowd.start_games(), 120)
        await settled(database)
        standin.counts.clear()
        crowd.tapped.clear()
        await asyncio.wait_for(crowd.finish_games(), 900)
        await settled(database)
        turns = count_turns(moves_in(database))
    posts = standin.backend.messages
    public = {message.id for channel in posts.values() for message in channel.values() if not message.is_ephemeral}
    return {
        "requests_a_turn": round(standin.counts["limited"] / turns, 2),
        "exempt_requests_a_turn": round(standin.counts["exempt"] / turns, 2),
        "turns": turns,
        "taps": len(crowd.tapped),
        "taps_in_panels": sum(sent.source_message_id not in public for sent, _ in crowd.tapped),
        "taps_given_up": crowd.given_up,
    }


async def beside_hung_channels(in_one_server, seconds=SECONDS):
    standin = Weather()
    guild = standin.backend.create_guild("busy server") if in_one_server else None
    stuck = Crowd(standin, HUNG, patience=5, games=["machikoro"], people=2, guild=guild)
    other = Crowd(standin, 1, PATIENCE, games=["machikoro"], people=4, pause=0.25)
    async with running(standin, requests_a_second=REQUESTS_A_SECOND) as database:
        await asyncio.wait_for(asyncio.gather(stuck.start_games(), other.start_games()), 120)
        await settled(database)
        figures = {"nothing_hung": await tap_to_board(other, seconds / 2)}
        standin.hung |= {users[0].channel_id for _, users in stuck.tables}
        trying = asyncio.create_task(stuck.play(lambda: False))
        try:
            # Thirty taps at once cost time whether or not anything hangs.
            await asyncio.sleep(2)
            figures["hung"] = await tap_to_board(other, seconds)
            asked = (board_command(standin, *table, after=n / 5) for n, table in enumerate(stuck.tables))
            answers = [took for took in await asyncio.gather(*asked) if took is not None]
        finally:
            trying.cancel()
    return figures | {
        "board_command_where_hung": timings(answers, HUNG - len(answers)),
        "requests_hung": standin.counts["hung"],
    }


async def tap_to_board(crowd, seconds):
    crowd.boards, crowd.given_up, ends = [], 0, time.monotonic() + seconds
    await crowd.play(lambda: time.monotonic() > ends)
    return timings(crowd.boards, crowd.given_up)


async def board_command(standin, game, users, after):
    """The seconds until the reply has its picture, or None."""
    await asyncio.sleep(after)
    user, started = users[0], time.monotonic()
    sent = user.command(f"{game} board", {})

    def has_picture():
        return any(m.attachments for m in user.messages() if m.id in (sent.message_id, *sent.followup_ids))

    return time.monotonic() - started if await standin.until(has_picture, PATIENCE) else None


def timings(seconds, given_up):
    """`given_up` counts those that took longer than `PATIENCE`, which the times leave out."""
    return {
        "answered": len(seconds),
        "given_up": given_up,
        "median_ms": round(statistics.median(seconds) * 1000) if seconds else None,
        "longest_ms": round(max(seconds) * 1000) if seconds else None,
    }


async def measure():
    return {
        **{game: await requests_a_turn(game) for game in GAMES},
        "hung_in_one_server": await beside_hung_channels(in_one_server=True),
        "hung_in_30_servers": await beside_hung_channels(in_one_server=False),
    }
