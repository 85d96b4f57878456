"""Playing a record through the rules alone: nothing is moved for anybody, however forced."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engines.chance import ListedChance
from engines.game import Event, Refused
from engines.records import Record, RecordedMove


class Replay(Struct, frozen=True):
    record: Record
    state: Any
    outcomes: tuple[Sequence[Event] | str, ...]
    """For each move its events, or why it was refused."""

    @property
    def refused(self) -> list[int]:
        return [index for index, outcome in enumerate(self.outcomes) if isinstance(outcome, str)]

    @property
    def events(self) -> list[Event]:
        return [event for outcome in self.outcomes if not isinstance(outcome, str) for event in outcome]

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
    outcomes: list[Sequence[Event] | str] = []
    for recorded in record.moves:
        try:
            state, events = _apply(record, state, recorded)
            outcomes.append(events)
        except Refused as refusal:
            outcomes.append(str(refusal))
    return Replay(record, state, tuple(outcomes))


def _apply(record: Record, state: Any, recorded: RecordedMove) -> tuple[Any, Sequence[Event]]:
    if not 0 <= recorded.seat < len(record.names):
        raise Refused(f"There is no seat {recorded.seat}; they run from 0 to {len(record.names) - 1}.")
    chance = ListedChance(recorded.chance)
    applied = record.game.apply(state, recorded.seat, recorded.move, chance)
    chance.check_used_up()
    return applied
