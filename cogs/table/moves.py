"""Making a move, and taking one back."""

from collections.abc import Sequence

from cogs.interactions.context import Context
from cogs.kit.controls import AnyTime, Decision
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.place import Batch, Chooser, Intent, Place
from cogs.kit.screens import Screen
from cogs.kit.shared_controls import GuardedMove, MakeListedMove, MakeMove, MoveControl, digest_of
from cogs.table import ahead
from engines.game import AnyState, Move
from engines.refusals import NotAllowed, Refused, Stale
from engines.tables import play
from engines.text import _, listed


async def make(context: Context, choose: Chooser[AnyState]) -> Screen | None:
    """Every move by a person goes through here, from a command or from a control."""
    async with context.holding() as held:
        place, now = context.place(held.table), context.request.at
        try:
            if isinstance(intent := choose(place), Screen):
                return intent
            batch = intent if isinstance(intent, Batch) else Batch([intent])
            table = await held.change(
                lambda table, _everyone: play.make_moves(context.game, table, place.seat, batch.moves, "player", now)
            )
        except Refused as refusal:
            if place.seat not in held.table.waiting:
                waited = listed(place.names[seat] for seat in held.table.waiting)
                refusal.followed_by(_("The game is waiting for {players}.", players=waited))
            raise
    context.count_move(table)
    table = await context.show(table)
    is_playing = table.is_open and place.seat not in table.out
    return await ahead.afterwards(
        context, table, batch.then(context.place(table)) if batch.then and is_playing else None
    )


async def tapped(context: Context, control: MoveControl | Decision | AnyTime) -> Screen | None:
    def choose(place: Place[AnyState]) -> Intent[AnyState]:
        if isinstance(control, MakeMove | MakeListedMove | Decision):
            _check_is_current(control, place, context.game.id)
        if isinstance(control, MakeListedMove):
            return _listed(control, context.game.moves(place.view, place.seat))
        return control.move if isinstance(control, MakeMove | GuardedMove) else context.box.intent(place, control)

    return await make(context, choose)


async def undo(context: Context) -> None:
    await context.change(lambda table: play.take_back(context.game, table, context.request))


def _listed(control: MakeListedMove, moves: Sequence[Move]) -> Move:
    for move in moves:
        if digest_of(move) == control.digest:
            return move
    raise UnknownControl


def _check_is_current(control: MakeMove | MakeListedMove | Decision, place: Place[AnyState], game: str) -> None:
    if control.seat != place.seat:
        raise NotAllowed(_("That control is another player's."))
    if control.decision != place.decision:
        raise Stale(
            _("That choice has already been made, so nothing changed."),
            _("Use the newest message, or `/{game} board`.", game=game),
        )
