"""How reviews rate the three levels, what one costs, and whether they hold up a table that is being played."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.games import GAMES
from tests.bench.delivery import PATIENCE, tap_to_board, timings
from tests.bench.faults import settled
from tests.harness.crowd import Crowd
from tests.harness.games import played, reviewed
from tests.harness.process import bot_process, cpu_seconds
from tests.harness.weather import Weather

LEVELS = ("hard", "normal", "easy")
RATED_GAMES = 60
TABLES = 9


def given_away(game):
    """The mean points that a seat's choices cost it. At a mixed table, a weak player soon has few left to lose."""
    return {
        "among_equals": at_tables(game, [[level] * 3 for level in LEVELS] * RATED_GAMES),
        "mixed": at_tables(game, [LEVELS[first:] + LEVELS[:first] for first in range(3)] * RATED_GAMES),
    }


def at_tables(game, tables):
    points = {level: [] for level in LEVELS}
    for number, seats in enumerate(tables):
        review = reviewed(game, list(played(game, game.variants[0], seats, f"reviews {number}")))
        for level, account in zip(seats, review.accounts, strict=True):
            points[level].append(-100 * account.choices)
    return {level: round(statistics.mean(each), 1) for level, each in points.items()}


async def review(standin, user):
    started, sent = time.monotonic(), user.command("table review", {})
    assert await standin.until(lambda: any(m.attachments for m in user.messages() if m.id == sent.message_id), 120)
    return time.monotonic() - started


async def through_the_process():
    """Usual games of four, played by taps. Their reviews are asked for one by one, and after a restart all at once."""
    standin, costs = Weather(), {game: [] for game in GAMES}
    finished = Crowd(standin, TABLES, PATIENCE, people=4, thorough=True)
    other = Crowd(standin, 1, PATIENCE, games=["arcade"], people=4, pause=0.25)
    with tempfile.TemporaryDirectory() as name:
        async with standin.listening():
            async with bot_process(standin, folder := Path(name)) as process:
                await asyncio.wait_for(finished.finish_games(), 900)
                await settled(folder / "turntable.db")
                for game, users in finished.tables:
                    before = cpu_seconds(process)
                    await review(standin, users[0])
                    costs[game].append(round(cpu_seconds(process) - before, 2))
            async with bot_process(standin, folder):
                await other.start_games()
                alone = await tap_to_board(other, 5)
                asked = asyncio.gather(*(review(standin, users[0]) for _game, users in finished.tables))
                other.boards = []
                await other.play(asked.done)
    return {
        "cpu_seconds": costs,
        "a_board_alone": alone,
        "a_board_beside_reviews": timings(other.boards, other.given_up),
        "reviews_at_once": timings(await asked, 0),
    }


async def measure():
    return await through_the_process() | {"points_given_away": {name: given_away(game) for name, game in GAMES.items()}}
