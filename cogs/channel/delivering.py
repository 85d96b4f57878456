"""One round of steps for one table: do what `engines.tables.delivery.steps` says, until it says nothing new."""

import logging
from collections.abc import Collection, Sequence

from discord import RateLimited

from cogs.channel import failures, metrics
from cogs.channel.failures import DISCORD_FAILURES
from cogs.channel.posting import Poster
from cogs.channel.reminders import remind
from cogs.channel.tidying import tidy
from engines.store.errors import StoreError
from engines.tables import fixtures, starting
from engines.tables.change import Change, MakeChange
from engines.tables.delivery import letters, outcomes
from engines.tables.delivery.posting import Letter, Trouble
from engines.tables.delivery.steps import (
    Edit,
    Hold,
    Look,
    Note,
    OpenThread,
    Post,
    Rehouse,
    Remind,
    Rename,
    Step,
    Strip,
    steps,
)
from engines.tables.entries import TableNote, unseen
from engines.tables.lost_time import usual_delay
from engines.tables.pings import held_again
from engines.text.language import LANGUAGES, Language, nearest, speaking

log = logging.getLogger(__name__)

_BOARD = "board"


class Round:
    def __init__(self, poster: Poster, in_sight: Collection[int], languages: Sequence[Language] = LANGUAGES) -> None:
        self._languages = languages
        self.failed: set[str] = set()
        """The aims of the steps that failed."""
        self.has_changed_table = False
        """Whether another round must follow, for the table as it is now."""
        self._poster = poster
        self._in_sight = in_sight
        self._table, self._tally, self._tables = poster.table, poster.tally, poster.tables

    async def run(self) -> None:
        began_at = self._tables.now()
        while not self.has_changed_table and (step := self._next()):
            was_behind = self._tally.posting.is_behind(self._table)
            try:
                await self._do(step)
            except StoreError:
                raise
            except Exception as error:  # noqa: BLE001 - whatever is no failure of Discord's is logged as an error
                self._note_failure(step, error)
            if was_behind and not self._tally.posting.is_behind(self._table):
                if not isinstance(step, Note) and self._table.changed_at:
                    metrics.POST_SECONDS.observe(max(0, self._tables.now() - self._table.changed_at))
                await self._start_clocks(is_as_shown=not isinstance(step, Look), began_at=began_at)
        if not self.has_changed_table:
            await self.tidy()

    async def tidy(self) -> None:
        await tidy(self._poster.requests, self._poster.box, self._tally.posting)

    def _next(self) -> Step | None:
        posting, everyone = self._tally.posting, self._poster.standing.everyone
        untold = self._poster.after(posting.shown)
        offered = steps(self._table, posting, untold, everyone, self._tables.now(), self._in_sight)
        return next((step for step in offered if _aim(step) not in self.failed), None)

    async def _do(self, step: Step) -> None:
        if self._poster.requests.is_removed and isinstance(step, Look | Edit | Post | Strip | OpenThread | Rename):
            self._note(step, "removed")
            return
        match step:
            case Note(posting):
                self._tally.note(posting)
            case Look():
                await self._poster.look(step)
            case Edit():
                await self._poster.edit(step)
            case Post():
                await self._poster.post(step)
            case Strip(old):
                await self._poster.strip(old)
            case Remind(letter):
                await self._remind(letter)
            case Hold(seats):
                now, untold = self._tables.now(), self._poster.after(self._tally.posting.shown)
                await self._change(lambda table, everyone: held_again(table, seats, everyone, now, untold))
            case _:
                await self._see_to_thread(step)

    async def _see_to_thread(self, step: OpenThread | Rename | Rehouse) -> None:
        match step:
            case OpenThread():
                await self._poster.open_thread(step)
                self.has_changed_table = True
            case Rename():
                await self._poster.rename(step)
            case Rehouse():
                await self._change(
                    lambda table, _all: fixtures.rehoused(table, self._table.channel_id, self._tables.now())
                )

    async def _change(self, rule: MakeChange) -> None:
        await self._tables.change(self._table.id, None, rule)
        self.has_changed_table = True

    async def _remind(self, letter: Letter) -> None:
        seat = self._table.seats[letter.seat]
        language = self._poster.standing.everyone[seat.user_id].language or seat.language or self._table.language
        with speaking(nearest(language, self._languages)):
            has_arrived = await remind(self._poster.requests, self._tally, self._poster.box.title, letter)
        await self._tally.save(letters.done(self._tally.posting, letter))
        if not has_arrived and letter.about != "stall":
            now = self._tables.now()
            await self._change(lambda table, _everyone: letters.in_the_channel_instead(table, letter, now))

    async def _start_clocks(self, is_as_shown: bool, began_at: float) -> None:
        """Any change gives back the time that a table went unshown. So this must come before the tally is saved."""
        now, changed_at = self._tables.now(), self._table.changed_at
        if not self._table.is_open or changed_at is None:
            return
        if self._table.stage == "lobby" and self._table.is_arranged and (message := self._tally.posting.message):
            game = self._poster.box.game
            await self._change(lambda table, everyone: starting.once_shown(game, table, message.id, everyone, now))
        elif self._poster.standing.is_late or now - changed_at > usual_delay(self._table):
            is_as_shown &= now - began_at < usual_delay(self._table)
            entry = unseen(now) if is_as_shown else TableNote("clocks_moved", now)
            await self._change(lambda table, _everyone: Change(table, entry))

    def _note_failure(self, step: Step, error: Exception) -> None:
        if not isinstance(error, DISCORD_FAILURES):
            log.error("Table %s could not be posted", self._table.id, exc_info=error)
        elif _aim(step) == _BOARD:
            log.warning("Table %s could not be posted: %s", self._table.id, str(error)[:200] or repr(error))
        else:
            log.info("Table %s is posted, but a %s failed: %r", self._table.id, type(step).__name__.lower(), error)
        is_gone = isinstance(step, Strip) and failures.code_of(error) == failures.MESSAGE_GONE
        is_gone |= isinstance(step, Rename) and failures.code_of(error) == failures.CHANNEL_GONE
        is_elsewhere = isinstance(step, Look) and step.channel_id != self._table.channel_id
        trouble = failures.trouble_of(error) if is_elsewhere else self._poster.requests.trouble(error)
        self._note(step, "deleted" if is_gone else trouble, error.retry_after if isinstance(error, RateLimited) else 0)

    def _note(self, step: Step, trouble: Trouble, least_pause: float = 0) -> None:
        posting, now = self._tally.posting, self._tables.now()
        match step:
            case Strip(old):
                is_archived = trouble == "locked" and self._poster.requests.is_archived(old.channel_id)
                posting = outcomes.not_stripped(posting, self._table, old, trouble, is_archived)
            case Remind(letter):
                posting = letters.not_sent(posting, letter)
            case Rename():
                posting = outcomes.not_renamed(posting, self._table, trouble)
            case _:
                posting = outcomes.not_shown(posting, self._table, trouble, now, least_pause)
        self._tally.note(posting)
        # With no stall, it was a step that the board can do without.
        if _aim(step) != _BOARD or posting.stall:
            self.failed.add(_aim(step))


def _aim(step: Step) -> str:
    """Steps with the same aim are not tried again in the round in which one of them failed."""
    match step:
        case Strip(old):
            return f"strip:{old.channel_id}"
        case Remind(letter):
            return f"{letter.about}:{letter.seat}"
        case Note() | Rename():
            return type(step).__name__
    return _BOARD
