"""Reading a table's log back. Nothing here runs a move again."""

import logging
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from engines.game import AnyGame, Refused
from engines.records import FORMAT
from engines.store import tables
from engines.tables import snapshots
from engines.tables.host import Host
from engines.tables.log import Entry, unseen
from engines.tables.table import Table

log = logging.getLogger(__name__)

_AT_A_TIME = 100
"""Log entries, so that a long game never holds the database or the event loop for long."""


async def entries(host: Host, table: Table, after: int, until: int | None = None) -> list[Entry]:
    """From the version after `after`, up to `until` or the table's own."""
    return await _at(host, table, range(max(0, after) + 1, (until or table.version) + 1))


async def _at(host: Host, table: Table, versions: Iterable[int]) -> list[Entry]:
    wanted, found = list(versions), list[Entry]()
    for start in range(0, len(wanted), _AT_A_TIME):
        async with host.database.transaction(write=False) as db:
            texts = await tables.entries(db, table.id, wanted[start : start + _AT_A_TIME])
        found += [_read(host.games[table.game], table, text) for text in texts]
    return found


def _read(game: AnyGame, table: Table, text: str) -> Entry:
    """The snapshot is the truth, so a damaged entry leaves a gap in the story and stops nothing."""
    try:
        return snapshots.load_entry(game, text)
    except snapshots.UnreadableTable as error:
        log.warning("Table %s has a log entry that cannot be read: %s", table.id, error.__cause__)
        return unseen(0)


async def positions(host: Host, table: Table, most: int) -> list[Entry]:
    """Entries with a state, evenly from the start of the game to now."""
    async with host.database.transaction(write=False) as db:
        versions = await tables.versions_with(db, table.id, "state")
    picks = {round(step * (len(versions) - 1) / (most - 1)) for step in range(most)} if versions else set()
    return [entry for entry in await _at(host, table, (versions[pick] for pick in sorted(picks))) if entry.state]


async def export(host: Host, table: Table, names: list[str]) -> dict[str, Any]:
    """The game's record, with the proof of its dice."""
    if table.is_open or table.state is None:
        raise Refused("A record would show what is still hidden, so there is one only after a game is over.")
    game, played = host.games[table.game], dict[int, Entry]()
    for first in range(0, table.version, _AT_A_TIME):
        for version, entry in enumerate(
            await entries(host, table, first, min(first + _AT_A_TIME, table.version)), first + 1
        ):
            _add(game, played, version, entry)
    start, *moves = played.values()
    return {
        "format": FORMAT,
        "game": game.id,
        "options": table.options,
        "names": names,
        "position": game.write_position(start.state),
        "moves": [
            {"seat": entry.seat, **msgspec.to_builtins(entry.move.recorded()), "cause": entry.cause}
            | ({"chance": [outcome for _sides, outcome in entry.draws]} if entry.draws else {})
            for entry in moves
        ],
        "proof": {
            "sha256": table.dice.commitment,
            "secret": table.dice.secret.hex(),
            "joins": [str(join) for join in table.dice.joins],
        },
    }


def _add(game: AnyGame, played: dict[int, Entry], version: int, entry: Entry) -> None:
    """Keeps the moves that stood: not those taken back, nor a bid that went with a replaced player."""
    struck = []
    if entry.what in ("started", "moved"):
        # Only an open round's states are needed again, and a long game's would fill memory.
        is_needed = entry.what == "started" or game.sealed(entry.state) is not None
        played[version] = replace(entry, events=(), state=entry.state if is_needed else None)
    elif entry.back_to is not None:
        struck = [later for later in played if later > entry.back_to]
    elif entry.what == "replaced" and (sealed := game.sealed(entry.state)) is not None:
        open_round = [v for v, old in played.items() if old.state and game.sealed(old.state) == sealed][1:]
        struck = [
            v for v in open_round if played[v].seat == entry.seat and type(played[v].move) is type(game.abstention)
        ]
    for old in struck:
        del played[old]
