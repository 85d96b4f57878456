"""Released functions whose successors are called differently. Only `names.py` leads here."""

from collections.abc import Callable, Collection, Sequence
from pkgutil import resolve_name
from typing import Any, get_args

from engines import proof
from engines.game import Event, Move, OrderOutcome
from engines.records import Record
from engines.replay import RefusedMove, Replay
from engines.structs import replace
from engines.tables import entries
from engines.tables.change import Change
from engines.tables.entries import MoveMade, Replaced, SeatNews, SeatNote, Started, TableNews, TableNote, Undone
from engines.tables.settings import Settings
from engines.tables.table import Pause, Request, Table
from engines.text import Phrase
from engines.typed import names

Happening = str
UNATTENDED_ROUNDS = Settings().turns_ahead

_FIELDS: dict[str, Any] = {
    "seat": None, "cause": "player", "move": None, "draws": (), "events": (), "state": None, "back_to": None,
    "pings": (), "calls": (), "invites": (), "notices": (), "dms": (),
}  # fmt: skip
"""Those that every entry had after `what` and `at`, in their order, and two that came later; with their defaults."""


def as_class(real: Any, make: Callable[..., object]) -> type:
    """A class that is called as `make` is, and whose instances are those of `real`."""

    class StandsIn(type):
        def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
            return make(*arguments, **keywords)

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, real)

    return StandsIn(make.__name__, (), {"__match_args__": getattr(real, "__match_args__", ())})


def _step(move: Move | None, orders: object, reason: str | None = None) -> OrderOutcome:
    return OrderOutcome(move, orders, reason)


def _entry(what: Any, at: float, *in_order: Any, **named: Any) -> entries.Entry:
    """One that fits no kind becomes a note that has the table shown again, and tells nothing."""
    given = _FIELDS | dict(zip(_FIELDS, in_order, strict=False)) | named | {"what": what, "at": at}
    kinds: list[Any] = [kind for kind in (Started, MoveMade, Undone, Replaced) if kind.what == what]
    kinds += [SeatNote] * (what in get_args(SeatNews)) + [TableNote] * (what in get_args(TableNews))
    for kind in kinds:
        if None not in (fields := {field: given[field] for field in kind.__struct_fields__}).values():
            made: entries.Entry = kind(**fields)
            return made
    return TableNote("clocks_moved", at)


Step, Entry = as_class(OrderOutcome, _step), as_class(entries.Entry, _entry)
reason = property(lambda outcome: outcome.stopped and str(outcome.stopped))


def field_of_any_entry(_entry: entries.Entry, name: str) -> Any:
    if name not in _FIELDS:
        raise AttributeError(name)
    return _FIELDS[name]


def choose(table: Table, request: Request, **terms: Any) -> Change:
    table.require_stage("lobby")
    table.require_seat(request.person.id)
    return Change(replace(table, **terms), TableNote("options_chosen", request.at))


def ended(table: Table, how: Happening, now: float, seat: int | None = None) -> Change:
    return Change(table.closed("ended"), Entry(how, now, seat))


def cut_off(table: Table, now: float) -> Change | None:
    if table.stage != "playing" or table.pause:
        return None
    return Change(replace(table, pause=Pause("unreachable", now)), TableNote("cut_off", now))


def find(typed: str, called: names.Aliases[names.KeyT], kind: str, likely: Collection[names.KeyT] = ()) -> names.KeyT:
    wording = names.Kind(
        Phrase(f"Which {kind} do you mean: {{candidates}}?"), Phrase(f"There is no {kind} of that name.")
    )
    return names.find(typed, called, wording, likely)


def flaw(record: Record) -> str | None:
    try:
        proof.verify(record)
    except proof.NotVerified as error:
        return str(error)
    return None


def _outcomes(played: Replay) -> tuple[Sequence[Event] | str, ...]:
    return tuple(result.why if isinstance(result, RefusedMove) else result for result in played.results)


outcomes = property(_outcomes)


def landmarks(harbor: bool) -> Any:
    return resolve_name("engines.machikoro.cards:landmarks_with")(frozenset(["harbor"] * harbor))


def supply(harbor: bool) -> dict[str, int]:
    return dict(resolve_name("engines.machikoro.cards:supply_with")(frozenset(["harbor"] * harbor)))


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def activates(state: Any, card: str) -> bool:
    return card in state.town.cards and state.total in resolve_name("engines.machikoro.cards:CARDS")[card].rolls


def swappable(town: Any) -> list[str]:
    return list(filter(resolve_name("engines.machikoro.cards:is_ordinary"), town.cards))
