"""Machi Koro's standing orders, set by taps."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.custom_ids import UnknownControl
from cogs.machikoro.controls import card_choice, priced
from cogs.place import Place
from cogs.planning import order, settings_menu
from cogs.screens import Button, Screen, menus
from engines.game import Refused
from engines.machikoro.cards import CARDS, landmarks
from engines.machikoro.orders import LONGEST_QUEUE, Orders
from engines.machikoro.state import State

_SETTINGS = {
    ("dice", 0): "I roll myself",
    ("dice", 1): "Roll one die for me",
    ("dice", 2): "Roll two dice for me, once I may",
    ("reroll", "ask"): "Ask me about rerolls",
    ("reroll", "never"): "Never reroll",
    ("reroll", "nothing"): "Reroll when a throw pays me nothing",
    ("reroll", "poor"): "Reroll when a throw pays below my average",
    ("take_from_richest", False): "Ask me whom my TV Station takes from",
    ("take_from_richest", True): "Take from the richest",
    ("saves_up", True): "Save up for the next build in my queue",
    ("saves_up", False): "Ask me when I cannot afford it",
}
_WITH_HARBOR = {("reroll", "ask"): "Ask me about rerolls and the Harbor"}


def plan(place: Place[State], orders: Orders, _page: Sequence[str]) -> Screen:
    view, built = place.view, (*place.view.towns[place.seat].landmarks, *orders.queue)
    cards = [card.id for card in landmarks(view.harbor) if card.id not in built]
    cards += [card for card, left in view.market.items() if left]
    settings = _SETTINGS | _WITH_HARBOR if view.harbor else _SETTINGS
    lines = [f"• {label}" for (field, value), label in settings.items() if getattr(orders, field) == value]
    lines.append(f"• Queue: {', then '.join(CARDS[card].name for card in orders.queue) or 'empty, so I am asked'}")
    rows = [
        settings_menu("Rolling and choosing…", orders, settings),
        *menus("Add a build to my queue…", order("queue"), (card_choice(card, priced(card), card) for card in cards)),
    ]
    return Screen("\n".join(lines), [*rows, [Button("Remove the last build", order("unqueue"))] * bool(orders.queue)])


def queue(_place: Place[State], orders: Orders, card: str) -> Orders:
    if card not in CARDS:
        raise UnknownControl
    if len(orders.queue) >= LONGEST_QUEUE:
        raise Refused(f"A queue holds {LONGEST_QUEUE} builds. Remove one first.")
    return replace(orders, queue=(*orders.queue, card))


def unqueue(_place: Place[State], orders: Orders) -> Orders:
    return replace(orders, queue=orders.queue[:-1])
