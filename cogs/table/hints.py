"""Asking the computer what to do."""

from cogs.interactions.context import Context
from cogs.kit import workers
from cogs.kit.screens import Screen
from cogs.kit.thinking_thread import on_thinking_thread
from cogs.messages.hints import has_hints, hint_screen
from engines.refusals import Illegal, NotAllowed, Unavailable
from engines.text import _, listed


async def hint(context: Context) -> Screen:
    box, table, place = context.box, context.table, context.place()
    if not (box.gives_advice and (judge := box.game.judge)):
        raise Unavailable(_("{game} has no hints.", game=box.title))
    if not has_hints(box, table):
        raise NotAllowed(
            _("This game is rated, so it has no hints. You can review it once it is over."),
            _("For a game with hints, choose them in its lobby, or add a computer player."),
        )
    if place.seat not in (*table.waiting, *box.game.asked(place.view)):
        waited = listed(place.names[seat] for seat in table.waiting)
        raise Illegal(_("You have nothing to decide now."), _("The game is waiting for {players}.", players=waited))
    context.count_hint()
    weighed = await workers.think(judge.weigh, place.view, place.seat, None)
    return await on_thinking_thread(lambda: hint_screen(box, place, weighed))
