"""Reviewing a game that is over."""

import asyncio
from collections import OrderedDict
from functools import partial

from cogs.interactions.context import Context
from cogs.kit import workers
from cogs.kit.screens import Screen
from cogs.kit.thinking_thread import on_thinking_thread
from cogs.messages import reviews
from engines.game import AnyGame, AnyState
from engines.refusals import Illegal, Unavailable
from engines.review import Review, Reviewer
from engines.tables import reviewing
from engines.tables.entries import MoveMade
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import _

_KEPT = 32
_AT_A_TIME = 8


class Reviews:
    """A game's latest readers share one review, which is worked out when the first of them asks."""

    def __init__(self) -> None:
        self._latest: OrderedDict[int, asyncio.Task[Review]] = OrderedDict()

    async def page(self, context: Context, page: int) -> Screen:
        box, table = context.box, context.table
        if not box.gives_advice:
            raise Unavailable(_("{game} has no reviews.", game=box.title))
        if table.is_open:
            raise Illegal(
                _("A review would help whoever is still playing, so there is one only after a game is over."),
                _("For an earlier game, give its number as `game`."),
            )
        if table.state is None:
            raise Illegal(_("That game never started, so there is nothing to review."))
        return await reviews.page(context.tables, box, table, await self._of(context), context.request.person.id, page)

    async def _of(self, context: Context) -> Review:
        if (key := context.table.id) not in self._latest:
            context.count_whole_game()
            self._latest[key] = asyncio.create_task(review_of(context.tables, context.game, context.table))
        self._latest.move_to_end(key)
        task = self._latest[key]
        if len(self._latest) > _KEPT:
            self._latest.popitem(last=False)
        try:
            return await task
        except BaseException:
            self._latest.pop(key, None)
            raise


async def review_of(tables: Tables, game: AnyGame, table: Table) -> Review:
    """A few moves at a time, so that boards, hints and other reviews come in between."""
    reviewer: Reviewer | None = None
    before: AnyState | None = None
    unread: list[reviewing.Step] = []
    async for version, entry in history.standing(tables, table):
        reviewer = reviewer or await on_thinking_thread(partial(Reviewer, game, entry.state))
        if isinstance(entry, MoveMade) and before is not None:
            unread.append((version, before, entry))
        if len(unread) == _AT_A_TIME:
            reviewer, unread = await workers.think(reviewing.read, reviewer, unread), []
        before = entry.state
    if reviewer is None:
        raise Unavailable(_("This game's history cannot be read, so there is nothing to review."))
    return (await workers.think(reviewing.read, reviewer, unread)).review()
