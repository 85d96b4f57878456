"""A table as it stands now. This snapshot is the truth; the log is only history."""

from collections.abc import Mapping
from typing import Any, Literal, Unpack

from msgspec import Struct, field

from engines.chance import Dice
from engines.game import AnyState, Result
from engines.refusals import NotAllowed
from engines.structs import replace
from engines.tables.refusals import (
    AlreadyStarted,
    GameOver,
    NotStarted,
    OnlyWatching,
)
from engines.tables.seat import Seat, SeatFields, Wait, WaitFields
from engines.text import Text, lazy
from engines.text.language import ENGLISH
from engines.times import DAY

VOTE_LASTS = INVITATION_LASTS = DAY

NO_SERVER = 0
"""The guild of a table in the bot's DM."""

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
    language: str = ENGLISH.code
    is_organiser: bool = False
    """Known only where a moderator's power is asked for."""


class Motion(Struct, frozen=True, omit_defaults=True):
    kind: Literal["end", "pause", "move", "replace"]
    seconds: int = 0
    channel_id: int = 0
    seat: int | None = None
    """The one that is to go to the newcomer, or with none to the computer."""
    user_id: int = 0


class Vote(Struct, frozen=True):
    id: int
    motion: Motion
    voters: tuple[int, ...]
    """The seats in favour."""
    lapses_at: float


class Pause(Struct, frozen=True):
    why: Literal["asked", "all_away", "unreachable"]
    """Only format 1 paused a table that was `unreachable`."""
    since: float
    until: float | None = None
    by: int | None = None
    """The seat that spent its own pause on it."""


class Invitation(Struct, frozen=True):
    """A seat that is offered to a newcomer."""

    seat: int
    user_id: int
    lapses_at: float
    while_away: bool
    """Whether it holds only for as long as the seat's owner stays away."""
    by_moderator: bool = False
    """Or by a vote. The seat's owner cannot call it off."""


class Undo(Struct, frozen=True):
    """The table before its last move by a person, for as long as that can be taken back."""

    seat: int
    version: int
    state: AnyState
    wait: Wait | None
    dice: Dice | None = None
    """In practice, where throws can be taken back too."""


class Former(Struct, frozen=True):
    """Whoever held a seat before it was handed on."""

    seat: int
    until: int
    """The last version at which it was theirs."""
    holder: Seat


class Thread(Struct, frozen=True):
    """A thread that the bot opened for the table, and named after a user."""

    channel_id: int
    user_id: int


class Admission(Struct, frozen=True, omit_defaults=True):
    """Who may sit down in a lobby, and who has the say there."""

    seats: int | None = None
    """The game starts as soon as so many are taken."""
    reliability: int = 0
    """The least, in %."""
    is_locked: bool = False
    """Whether its terms are for its opener alone to change."""
    reserves: bool = False
    """Whether seats are kept for those who are invited."""
    barred: tuple[int, ...] = ()
    """The users who were taken out."""


class Fixture(Struct, frozen=True, omit_defaults=True):
    """A table's part in a tournament."""

    tournament_id: int
    name: str
    round: int
    """From 1."""
    is_final: bool
    lasts: int
    """In seconds, from the start of the game."""
    ends_at: float | None = None
    is_overtime: bool = False
    """Whether the time is up, and the computer plays every seat."""
    turns_in_time: int = 0


class Table(Struct, frozen=True, kw_only=True):
    id: int
    guild_id: int
    channel_id: int
    number: int | None = None
    """In its server. It gets one when its game starts, or at once if its thread is named by it."""
    game: str
    options: Mapping[str, Any]
    time_limit: int | None = DAY
    level: str = "normal"
    """Of the computer players that were added in the lobby."""
    is_friendly: bool = False
    """Whether its people chose to play unrated."""
    language: str = ENGLISH.code
    """Of its public messages and pictures."""
    is_language_chosen: bool = False
    """For this table itself, so that a rematch keeps it."""
    dice: Dice
    version: int = 0
    stage: Stage = "lobby"
    seats: tuple[Seat, ...] = ()
    invited: tuple[int, ...] = ()
    """The users whom its lobby asks, or who have been offered a seat."""
    replaced: tuple[int, ...] = ()
    """The users who once had a seat."""

    former: tuple[Former, ...] = ()
    thread: Thread | None = None
    rematch_of: int | None = None

    opened_at: float = 0
    admission: Admission = Admission()
    home: int | None = None
    """The channel under which it gets a thread of its own. Until then, that is its `channel_id` too."""
    renamings: int = 0
    """Counts the times that the thread's name was outdated."""
    is_arranged: bool = False
    """Whether the bot seated its players."""
    fixture: Fixture | None = None

    state: AnyState | None = None
    result: Result | None = None
    waiting: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    went_out: tuple[int, ...] = ()
    """The same in the order in which they did, as far as that is known."""
    sealed: int | None = None
    """Which round of sealed choices, such as an auction, is open."""
    handovers: int = field(default=0, name="wait")
    """Counts the times that the wait passed on, or the stage changed. Each gets a new message."""
    undo: Undo | None = None

    active_at: float
    """When a person last did anything here."""
    was_warned: bool = False
    changed_at: float | None = None
    """When it was last stored."""
    downtime: float = 0
    """How much of the bot's downtime its clocks allow for."""
    pause: Pause | None = None
    vote: Vote | None = None
    invitation: Invitation | None = None

    @property
    def is_open(self) -> bool:
        return self.stage in ("lobby", "playing")

    @property
    def is_practice(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def awaits_thread(self) -> bool:
        return self.channel_id == self.home

    @property
    def turns(self) -> int:
        return sum(seat.turns for seat in self.seats)

    @property
    def is_overtime(self) -> bool:
        return bool(self.fixture and self.fixture.is_overtime)

    @property
    def people(self) -> list[int]:
        """The seats that belong to people."""
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def present(self) -> list[int]:
        """The people who are neither away nor out of the game, nor out of time."""
        people = () if self.is_overtime else self.people
        return [number for number in people if not self.seats[number].is_away and number not in self.out]

    @property
    def waited_people(self) -> list[int]:
        return [number for number in self.waiting if self.seats[number].is_person]

    @property
    def guests(self) -> set[int]:
        """Every user whom the snapshot names."""
        named = [part.user_id for part in (self.invitation, self.thread, self.vote and self.vote.motion) if part]
        return {
            *self.invited,
            *self.replaced,
            *self.admission.barred,
            *filter(None, named),
            *(seat.user_id for seat in self.seats if seat.user_id),
        }

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number in self.people if self.seats[number].user_id == user_id), None)

    def require_seat(self, user_id: int) -> int:
        if (seat := self.seat_of(user_id)) is not None:
            return seat
        if self.stage == "lobby":
            raise NotAllowed(lazy("You are not at this table. Join it first."))
        if any(seat.user_id == user_id for seat in self.seats):
            raise NotAllowed(lazy("You left this game, and the computer plays your seat. You can still watch."))
        if user_id in self.replaced:
            raise NotAllowed(lazy("Another player has taken over your seat. You can still watch."))
        raise OnlyWatching(lazy("You are watching this game."), self.game)

    def require_player(self, request: Request) -> int:
        """The asker's seat in a running game."""
        self.require_stage("playing")
        return self.require_seat(request.person.id)

    def require_say(self, request: Request) -> int:
        """The same, unless they are out of the game while other people are still in it."""
        if (seat := self.require_player(request)) in self.out and any(other not in self.out for other in self.people):
            raise NotAllowed(lazy("You are out of this game, so that is for those who are still in it."))
        return seat

    def as_of(self, version: int) -> "Table":
        """With whoever held each seat at that version, for naming them."""
        seats = list(self.seats)
        for former in reversed(self.former):
            seats[former.seat] = former.holder if version <= former.until else seats[former.seat]
        seats = [replace(seat, has_left=False) if _had_not_left(seat, version) else seat for seat in seats]
        return replace(self, seats=tuple(seats))

    def is_moderator(self, request: Request) -> bool:
        return (request.manages_messages or request.is_organiser) and self.seat_of(request.person.id) is None

    def require_no_fixture(self, reason: Text) -> None:
        if self.fixture:
            raise NotAllowed(reason)

    def require_stage(self, *stages: Stage) -> None:
        if self.stage in stages:
            return
        if self.stage == "lobby":
            raise self._not_started()
        if self.stage == "playing":
            raise AlreadyStarted(lazy("This game has already started."), self.game)
        raise GameOver(lazy("That game is over."), self.game)

    def require_state(self) -> AnyState:
        if self.state is None:
            raise self._not_started()
        return self.state

    def _not_started(self) -> NotStarted:
        return NotStarted(lazy("The game has not started."), self.game)

    def with_seat(self, number: int, **fields: Unpack[SeatFields]) -> "Table":
        changed = replace(self.seats[number], **fields)
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

    def with_wait(self, number: int, **fields: Unpack[WaitFields]) -> "Table":
        wait = self.seats[number].wait
        return self.with_seat(number, wait=wait and replace(wait, **fields))

    def with_owner_back(self, number: int) -> "Table":
        """Takes the seat back from the computer, with a fresh deadline if it had it."""
        seat = self.seats[number]
        table = self.with_wait(number, is_timed=False) if seat.is_away or seat.is_covered else self
        return table.with_seat(number, misses=0, is_covered=False)

    def with_owner_gone(self, number: int) -> "Table":
        """Gives the seat to the computer for good. The entry that says so is the last to name its owner."""
        table = self.with_seat(number, has_left=True, left_after=self.version + 1, holiday_until=None, is_halted=False)
        table = table.with_seat(number, orders=None, stopped=None, hands_off=None, call_at=None, notices=())
        return replace(table.at_next_decision(number), undo=None)

    def at_next_decision(self, number: int) -> "Table":
        """Spoils every control that was made for the seat."""
        return self.with_seat(number, decision=self.seats[number].decision + 1)

    def closed(self, stage: Stage) -> "Table":
        seats = tuple(replace(seat, wait=None, orders=None, stopped=None) for seat in self.seats)
        seats = tuple(replace(seat, call_at=None, notices=(), is_halted=False) for seat in seats)
        table = replace(self, stage=stage, seats=seats, waiting=(), handovers=self.handovers + 1)
        return replace(table, undo=None, pause=None, vote=None, invitation=None, admission=Admission())


def _had_not_left(seat: Seat, version: int) -> bool:
    return seat.user_id is not None and seat.left_after is not None and version <= seat.left_after
