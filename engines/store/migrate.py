"""Numbered SQL migrations. SQLite's `user_version` is the number of the last one applied."""

from importlib.resources import files
from pathlib import Path

import aiosqlite

from engines.store.errors import StoreError


def scripts() -> list[str]:
    found = [file for file in files(__package__).joinpath("migrations").iterdir() if file.name.endswith(".sql")]
    return [file.read_text(encoding="utf-8") for file in sorted(found, key=lambda file: file.name)]


async def check_not_newer(connection: aiosqlite.Connection, path: Path) -> None:
    if await _applied(connection) > len(scripts()):
        raise StoreError(f"{path} was written by a newer Turntable, and was left untouched. Upgrade the bot.")


async def migrate(connection: aiosqlite.Connection) -> None:
    """Applies all that are missing, or none of them."""
    every = scripts()
    if missing := every[await _applied(connection) :]:
        # `executescript` commits an open transaction, so this one has to begin inside the script.
        script = "\n".join(["BEGIN IMMEDIATE;", *missing, f"PRAGMA user_version = {len(every)};", "COMMIT;"])
        try:
            await connection.executescript(script)
        finally:
            await connection.rollback()


async def _applied(connection: aiosqlite.Connection) -> int:
    [[version]] = await connection.execute_fetchall("PRAGMA user_version")
    return int(version)
