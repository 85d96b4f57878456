"""How long the game waits for a person, and what happens then."""

from collections import defaultdict

from engines.game import AnyGame
from engines.refusals import Illegal
from engines.structs import replace
from engines.tables.change import Change
from engines.tables.entries import (
    SeatNote,
    TableNote,
)
from engines.tables.play import make_moves
from engines.tables.seat import Seat, Wait
from engines.tables.settings import Everyone, Settings
from engines.tables.table import VOTE_LASTS, Table
from engines.text import lazy
from engines.times import DAY, HOUR, MINUTE
from engines.typed.times import read_duration
from engines.typed.vocabulary import NONE, in_english

SHORTEST, LONGEST = 2 * MINUTE, 7 * DAY
_LONGEST_SILENCE = 7 * DAY
"""With no deadline, a seat that is waited for so long, and does nothing, is away."""
_WORTH_A_REMINDER = 10 * MINUTE
_ANOTHER_TRY = HOUR / 4


def read_time_limit(typed: str) -> int | None:
    if in_english(typed, NONE) in ("none", "never", "off", "no", "0"):
        return None
    if not SHORTEST <= (seconds := read_duration(typed)) <= LONGEST:
        raise Illegal(lazy("A deadline is from 2 minutes to 7 days, or none."))
    return seconds


def is_live(table: Table) -> bool:
    """Whether its deadlines are so short that its players are all here."""
    return table.stage == "playing" and table.time_limit is not None and table.time_limit < HOUR


def as_they_apply(table: Table, everyone: Everyone) -> Everyone:
    """A live table has no quiet hours, a tournament no holidays, and in practice nothing is thrown for anybody."""
    if not (is_live(table) or table.fixture or table.is_practice):
        return everyone

    def applied(settings: Settings) -> Settings:
        settings = replace(settings, quiet=None) if is_live(table) else settings
        settings = replace(settings, holidays=()) if table.fixture or table.is_practice else settings
        return replace(settings, throws=False) if table.is_practice else settings

    return defaultdict(lambda: applied(Settings()), {user: applied(settings) for user, settings in everyone.items()})


def runs_out_at(table: Table, seat: Seat) -> float | None:
    if not ((wait := seat.wait) and wait.is_timed):
        return None
    return wait.deadline if table.time_limit else max(wait.since, seat.acted_at) + _LONGEST_SILENCE


def _allowance(table: Table) -> float:
    return (table.time_limit or 0) / (1 if table.sealed is None else 2)


def grace(table: Table) -> float:
    """The least time that a person has after their quiet hours."""
    return min(HOUR, _allowance(table))


def clear_of_quiet(table: Table, deadline: float, settings: Settings) -> float:
    """Neither in quiet hours nor right after them."""
    return max(settings.awake_at(deadline - grace(table)) + grace(table), _after_quiet(table, deadline, settings))


def _after_quiet(table: Table, moment: float, settings: Settings) -> float:
    awake = settings.awake_at(moment)
    return moment if awake == moment else awake + grace(table)


def timed(table: Table, wait: Wait, held: float | None, settings: Settings, now: float) -> Wait:
    wait = replace(wait, since=now, is_timed=True, ping_at=held)
    if not (allowance := _allowance(table)):
        return wait
    deadline, reminder = clear_of_quiet(table, now + allowance, settings), settings.awake_at(now + allowance / 2)
    return replace(
        wait, deadline=deadline, remind_at=reminder if reminder < deadline and allowance >= _WORTH_A_REMINDER else None
    )


def put_back(table: Table, seconds: float, everyone: Everyone, now: float) -> Table:
    """Gives back time that must not count, though never more than a wait or a vote has lasted."""

    def later(number: int, wait: Wait | None) -> Wait | None:
        if not (wait and wait.is_timed):
            return wait
        lost, settings = min(seconds, max(0, now - wait.since)), everyone[table.seats[number].user_id]
        deadline = wait.deadline and clear_of_quiet(table, wait.deadline + lost, settings)
        reminder = wait.remind_at and settings.awake_at(wait.remind_at + lost)
        return replace(wait, since=wait.since + lost, deadline=deadline, remind_at=reminder, was_put_off=False)

    vote, undo = table.vote, table.undo
    return replace(
        table,
        seats=tuple(replace(seat, wait=later(number, seat.wait)) for number, seat in enumerate(table.seats)),
        vote=vote and replace(vote, lapses_at=min(vote.lapses_at + seconds, now + VOTE_LASTS)),
        undo=undo and replace(undo, wait=later(undo.seat, undo.wait)),
    )


def unheard(table: Table, user_id: int, now: float) -> Change | None:
    """A player whom the game waits for has tried to act, and Discord would not let the bot answer.

    They get time to try again. And the change has to be shown, so the clocks stand still until Discord is well.
    """
    seat = table.seat_of(user_id)
    if seat is None or table.pause or not ((wait := table.seats[seat].wait) and wait.deadline):
        return None
    return Change(
        table.with_wait(seat, deadline=max(wait.deadline, now + _ANOTHER_TRY)), TableNote("clocks_moved", now)
    )


def due(game: AnyGame, table: Table, everyone: Everyone, now: float) -> Change | None:
    """The first deadline that has passed."""
    for number in table.present:
        seat = table.seats[number]
        if not (seat.wait and (moment := runs_out_at(table, seat)) and moment <= now):
            continue
        if not table.time_limit:
            table = table.with_seat(number, misses=2, misses_in_all=seat.misses_in_all + 1, hands_off=None)
            return Change(table.with_wait(number, ping_at=None), SeatNote("went_away", now, number))
        later = _after_quiet(table, now, everyone[seat.user_id])
        # Once only, or changing one's quiet hours every day would stop the clock for good.
        if later > now and not seat.wait.was_put_off:
            return Change(table.with_wait(number, deadline=later, was_put_off=True), TableNote("clocks_moved", now))
        return _missed(game, table, number, now)
    return None


def _missed(game: AnyGame, table: Table, number: int, now: float) -> Change:
    abstains = table.sealed is not None and game.abstention is not None
    seat = table.seats[number]
    table = table.with_seat(number, misses=seat.misses + 1, misses_in_all=seat.misses_in_all + 1)
    table = table.with_seat(number, is_covered=not abstains, hands_off=None)
    table = table.with_wait(number, ping_at=None, remind_at=None, deadline=None)
    missed = Change(table, SeatNote("went_away" if table.seats[number].is_away else "missed", now, number))
    if abstains and game.abstention:
        return missed.then(make_moves(game, table, number, [game.abstention], "deadline", now))
    return missed
