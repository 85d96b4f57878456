"""The token, the installation, the disk and every stored game."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bot.connecting import visiting
from bot.games import BOXES, GAMES
from bot.settings import HostSettings, SetupProblem
from engines.simulation import SeededChance
from engines.store import copying, lock_file, maintenance
from engines.store.address import Address
from engines.store.database import Location, require_driver
from engines.store.errors import StoreError
from engines.store.shards import Shards
from engines.store.table_rows import TableRow
from engines.tables import snapshots
from engines.times import zone
from render.players import Player

_LEAST_FREE_BYTES = 100 * 2**20

Finding = tuple[bool, str]
"""Whether all is well, and a line on it."""


def examine(settings: Callable[[], HostSettings], database: Location) -> Iterator[Finding]:
    checks: list[Callable[[], Iterator[Finding]]] = [
        lambda: _discord(settings()),
        _installation,
        *(
            [partial(_folder, database), partial(_games, database)]
            if isinstance(database, Path)
            else [partial(_server, database)]
        ),
    ]
    for check in checks:
        try:
            yield from check()
        except (SetupProblem, StoreError) as problem:
            yield False, str(problem)
        except OSError as error:
            yield False, f"Cannot use {error.filename} ({error.strerror}). Set TURNTABLE_DATABASE to another file."


def _discord(settings: HostSettings) -> Iterator[Finding]:
    """Asks who the token belongs to. It opens no gateway, so it counts as no login."""

    async def whoami() -> str:
        async with visiting(settings) as client:
            if client.application and client.application.interactions_endpoint_url:
                raise SetupProblem("The application has an Interactions Endpoint URL, so I get no commands. Clear it.")
            return str(client.user)

    yield True, f"Discord accepts the token, as {asyncio.run(whoami())}."


def _installation() -> Iterator[Finding]:
    try:
        zone("Europe/London")
        for box in BOXES.values():
            state, _events = box.game.set_up(2, box.game.variants[0], SeededChance(0))
            box.look.draw(box.game.view(state, None), (), [Player("A"), Player("B", piece=1)]).png()
    except (OSError, KeyError) as error:
        yield False, f"A font or data file is missing ({error}). Install Turntable again."
    else:
        yield True, "Fonts, art and time zones are in place."


def _folder(database: Path) -> Iterator[Finding]:
    folder = next(parent for parent in database.absolute().parents if parent.exists())
    if not folder.is_dir() or not all(os.access(path, os.W_OK) for path in (folder, database) if path.exists()):
        raise SetupProblem(f"Cannot write {database}. Set TURNTABLE_DATABASE to a place that this user can write to.")
    lock = lock_file.path_beside(database)
    if lock.exists() and not (lock.is_file() and os.access(lock, os.W_OK)):
        raise SetupProblem(
            f"Cannot write {lock}, which keeps a second bot off the database. "
            "Give it to this user, or delete it while no bot runs."
        )
    free = shutil.disk_usage(folder).free
    yield (
        free >= _LEAST_FREE_BYTES,
        f"{folder} has {free // 2**20:,} MB free." + " Make room." * (free < _LEAST_FREE_BYTES),
    )


def _server(address: Address) -> Iterator[Finding]:
    """Its games are checked in a backup, which shows that one can be made."""
    require_driver()
    from engines.store import postgres  # noqa: PLC0415 - it imports the extra

    async def look() -> postgres.Visit:
        async with postgres.visiting(address) as visit:
            return visit

    if not (visit := asyncio.run(look())).migrations:
        yield True, f"{address} can be reached, and will be set up when the bot first runs."
        return
    count, served = visit.served[0].count if visit.served else 0, {one for some in visit.served for one in some.ids}
    if unserved := tuple(shard for shard in range(count) if shard not in served):
        yield False, f"No process serves shards {Shards(unserved, count)}. Start one with them as --shards."
    else:
        yield True, f"{address} can be reached. Processes that serve it: {len(visit.served)}; spares: {visit.spares}."
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(copying.backup(address, file := Path(folder) / "turntable.db"))
        yield from _games(file, shown=address)


def _games(database: Path, shown: object = None) -> Iterator[Finding]:
    if not database.exists():
        yield True, f"{database} will be made when the bot first runs."
        return
    maintenance.check_file(database)
    good = 0
    for row, log in maintenance.stored_games(database):
        try:
            _open_whole(row, log)
        except StoreError as fault:
            yield False, f"Table {row.id} in channel {row.channel_id}: {fault}. Other tables are not affected."
        else:
            good += 1
    yield True, f"{shown or database} is sound, and {good:,} of its tables open with their whole log."


def _open_whole(row: TableRow, log: list[str]) -> None:
    if row.game not in GAMES:
        raise StoreError(f"this release has no game called {row.game}")
    try:
        snapshots.load_table(GAMES[row.game], row.snapshot)
        for entry in log:
            snapshots.load_entry(GAMES[row.game], entry)
    except snapshots.UnreadableTable as error:
        raise StoreError(f"it cannot be read ({error.__cause__ or 'a newer release saved it'})") from error
    if len(log) != row.version:
        raise StoreError(f"its log has {len(log)} of {row.version} entries")
