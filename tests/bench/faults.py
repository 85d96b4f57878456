"""Kills the real process again and again amid every error that can pass, dropped gateways and doubled events.

With `--postgres`, two processes and a spare share a server that is restarted and cuts them off.
Then the stand-in's channels are compared with the database:

- lost: a message that tells what the log does not have; or a version missing from a log.
- doubled: a move that its channel tells more than once; or one control that moved twice.
- unshown: a move in the log that its channel never told; or a newest message without the current controls.
"""

import asyncio
import random
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from bot.games import BOXES, GAMES
from engines.store import packs
from engines.store.address import Address
from engines.store.database import open_database
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from tests.bench import retelling
from tests.harness.controls import controls
from tests.harness.crowd import Crowd
from tests.harness.errors import ERRORS
from tests.harness.fleet import Fleet
from tests.harness.postgres import running_cluster
from tests.harness.process import TURNTABLE, bot_process
from tests.harness.stored import rows
from tests.harness.weather import Weather

KILLS = 50
TABLES = 9
LEAST_TAPS = 6
LIFE, SHORT_LIFE = (1.5, 3), (0.2, 1.5)
"""In seconds. The short one is for a run of over 100 kills."""
LONG_LIVES, LONG_LIFE = 10, 25
"""At most so many processes run for so many seconds: enough to give up on a request that hangs, and to try it again."""
NONCE_SECONDS = 20
"""Just longer than the bot lets discord.py repeat a request by itself. A kill ends every nonce at once."""


async def measure(kills=None, tables=TABLES, command=(TURNTABLE,), errors=0.03, postgres=False):
    standin = Weather(shards=1 + postgres, errors=errors, repeats=0.1, nonce_seconds=NONCE_SECONDS)
    crowd, kills, is_over = Crowd(standin, tables, patience=1.5), kills or KILLS * (1 + postgres), False
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(running_cluster(is_durable=True)) if postgres else None
        location = Address(cluster.new_database()) if cluster else folder / "turntable.db"
        settings = {"database": location.in_full} if cluster else {}
        await stack.enter_async_context(standin.listening())
        playing = asyncio.create_task(crowd.play(lambda: is_over))
        if cluster:
            others = await Fleet(standin, folder, cluster, location.in_full).harry(kills)
        else:
            others = await harry_one(crowd, folder, command, kills)
        is_over = True
        await playing
        standin.errors = 0
        async with bot_process(standin, folder, command, **settings):
            await settled(location)
        async with open_database(location) as database:
            found = await compare(Tables(database, GAMES, time.time), crowd)
    figures = {"kills": kills, **{name: found[name] for name in ("lost", "doubled", "unshown", "moves")}, **others}
    injected = {e.name: {when: standin.injected[e.name, when] for when in ("before", "after")} for e in ERRORS}
    return figures | {name: standin.counts[name] for name in ("429", "5xx")} | {"errors": injected}


async def harry_one(crowd, folder, command, kills):
    standin, choices, dropped = crowd.standin, random.Random(0), 0
    for number in range(1, kills + 1):
        async with bot_process(standin, folder, command):
            # On a busy machine, the time alone may not see a game started.
            await standin.until(lambda: len(crowd.tapped) >= LEAST_TAPS * len(crowd.tables), 30)
            is_long = number % max(10, kills // LONG_LIVES) == 0
            await asyncio.sleep(LONG_LIFE if is_long else choices.uniform(*LIFE if kills <= 2 * KILLS else SHORT_LIFE))
            if choices.random() < 0.2:
                await standin.gateway.disconnect()
                await asyncio.sleep(choices.uniform(0, 2))
                dropped += 1
        standin.strictness.expire_nonces()
    return {"gateway_drops": dropped}


async def settled(location, seconds=45):
    """Until no table is waiting to be shown."""
    for _ in range(seconds * 10):
        await asyncio.sleep(0.1)
        if await rows(location, "SELECT count(*) FROM postings WHERE due_at IS NOT NULL") == [(0,)]:
            return


async def compare(stored, crowd):
    found, logged = Counter(), defaultdict(list)
    async with stored.database.transaction(write=False) as db:
        ids = await db.execute_fetchall("SELECT id FROM tables ORDER BY id")
        applied = {row[0] for row in await db.execute_fetchall("SELECT interaction_id FROM log")}
        applied.update([line.interaction_id for [table_id] in ids for line in await packs.lines_of(db, table_id)])
    for [table_id] in ids:
        table = await stored.get(table_id)
        entries = await history.entries(stored, table, 0)
        found["lost"] += table.version - len(entries)
        found["moves"] += sum(entry.what == "moved" for entry in entries)
        logged[table.channel_id] += retelling.moves_in(BOXES[table.game], table, entries)
    posts = {users[0].channel_id: [m for m in users[0].messages() if not m.is_ephemeral] for _, users in crowd.tables}
    decisions = Counter(
        (fields[1], *fields[4:6])
        for sent, what in crowd.tapped
        if sent.id in applied and not isinstance(what, str) and (fields := what[0].split("|"))[3] in ("move", "deed")
    )
    found["doubled"] += sum(count - 1 for count in decisions.values())
    for channel, messages in posts.items():
        if (table := await stored.table_in(channel)) and table.is_open:
            found["unshown"] += not (messages and has_current_controls(messages[-1], table))
    for channel, messages in posts.items():
        found.update(retelling.compare(logged[channel], [message.content for message in messages]))
    return found


def has_current_controls(message, table):
    ids = [control["custom_id"].split("|") for control in controls(message)]
    moves = [fields for fields in ids if fields[3] == "move"]
    is_this_table = bool(ids) and all(int(fields[1]) == table.id for fields in ids)
    return is_this_table and all(int(fields[5]) == table.seats[int(fields[4])].decision for fields in moves)
