"""The real process with 50 tables playing flat out, then 500, then 500 under Discord's 50 requests a second."""

import asyncio
import gc
import statistics
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from bot.throttle import REQUESTS_A_SECOND
from engines.store import copying
from engines.store.address import Address
from tests.harness.crowd import Crowd
from tests.harness.postgres import running_cluster
from tests.harness.process import UNTHROTTLED, bot_process, cpu_seconds, family_of
from tests.harness.stored import moves_in
from tests.harness.weather import Weather

RUNS = {
    "50": {"tables": 50, "taps": 20_000, "seconds": 600},
    "500": {"tables": 500, "taps": 5_000, "seconds": 180},
    "500_limited": {"tables": 500, "taps": 18_000, "seconds": 400, "as_discord": True},
}
DISCORD = {"per_second": 50, "delay": 0.2, "channel_limit": True}
TURN_ENDS = ("turn_closed", "built", "passed", "bought", "sold", "bought_crate")


def memory_mb(process, field):
    """With its workers'."""
    statuses = (Path(f"/proc/{member.pid}/status").read_text() for member in family_of(process))
    return round(sum(int(status.partition(field + ":")[2].split()[0]) for status in statuses) / 1024)


def count_turns(moves):
    # The arcade game's `built` and `sold` name a square, and end no turn.
    return sum(any(e["event"] in TURN_ENDS and "square" not in e for e in move.get("events", ())) for move in moves)


def percentiles(seconds):
    ranked = sorted(seconds)
    picks = {"p50": statistics.median(ranked), "p99": ranked[int(len(ranked) * 0.99)], "max": ranked[-1]}
    return {name: round(value * 1000) for name, value in picks.items()}


async def run(folder, tables, taps, seconds, as_discord=False, cluster=None, **settings):
    """Rates are counted once every table's first game has started. First answers and the peak include the lobbies."""
    standin = Weather(**DISCORD) if as_discord else Weather()
    crowd, memory = Crowd(standin, tables, replayed=0.05), []
    settings |= {"database": cluster.new_database()} if cluster else {}
    rate = REQUESTS_A_SECOND if as_discord else UNTHROTTLED
    async with standin.listening(), bot_process(standin, folder, requests_a_second=rate, **settings) as process:
        await asyncio.wait_for(crowd.start_games(), 180)
        crowd.boards.clear()
        standin.counts["limited"], started, since = 0, time.monotonic(), time.time()
        cpu_before, server_before = cpu_seconds(process), cluster and cpu_seconds(cluster)

        def done():
            if len(crowd.boards) >= (len(memory) + 1) * taps // 5:
                memory.append(memory_mb(process, "VmRSS"))
            return len(crowd.boards) >= taps or time.monotonic() - started > seconds

        await asyncio.wait_for(crowd.play(done), seconds + 120)
        elapsed, peak = time.monotonic() - started, memory_mb(process, "VmHWM")
        cpu = cpu_seconds(process) - cpu_before
        server_cpu = cluster and cpu_seconds(cluster) - server_before
    if cluster:
        await copying.backup(Address(settings["database"]), folder / "turntable.db")
    made = [move for move in moves_in(folder / "turntable.db") if move["at"] >= since]
    moves, turns = len(made), count_turns(made)
    return {
        "taps": len(crowd.boards),
        "moves": moves,
        "taps_a_second": round(len(crowd.boards) / elapsed, 1),
        "moves_a_second": round(moves / elapsed, 1),
        "cpu_ms_a_move": round(1000 * cpu / moves, 1),
        **({"server_cpu_ms_a_move": round(1000 * server_cpu / moves, 1)} if cluster else {}),
        "first_answer_ms": percentiles(crowd.first_answers),
        "board_ms": percentiles(crowd.boards),
        "unanswered": len(crowd.tapped) - len(crowd.first_answers),
        "limited_requests_a_turn": round(standin.counts["limited"] / max(1, turns), 1),
        "limited_requests_a_second": round(standin.counts["limited"] / elapsed, 1),
        "429s": standin.counts["429"],
        "memory_mb": memory,
        "peak_mb": peak,
    }


async def measure(only=None, workers=0, postgres=False):
    # A long collection here, in the stand-in, would count as the bot's delay.
    gc.freeze()
    gc.set_threshold(20_000, 30, 100)
    figures = {}
    for name in [only] if only else RUNS:
        with tempfile.TemporaryDirectory() as folder, running_cluster(True) if postgres else nullcontext() as cluster:
            figures[name] = await run(Path(folder), **RUNS[name], cluster=cluster, workers=workers)
    return figures
