"""The CPU time that a move costs under load, workers included, beside the first release's. It needs the git history.

Both bots run throughout, and their crowds take short turns of as many taps. So both get equally far into their games,
and a machine's changing speed counts against neither.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from tests.harness.crowd import Crowd
from tests.harness.process import SOURCE, bot_process, cpu_seconds
from tests.harness.stored import moves_in
from tests.harness.weather import Weather

FIRST_RELEASE = "b0f751f"
TABLES, TAPS = 50, 100
WARMING_TURNS, TURNS = 5, 40
COMMAND = (sys.executable, "-c", "from bot.cli import app; app()")


class Contender:
    def __init__(self, folder, source, workers=0):
        self.workers = workers
        self.folder, self.source, self.standin = folder, source, Weather()
        self.crowd, self.process = Crowd(self.standin, TABLES, replayed=0.05), None

    async def start(self, stack):
        """And warms its caches."""
        self.folder.mkdir()
        await stack.enter_async_context(self.standin.listening())
        self.process = await stack.enter_async_context(
            bot_process(self.standin, self.folder, COMMAND, source=self.source, workers=self.workers)
        )
        await self.crowd.start_games()
        for _ in range(WARMING_TURNS):
            await self.play()

    async def play(self):
        until = len(self.crowd.boards) + TAPS
        await self.crowd.play(lambda: len(self.crowd.boards) >= until)

    def so_far(self):
        return cpu_seconds(self.process), len(moves_in(self.folder / "turntable.db"))


def check_out(folder):
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=SOURCE, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as released:
        released.extractall(folder, filter="data")


async def measure(workers=0):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        check_out(folder / "source")
        both = {
            FIRST_RELEASE: Contender(folder / "then", folder / "source"),
            "now": Contender(folder / "now", SOURCE, workers),
        }
        for contender in both.values():
            await contender.start(stack)
        before = {name: contender.so_far() for name, contender in both.items()}
        for contender in [*both.values()] * TURNS:
            await contender.play()
        spent = {name: [b - a for a, b in zip(before[name], one.so_far(), strict=True)] for name, one in both.items()}
    cost = {name: 1000 * seconds / moves for name, (seconds, moves) in spent.items()}
    return {
        "moves": {name: moves for name, (_seconds, moves) in spent.items()},
        "cpu_ms_a_move": {name: round(ms, 1) for name, ms in cost.items()},
        "share": round(cost["now"] / cost[FIRST_RELEASE], 2),
    }
