"""Tables and log entries as stored JSON, each marked with the formats that it was written in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from engines.game import AnyGame, Refused, Upgrader
from engines.tables.log import Entry
from engines.tables.table import Table

UPGRADERS: Sequence[Upgrader] = ()
"""One for each change to the stored form of `Table` or `Entry`, oldest first."""


class UnreadableTable(Refused):
    def __init__(self, why: str = "This table's stored game is damaged.") -> None:
        super().__init__(f"{why} It was left as it is. Tell the bot's host, and play in a thread meanwhile.")


class FromNewerRelease(UnreadableTable):
    def __init__(self) -> None:
        super().__init__("A newer Turntable saved this table, so the bot needs an upgrade.")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise UnreadableTable from error


def dump(game: AnyGame, value: Table | Entry) -> str:
    formats = {"format": len(UPGRADERS) + 1, "game_format": len(game.upgraders) + 1}
    return msgspec.json.encode(formats | msgspec.to_builtins(value)).decode()


@_reading()
def load_table(game: AnyGame, text: str) -> Table:
    table = msgspec.convert(_upgraded(game, text), Table, str_keys=True)
    return replace(
        table,
        state=_typed(table.state, game.state_type),
        seats=tuple(replace(seat, orders=_typed(seat.orders, game.orders_type)) for seat in table.seats),
        undo=table.undo and replace(table.undo, state=_typed(table.undo.state, game.state_type)),
    )


@_reading()
def load_entry(game: AnyGame, text: str) -> Entry:
    entry = msgspec.convert(_upgraded(game, text), Entry)
    return replace(
        entry,
        move=_typed(entry.move, game.move_type),
        events=tuple(_typed(event, game.event_type) for event in entry.events),
        state=_typed(entry.state, game.state_type),
    )


def _upgraded(game: AnyGame, text: str) -> dict[str, Any]:
    document = msgspec.json.decode(text, type=dict[str, Any])
    for mark, upgraders in (("format", UPGRADERS), ("game_format", game.upgraders)):
        applied = document.pop(mark) - 1
        if applied > len(upgraders):
            raise FromNewerRelease
        for upgrade in upgraders[applied:]:
            document = upgrade(document)
    return document


def _typed(value: Any, kind: Any) -> Any:
    return None if value is None else msgspec.convert(value, kind, str_keys=True)
