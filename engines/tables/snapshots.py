"""Tables and log entries as stored JSON, each marked with the formats that it was written in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import msgspec

from engines.game import AnyGame, AnyState, Upgrader
from engines.refusals import Unavailable
from engines.structs import replace
from engines.tables.delivery.posting import Posting
from engines.tables.entries import (
    Entry,
    MoveMade,
    Replaced,
    SeatNote,
    Started,
    TableNote,
    Undone,
)
from engines.tables.table import Table
from engines.text import lazy

UPGRADERS: Sequence[Upgrader] = ()
"""One for each change to the stored form of `Table` or `Entry`, oldest first."""


class UnreadableTable(Unavailable):
    why = lazy("This table's stored game is damaged.")

    def __init__(self) -> None:
        super().__init__(self.why, lazy("It was left as it is. Tell the bot's host, and play in a thread meanwhile."))


class FromNewerRelease(UnreadableTable):
    why = lazy("A newer Turntable saved this table, so the bot needs an upgrade.")


class _Head(msgspec.Struct):
    what: str = ""
    seat: int | None = None
    format: int = 0
    game_format: int = 0


_HEAD = msgspec.json.Decoder(_Head)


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
def load_entry(game: AnyGame, text: str, state: AnyState | None = None) -> Entry:
    """Each board reads a dozen, so one that is up to date is decoded directly, in a third of the time.

    A move has `state` in place of its own, if that is given.
    """
    head = _HEAD.decode(text)
    if (head.format, head.game_format) != (len(UPGRADERS) + 1, len(game.upgraders) + 1):
        head = _HEAD.decode(text := msgspec.json.encode(_upgraded(game, text)).decode())
    is_unread = state is not None and head.what == MoveMade.what
    types: tuple[Any, ...] = msgspec.Raw if is_unread else game.state_type, game.move_type, game.event_type
    entry = _entry_decoder(head.what, head.seat is not None, *types).decode(text)
    return replace(entry, state=state) if state is not None and isinstance(entry, MoveMade) else entry


def load_posting(text: str) -> Posting:
    """A damaged one stops nothing: the table is posted anew."""
    try:
        return msgspec.json.decode(text, type=Posting)
    except msgspec.DecodeError:
        return Posting()


@lru_cache(maxsize=256)
def _entry_decoder(what: str, has_seat: bool, *types: Any) -> msgspec.json.Decoder[Entry]:
    return msgspec.json.Decoder(_kind_of(what, has_seat, *types))


def _kind_of(what: str, has_seat: bool, state: Any, move: Any, event: Any) -> Any:
    match what:
        case Started.what:
            return Started[state, move, event]
        case MoveMade.what:
            return MoveMade[state, move, event]
        case Undone.what:
            return Undone[state]
        case Replaced.what:
            return Replaced[state]
    return SeatNote if has_seat else TableNote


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
