"""Kills the real process again and again amid 429s, 5xx answers, dropped gateways and doubled events.

Then the stand-in's channels are compared with the database:

- lost: a line that a channel tells, though the log has no such move; or a version missing from a log.
- doubled: a line that a channel tells more often than the log has it; or one control that moved twice.
- unshown: a move in the log that its channel never told; or a newest message without the current controls.
"""

import asyncio
import random
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from bot.games import BOXES, GAMES
from cogs.kit import names
from cogs.messages import story
from engines.store.database import open_database
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from tests.harness.controls import controls
from tests.harness.crowd import Crowd
from tests.harness.process import TURNTABLE, bot_process
from tests.harness.weather import Weather

KILLS = 50
TABLES = 9
STORY_MARKS = ("🎲", "🏠", "⭐", "🕹️", "🥤", "💴", "💸", "💰", "🔨", "🃏", "😱", "🏷️")
"""How the lines begin that tell of moves, and are never part of a prompt."""


async def measure(kills=KILLS, tables=TABLES, command=(TURNTABLE,), errors=0.03):
    standin, choices, killed = Weather(errors=errors, repeats=0.1), random.Random(0), 0
    crowd = Crowd(standin, tables, patience=1.5)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        async with standin.listening():
            playing = asyncio.create_task(crowd.play(lambda: killed >= kills))
            while killed < kills:
                async with bot_process(standin, folder, command) as process:
                    await asyncio.sleep(choices.uniform(1.5, 3))
                    if choices.random() < 0.2:
                        await standin.gateway.disconnect()
                        await asyncio.sleep(choices.uniform(0, 2))
                    process.kill()
                killed += 1
            await playing
            standin.errors = 0
            async with bot_process(standin, folder, command):
                await settled(folder)
        async with open_database(folder / "turntable.db") as database:
            found = await compare(Tables(database, GAMES, time.time), crowd)
    figures = {"kills": killed, **{name: found[name] for name in ("lost", "doubled", "unshown", "moves")}}
    return figures | {name: standin.counts[name] for name in ("429", "5xx")}


async def settled(folder, seconds=45):
    """Until no table is waiting to be shown."""
    for _ in range(seconds * 2):
        await asyncio.sleep(0.5)
        with closing(sqlite3.connect(folder / "turntable.db")) as db:
            if not db.execute("SELECT count(*) FROM postings WHERE due_at IS NOT NULL").fetchone()[0]:
                return


async def compare(stored, crowd):
    found, logged = Counter(), Counter()
    async with stored.database.transaction(write=False) as db:
        rows = await db.execute_fetchall("SELECT id FROM tables")
        applied = {row[0] for row in await db.execute_fetchall("SELECT interaction_id FROM log")}
    for [table_id] in rows:
        table = await stored.get(table_id)
        entries = await history.entries(stored, table, 0)
        found["lost"] += table.version - len(entries)
        found["moves"] += sum(entry.what == "moved" for entry in entries)
        lines = (story.lines_of(BOXES[table.game], entry, names.in_text(table)) for entry in entries)
        logged.update((table.channel_id, line) for told in lines for line in told if line.startswith(STORY_MARKS))
    posts = {users[0].channel_id: [m for m in users[0].messages() if not m.is_ephemeral] for _, users in crowd.tables}
    told = Counter(
        (channel, line)
        for channel, messages in posts.items()
        for message in messages
        for line in message.content.splitlines()
        if line.startswith(STORY_MARKS)
    )
    found["lost"] += sum(count for key, count in told.items() if key not in logged)
    found["doubled"] += sum(count for key, count in (told - logged).items() if key in logged)
    found["unshown"] += (logged - told).total()
    decisions = Counter(
        (fields[1], *fields[4:6])
        for sent, what in crowd.tapped
        if sent.id in applied and not isinstance(what, str) and (fields := what[0].split("|"))[3] in ("move", "deed")
    )
    found["doubled"] += sum(count - 1 for count in decisions.values())
    for channel, messages in posts.items():
        table = await stored.table_in(channel)
        moves = (
            [c["custom_id"].split("|") for c in controls(messages[-1]) if "|move|" in c["custom_id"]] if table else []
        )
        found["unshown"] += any(int(fields[5]) != table.seats[int(fields[4])].decision for fields in moves)
    return found
