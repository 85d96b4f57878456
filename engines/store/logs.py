"""Tables' logs, whether or not they are packed. Every function runs inside the caller's transaction."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from engines.store import packs
from engines.store.seam import Connection
from engines.store.table_rows import TableRow

_COLUMNS = ("table_id", "version", "guild_id", "interaction_id", "entry")
_UNDONE = '"what":"undone"'
_BACK_TO = re.compile(r'"back_to":(\d+)')


async def append(db: Connection, row: TableRow, interaction_id: int | None, texts: list[str]) -> None:
    """Logs the entries that led up to the row's version. The first bears the interaction's id."""
    first = row.version - len(texts) + 1
    rows = [(row.id, first + n, row.guild_id, None if n else interaction_id, text) for n, text in enumerate(texts)]
    await db.insert("log", _COLUMNS, rows)


async def is_logged(db: Connection, interaction_id: int) -> bool:
    """A log is packed only once its interactions can no longer come again."""
    return bool(await db.execute_fetchall("SELECT 1 FROM log WHERE interaction_id = ?", (interaction_id,)))


async def between(db: Connection, table_id: int, first: int, last: int) -> list[str]:
    query = "SELECT entry FROM log WHERE table_id = ? AND version BETWEEN ? AND ? ORDER BY version"
    loose = [entry for [entry] in await db.execute_fetchall(query, (table_id, first, last))]
    lines = await packs.lines_of(db, table_id) if len(loose) <= last - first else ()
    return [line.entry for line in lines if first <= line.version <= last] + loose


async def entries(db: Connection, table_id: int, versions: Sequence[int]) -> list[str]:
    return [entry for version in versions for entry in await between(db, table_id, version, version)]


async def versions_with(db: Connection, table_id: int, field: str, starts: Sequence[int]) -> list[int]:
    """Of the versions whose entry has this field: the first from each of `starts` on, and the last of all."""
    if packed := await _packed_with(db, table_id, field):
        return sorted(
            {*(packed[place] for start in starts if (place := bisect_left(packed, start)) < len(packed)), packed[-1]}
        )
    rows = await db.execute_fetchall(
        f"SELECT ({_having(field)} AND version >= starts.column1 ORDER BY version LIMIT 1)"
        f" FROM (VALUES {', '.join(f'({start:d})' for start in starts)}) AS starts"
        f" UNION SELECT ({_having(field)} ORDER BY version DESC LIMIT 1)",
        {"id": table_id},
    )
    return sorted(version for [version] in rows if version)


async def last_with(db: Connection, table_id: int, field: str, until: int) -> list[int]:
    """The last version up to `until` whose entry has this field, if any has."""
    query = f"{_having(field)} AND version <= :until ORDER BY version DESC LIMIT 1"
    loose = [version for [version] in await db.execute_fetchall(query, {"id": table_id, "until": until})]
    return loose or [version for version in await _packed_with(db, table_id, field) if version <= until][-1:]


async def undos(db: Connection, table_id: int) -> list[tuple[int, int]]:
    """For each move that was taken back, the version that was restored and that of the undo."""
    query = f"SELECT version, entry FROM log WHERE table_id = ? AND entry LIKE '%{_UNDONE}%'"
    found = await db.execute_fetchall(query, (table_id,)) or [
        (line.version, line.entry) for line in await packs.lines_of(db, table_id) if _UNDONE in line.entry
    ]
    return [(int(back_to[1]), version) for version, entry in found if (back_to := _BACK_TO.search(entry))]


def _having(field: str) -> str:
    """No text can pass for a field, since JSON escapes its quotes."""
    return f"""SELECT version FROM log WHERE table_id = :id AND entry LIKE '%"{field}":%'"""


async def _packed_with(db: Connection, table_id: int, field: str) -> list[int]:
    return [line.version for line in await packs.lines_of(db, table_id) if f'"{field}":' in line.entry]
