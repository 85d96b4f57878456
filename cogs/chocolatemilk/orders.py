"""Chocolate Milk's queued move and its fallbacks, set by taps."""

from collections.abc import Callable, Sequence

from cogs.chocolatemilk.controls import DropFallback, FallbackPage, Queue, QueueFallback
from cogs.chocolatemilk.selling import sellable
from cogs.kit.controls import Control
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.place import Place
from cogs.kit.screens import Button, Choice, Screen, menus
from cogs.kit.shared_controls import ShowOrders
from engines.chocolatemilk import turn
from engines.chocolatemilk.moves import Buy, BuyCrate, Move, Pass, Sell
from engines.chocolatemilk.orders import FALLBACKS, Orders, Queued, orders_of, queued
from engines.chocolatemilk.selling import matching, proceeds
from engines.chocolatemilk.state import State
from engines.refusals import Stale
from engines.structs import replace
from engines.text import _
from render.chocolatemilk.foresight import effect
from render.chocolatemilk.icons import ICONS
from render.chocolatemilk.wording import drinks, kind, spoken

_MOST_MOVES = 100


def orders_panel(place: Place[State], orders: Orders) -> Screen:
    placeholder = _("Change my next move…") if orders.move else _("Queue my next move…")
    buttons = [
        Button(_("Fallback {number}…", number=number), FallbackPage(number))
        for number in range(1, min(len(orders.queue), FALLBACKS) + 1)
    ]
    return Screen(_text(place, orders), [*menus(placeholder, _choices(place, Queue)), buttons])


def in_words(_place: Place[State], orders: Orders) -> list[str]:
    if not orders.move:
        return [_("No move is queued.")]
    first, *fallbacks = map(_sentence, orders.queue)
    return [first, *(_("Fallback {number}: {order}", number=n, order=order) for n, order in enumerate(fallbacks, 1))]


def fallback_page(place: Place[State], orders: Orders, page: FallbackPage) -> Screen:
    number = _fallback(page.number)
    others = [entry.move for entry in orders.queue[:number]]
    choices = _choices(place, lambda move: QueueFallback(number, move), without=others)
    drop = [Button(_("Remove fallback {number}", number=number), DropFallback(number))] * (number < len(orders.queue))
    rows = menus(_("Choose fallback {number}…", number=number), choices)
    return Screen(_text(place, orders), [*rows, [*drop, Button(_("Back"), ShowOrders())]])


def queue(place: Place[State], orders: Orders, chosen: Queue | QueueFallback) -> Orders:
    """A move that is already queued changes places with the one that it replaces."""
    move, entries = chosen.move, list(orders.queue)
    if move not in turn.moves(replace(place.view, turn=place.seat), place.seat):
        raise Stale(_("That move is no longer possible. Open Plan again, and choose another."))
    if isinstance(chosen, QueueFallback) and not entries:
        raise Stale(_("You have no queued move to fall back from. Open Plan again, and queue one first."))
    number = _fallback(chosen.number) if isinstance(chosen, QueueFallback) else 0
    if number < len(entries):
        entries = [entries[number] if entry.move == move else entry for entry in entries]
    else:
        entries = [entry for entry in entries if entry.move != move]
    return orders_of([*entries[:number], queued(place.view, place.seat, move), *entries[number + 1 :]])


def drop_fallback(_place: Place[State], orders: Orders, chosen: DropFallback) -> Orders:
    dropped = _fallback(chosen.number)
    return orders_of([entry for number, entry in enumerate(orders.queue) if number != dropped])


def _fallback(number: int) -> int:
    if not 1 <= number <= FALLBACKS:
        raise UnknownControl
    return number


def _text(place: Place[State], orders: Orders) -> str:
    rule = _("A move is skipped if its drink goes, its price falls or it becomes much worse.")
    return "\n".join([*(f"• {line}" for line in in_words(place, orders)), f"-# {rule}"])


def _choices(place: Place[State], control: Callable[[Move], Control], without: Sequence[Move] = ()) -> list[Choice]:
    view = replace(place.view, turn=place.seat)
    moves: list[Move] = [Sell(attribute) for attribute in sellable(view)]
    moves += [move for move in turn.moves(view, place.seat) if not isinstance(move, Sell)]
    return [_choice(view, move, control(move)) for move in moves[-_MOST_MOVES:] if move not in without]


def _choice(view: State, move: Move, control: Control) -> Choice:
    if not isinstance(move, Buy | Sell):
        return Choice(_label(view, move), control)
    icon = ICONS[move.drink if isinstance(move, Buy) else move.attribute]
    return Choice(_label(view, move), control, effect(view, move), str(icon))


def _label(view: State, move: Move) -> str:
    match move:
        case Buy(drink=drink, crate=int(crate)):
            return _("Buy the {drink} for crate {number}", drink=spoken(drink), number=crate + 1)
        case Buy(drink=drink):
            return _("Buy the {drink}", drink=spoken(drink))
        case Sell(attribute):
            count, amount = len(matching(view.player, attribute)), proceeds(view, move)
            return _("Sell {stock} × {count} · ¥{amount}", stock=spoken(attribute), count=count, amount=amount)
        case BuyCrate():
            return _("Buy a crate")
        case Pass():
            return _("Pass")


def _sentence(entry: Queued) -> str:
    match entry.move:
        case Buy(drink=drink, crate=int(crate)):
            return _("Buy the {drink} for crate {number}.", drink=spoken(drink), number=crate + 1)
        case Buy(drink=drink):
            return _("Buy the {drink}.", drink=spoken(drink))
        case Sell(attribute, None):
            return _("Sell all my {kind}, at ¥{price} each or more.", kind=kind(attribute), price=entry.price)
        case Sell(attribute, some):
            return _(
                "Sell the {drinks} at the price of {kind}, if it is ¥{price} or more.",
                drinks=drinks(some or ()),
                kind=kind(attribute),
                price=entry.price,
            )
        case BuyCrate():
            return _("Buy a crate.")
        case Pass():
            return _("Pass.")
