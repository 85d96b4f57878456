"""Showing and changing a player's standing orders."""

import msgspec

from cogs.interactions.context import Context
from cogs.kit import names
from cogs.kit.controls import OrderChange, OrdersPage
from cogs.kit.custom_ids import UnknownControl, converted
from cogs.kit.screens import MOST_ROWS, ROW_LIMIT, Button, ButtonStyle, Menu, Screen
from cogs.kit.shared_controls import (
    AcceptPlan,
    CarryOn,
    ClearOrders,
    KeepOrders,
    MoreOrders,
    SetOrders,
    ShowOrders,
    SuggestPlan,
)
from cogs.table import ahead
from engines.game import AnyOrders
from engines.structs import replace
from engines.tables import planning, play
from engines.tables.change import Change
from engines.tables.settings import Everyone, Settings
from engines.tables.table import Table
from engines.text import _, listed, ngettext, sentences


async def show(context: Context, page: OrdersPage | None = None) -> Screen:
    return await _panel(context, context.table, page)


async def change(context: Context, control: OrderChange) -> Screen | None:
    async with context.holding() as held:
        orders = _changed(context, held.table, control)
        table = await held.change(
            lambda table, _all: planning.change_orders(context.game, table, context.request, orders)
        )
    table = await context.show(table)
    return await _panel(context, table) if table.is_open else None


async def suggest(context: Context) -> Screen:
    if not _can_suggest(context):
        raise UnknownControl
    return ahead.offer(context, context.table, context.table.require_say(context.request))


async def accept(context: Context, control: AcceptPlan) -> Screen | None:
    if not _can_suggest(context):
        raise UnknownControl
    async with context.holding() as held:
        seat = held.table.require_say(context.request)
        if (orders := await ahead.as_offered(context, held.table, seat, control)) is None:
            fresh = ahead.offer(context, held.table, seat)
            return replace(
                fresh, text="\n".join([_("The game has moved on, so here is a new suggestion."), fresh.text])
            )
        table = await held.change(
            lambda table, _all: planning.change_orders(context.game, table, context.request, orders)
        )
    if not (table := await context.show(table)).is_open:
        return None
    if control.to_change or planning.would_do(context.game, table, seat):
        return await _panel(context, table)
    receipt = sentences(_("✅ Those are your orders."), _limit(await _settings(context), table, seat))
    return await ahead.afterwards(context, table, Screen(receipt, [[Button(_("Change…"), ShowOrders())]]))


async def carry_on(context: Context) -> Screen | None:
    game, request, before = context.game, context.request, context.table

    def carried_on(table: Table, everyone: Everyone) -> Change:
        change, seat = planning.carry_on(table, request), table.require_say(request)
        throw = planning.held_throw(game, table, seat, everyone[request.person.id])
        return change.then(play.make_moves(game, change.table, seat, [throw], "player", request.at) if throw else None)

    table = await context.show(await context.tables.change(before.id, request, carried_on))
    halted = [names.in_text(table)[seat] for seat in table.waited_people if table.seats[seat].is_halted]
    if not halted or before.seat_of(request.person.id) in before.waiting:
        return await ahead.afterwards(context, table)
    text = _("That goes for your own orders only. The game is waiting for {players}.", players=listed(halted))
    return await ahead.afterwards(context, table, Screen(text))


async def more(context: Context) -> Screen:
    """What is rarely needed."""
    game, table = context.game, context.table
    seat, usual = table.require_say(context.request), planning.usual_orders(game, await _settings(context))
    worth_keeping = planning.worth_keeping(game, planning.orders_of(game, table, seat))
    lines = [_("You begin each game of {game} with orders that you have kept.", game=context.box.title)] * (
        usual is not None
    )
    lines += [_("You can keep these orders, without what belongs to this game alone, for your later games.")] * bool(
        worth_keeping
    )
    lines += [_("`/turntable settings` has how far ahead I play for you.")]
    buttons = [
        *([Button(_("Keep for later games"), KeepOrders(True))] if worth_keeping else []),
        *([Button(_("Forget the kept orders"), KeepOrders(False))] if usual is not None else []),
        *([Button(_("Suggest orders"), SuggestPlan())] if _can_suggest(context) else []),
        *([Button(_("Clear all"), ClearOrders())] if table.seats[seat].orders is not None else []),
        Button(_("Back"), ShowOrders()),
    ]
    return Screen("\n".join(lines), [buttons])


async def keep(context: Context, wanted: bool) -> Screen:
    game, table = context.game, context.table
    orders = planning.orders_of(game, table, table.require_say(context.request))
    kept = planning.worth_keeping(game, orders) if wanted else None

    def with_them(old: Settings) -> Settings:
        others = {other: usual for other, usual in old.usual_orders.items() if other != game.id}
        return replace(old, usual_orders=others | ({game.id: kept} if kept else {}))

    await context.tables.people.change_settings(context.request.person.id, with_them)
    return await more(context)


def _can_suggest(context: Context) -> bool:
    return bool(context.game.suggest and context.box.orders_in_words)


async def _settings(context: Context) -> Settings:
    user = context.request.person.id
    return (await context.tables.people.settings(user))[user]


def _changed(context: Context, table: Table, control: OrderChange) -> AnyOrders:
    place = context.place(table)
    orders = planning.orders_of(context.game, table, place.seat)
    match control:
        case ClearOrders():
            return planning.blank(context.game)
        case SetOrders(fields):
            return converted(msgspec.to_builtins(orders, str_keys=True) | fields, context.game.orders_type)
    return context.box.changed_orders(place, orders, control)


def _limit(settings: Settings, table: Table, seat: int) -> str:
    left = max(0, settings.turns_ahead - table.seats[seat].turns_ahead)
    return ngettext(
        "Orders cover {n} more turn at most, and then the game waits for you.",
        "Orders cover {n} more turns at most, and then the game waits for you.",
        left,
    )


async def _panel(context: Context, table: Table, page: OrdersPage | None = None) -> Screen:
    table.require_say(context.request)
    place, box, settings = context.place(table), context.box, await _settings(context)
    seat, orders = table.seats[place.seat], planning.orders_of(context.game, table, place.seat)
    screen = box.orders_page(place, orders, page) if page else box.orders_panel(place, orders)
    move = planning.would_do(context.game, table, place.seat)
    lines = [
        _("📝 **Your standing orders.** Only you see them."),
        *([sentences(_("⚠️ An order stopped."), seat.stopped)] if seat.stopped else []),
        screen.text,
        *([f"❓ {box.look.foretelling(place.view, move, place.names)}"] if move else []),
        "-# " + _limit(settings, table, place.seat),
    ]
    first, can_suggest = [], _can_suggest(context)
    if move or (seat.turns_ahead and context.game.covers(place.view, place.seat, orders)):
        first = [Button(_("Do that now") if move else _("Carry on"), CarryOn(), ButtonStyle.SUCCESS)]
    elif can_suggest and not context.game.covers(place.view, place.seat, orders):
        first, can_suggest = [Button(_("Suggest orders"), SuggestPlan(), ButtonStyle.PRIMARY)], False
    clear = [Button(_("Clear all"), ClearOrders())] * (seat.orders is not None)
    has_kept = planning.usual_orders(context.game, settings) is not None
    more = [Button(_("More…"), MoreOrders())] * bool(clear or has_kept or can_suggest)
    return _with_buttons(replace(screen, text="\n".join(lines)), first, clear, more)


def _with_buttons(screen: Screen, first: list[Button], if_there_is_room: list[Button], more: list[Button]) -> Screen:
    *rows, last = screen.rows
    assert not isinstance(last, Menu), "a page of orders ends with a row of buttons, which may be empty"
    every = [*first, *if_there_is_room, *more]
    if len(last) + len(every) <= ROW_LIMIT:
        return replace(screen, rows=[*rows, [*last, *every]])
    if len(screen.rows) < MOST_ROWS:
        return replace(screen, rows=[*screen.rows, every])
    return replace(screen, rows=[*rows, [*last, *first, *more][:ROW_LIMIT]])
