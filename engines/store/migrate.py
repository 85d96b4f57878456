"""Numbered SQL migrations, for each dialect. SQLite's `user_version` is the number of the last one applied."""

import sqlite3
from importlib.resources import files
from pathlib import Path

from engines.store.errors import Changed


def scripts(*folder: str) -> list[str]:
    """SQLite's, or those in the folder."""
    found = [
        file for file in files(__package__).joinpath("migrations", *folder).iterdir() if file.name.endswith(".sql")
    ]
    return [file.read_text(encoding="utf-8") for file in sorted(found, key=lambda file: file.name)]


def too_new(location: object) -> Changed:
    return Changed(f"{location} was written by a newer Turntable, and was left untouched. Upgrade the bot.")


def check_not_newer(connection: sqlite3.Connection, path: Path) -> None:
    if _applied(connection) > len(scripts()):
        raise too_new(path)


def is_behind(connection: sqlite3.Connection) -> bool:
    return _applied(connection) < len(scripts())


def migrate(connection: sqlite3.Connection) -> None:
    """Applies all that are missing, or none of them."""
    every = scripts()
    if missing := every[_applied(connection) :]:
        # `executescript` commits an open transaction, so this one has to begin inside the script.
        script = "\n".join(["BEGIN IMMEDIATE;", *missing, f"PRAGMA user_version = {len(every)};", "COMMIT;"])
        try:
            connection.executescript(script)
        finally:
            connection.rollback()


def _applied(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
