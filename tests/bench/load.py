"""The real process with 50 tables playing flat out, then 500, then 500 under Discord's 50 requests a second."""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.harness.crowd import Crowd
from tests.harness.process import bot_process
from tests.harness.weather import Weather

RUNS = {
    "50": {"tables": 50, "moves": 20_000, "seconds": 450},
    "500": {"tables": 500, "moves": 4_000, "seconds": 90},
    "500_limited": {"tables": 500, "moves": 2_000, "seconds": 60, "per_second": 50},
}
TURN_ENDS = ("turn_closed", "built", "passed", "bought", "sold", "bought_crate")


def memory_mb(process, field):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return round(int(status.partition(field + ":")[2].split()[0]) / 1024)


def count(folder, where="1"):
    with closing(sqlite3.connect(folder / "turntable.db")) as db:
        return db.execute(f"SELECT count(*) FROM log WHERE entry ->> 'what' = 'moved' AND {where}").fetchone()[0]


def percentiles(seconds):
    ranked = sorted(seconds)
    picks = {"p50": statistics.median(ranked), "p99": ranked[int(len(ranked) * 0.99)], "max": ranked[-1]}
    return {name: round(value * 1000) for name, value in picks.items()}


async def run(folder, tables, moves, seconds, per_second=None):
    standin = Weather(per_second=per_second)
    crowd, memory = Crowd(standin, tables), []
    async with standin.listening(), bot_process(standin, folder) as process:
        started = time.monotonic()

        def done():
            if len(crowd.boards) >= (len(memory) + 1) * moves // 5:
                memory.append(memory_mb(process, "VmRSS"))
            return len(crowd.boards) >= moves or time.monotonic() - started > seconds

        await asyncio.wait_for(crowd.play(done, ramp=2), seconds + 120)
        elapsed, peak = time.monotonic() - started, memory_mb(process, "VmHWM")
    # The arcade game's `built` and `sold` name a square, and end no turn.
    ends_turn = f"value ->> 'event' IN {TURN_ENDS} AND value ->> 'square' IS NULL"
    turns = count(folder, f"EXISTS (SELECT 1 FROM json_each(entry, '$.events') WHERE {ends_turn})")
    return {
        "taps": len(crowd.boards),
        "taps_a_second": round(len(crowd.boards) / elapsed, 1),
        "moves_a_second": round(count(folder) / elapsed, 1),
        "first_answer_ms": percentiles(crowd.first_answers),
        "board_ms": percentiles(crowd.boards),
        "unanswered": len(crowd.tapped) - len(crowd.first_answers),
        "limited_requests_a_turn": round(standin.counts["limited"] / max(1, turns), 1),
        "limited_requests_a_second": round(standin.counts["limited"] / elapsed, 1),
        "429s_a_second": round(standin.counts["429"] / elapsed, 1),
        "memory_mb": memory,
        "peak_mb": peak,
    }


async def measure():
    figures = {}
    for name, settings in RUNS.items():
        with tempfile.TemporaryDirectory() as folder:
            figures[name] = await run(Path(folder), **settings)
    return figures
