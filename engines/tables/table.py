"""A table as it stands now. This snapshot is the truth; the log is only history."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from engines.chance import Dice
from engines.game import Refused, Result

Stage = Literal["lobby", "playing", "finished", "ended"]
"""A finished game has a result; an ended one was stopped short."""


class Person(Struct, frozen=True):
    id: int
    name: str
    username: str


class Request(Struct, frozen=True):
    """Who asks for a change, with which interaction, and when."""

    id: int
    person: Person
    at: float
    manages_messages: bool = False


class Seat(Struct, frozen=True):
    name: str
    username: str
    joined_with: int
    """The id of the interaction that filled the seat."""
    user_id: int | None = None
    """None where the computer has had the seat from the start."""
    piece: int = 0
    """Which of the game's playing pieces it has, where there is a choice. No two seats have the same."""
    level: str = "normal"
    """The computer player that has the seat when no person does."""
    has_left: bool = False
    decision: int = 0
    """Counts the seat's decisions. A control is good only for the one that it was made for."""

    @property
    def is_person(self) -> bool:
        return self.user_id is not None and not self.has_left


class Vote(Struct, frozen=True):
    """A vote to end the game."""

    voters: tuple[int, ...]
    """The ids of the people in favour."""
    lapses_at: float


class Table(Struct, frozen=True, kw_only=True):
    id: int
    guild_id: int
    channel_id: int
    game: str
    options: Mapping[str, Any]
    dice: Dice
    version: int = 0
    stage: Stage = "lobby"
    seats: tuple[Seat, ...] = ()
    state: Any = None
    result: Result | None = None
    waiting: tuple[int, ...] = ()
    wait: int = 0
    """Counts the times that the wait passed on, or the stage changed. Each gets a new message."""
    waiting_since: float
    vote: Vote | None = None

    @property
    def is_open(self) -> bool:
        return self.stage in ("lobby", "playing")

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number in self.people if self.seats[number].user_id == user_id), None)

    def require_seat(self, user_id: int) -> int:
        if (seat := self.seat_of(user_id)) is not None:
            return seat
        if self.stage == "lobby":
            raise Refused("You are not at this table. Join it first.")
        if any(seat.user_id == user_id for seat in self.seats):
            raise Refused("You left this game, and the computer plays your seat. You can still watch.")
        raise Refused(f"You are watching this game. For one of your own, use `/{self.game} new`.")

    def require_stage(self, *stages: Stage) -> None:
        if self.stage in stages:
            return
        if self.stage == "lobby":
            raise Refused(f"The game has not started. Tap Start, or use `/{self.game} start`.")
        if self.stage == "playing":
            raise Refused(f"This game has already started. `/{self.game} board` shows where it stands.")
        raise Refused(f"That game is over. Start another with `/{self.game} new`.")

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_new_wait(self, now: float) -> "Table":
        return replace(self, wait=self.wait + 1, waiting_since=now)
