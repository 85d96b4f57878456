"""Playing a record through the rules alone: nothing is moved for anybody, however forced."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engines.chance import ListedChance
from engines.game import AnyState, Event
from engines.records import Record, RecordedMove
from engines.refusals import Illegal, Refused
from engines.text import lazy


class RefusedMove(Struct, frozen=True):
    why: str


class Replay(Struct, frozen=True):
    record: Record
    state: AnyState
    results: tuple[Sequence[Event] | RefusedMove, ...]
    """For each move its events, or why it was refused."""

    @property
    def refused(self) -> list[int]:
        return [index for index, result in enumerate(self.results) if isinstance(result, RefusedMove)]

    @property
    def events(self) -> list[Event]:
        return [event for result in self.results if not isinstance(result, RefusedMove) for event in result]

    def summary(self) -> dict[str, Any]:
        game = self.record.game
        result = game.result(self.state)
        return {
            "position": game.write_position(self.state),
            "waiting": game.waiting(self.state),
            "winners": result.winners if result else (),
            "scores": result.scores if result else None,
            "refused": self.refused,
        }


def replay(record: Record) -> Replay:
    state = record.state
    results: list[Sequence[Event] | RefusedMove] = []
    for recorded in record.moves:
        try:
            state, events = _apply(record, state, recorded)
            results.append(events)
        except Refused as refusal:
            results.append(RefusedMove(str(refusal)))
    return Replay(record, state, tuple(results))


def _apply(record: Record, state: AnyState, recorded: RecordedMove) -> tuple[AnyState, Sequence[Event]]:
    if not 0 <= recorded.seat < len(record.names):
        last = len(record.names) - 1
        raise Illegal(lazy("There is no seat {seat}; they run from 0 to {last}.", seat=recorded.seat, last=last))
    chance = ListedChance(recorded.chance)
    applied = record.game.apply(state, recorded.seat, recorded.move, chance)
    chance.check_used_up()
    return applied
