"""Machi Koro's standing orders, set by taps."""

from itertools import groupby

from cogs.kit.custom_ids import UnknownControl
from cogs.kit.orders import OrderLabels, labels_of, orders_menu
from cogs.kit.place import Place
from cogs.kit.screens import MENU_LIMIT, Choice, Screen, menus
from cogs.machikoro.cards import build_choices
from cogs.machikoro.controls import Edit, EditQueue, Queue, Unqueue
from engines.machikoro.cards import CARDS
from engines.machikoro.orders import LONGEST_QUEUE, Orders, relevant
from engines.machikoro.queueing import why_not_queue
from engines.machikoro.state import State
from engines.refusals import Illegal, Stale
from engines.structs import replace
from engines.text import _, pgettext
from render.machikoro.wording import card_name


def orders_panel(place: Place[State], orders: Orders) -> Screen:
    view, habits = place.view, _habits(place.view)
    on_sale = (*view.landmarks, *map(CARDS.__getitem__, view.market))
    cards = [card.id for card in on_sale if not why_not_queue(view, place.seat, orders.queue, card)]
    cards *= len(orders.queue) < LONGEST_QUEUE
    given = {field for field, _value in habits if getattr(orders, field) != getattr(Orders(), field)}
    shown = {"saves_up", "dice", *given, *relevant(view, place.seat, orders.queue)}
    lines = [
        "• " + (_("Queue: {builds}", builds=_builds(orders)) if orders.queue else _("Queue: empty, so I am asked")),
        *labels_of(orders, {order: label for order, label in habits.items() if order[0] in shown}),
    ]
    rows = [
        *menus(_("Add a build to my queue…"), build_choices(place, {card: Queue(card) for card in cards})),
        *menus(_("Remove or reorder a build…"), _edits(orders.queue)),
        orders_menu(_("Rolling and choosing…"), orders, habits),
    ]
    return Screen("\n".join(lines), [*rows, []])


def in_words(place: Place[State], orders: Orders) -> list[str]:
    habits, shown = _habits(place.view), {"dice", *relevant(place.view, place.seat, orders.queue)}

    def told(*fields: str) -> str:
        return " · ".join(habits[field, getattr(orders, field)] for field in fields if field in shown)

    if not orders.queue:
        builds = _("Ask me what to build")
    elif orders.saves_up:
        builds = _("Build {builds}, saving up where needed", builds=_builds(orders))
    else:
        builds = _("Build {builds}, and ask me when I am short", builds=_builds(orders))
    choices = told("take_from_richest", "swap", "companies", "invests")
    lines = (builds, told("finishes"), told("dice", "reroll"), choices)
    return [line for line in lines if line]


def queue(place: Place[State], orders: Orders, chosen: Queue) -> Orders:
    if chosen.card not in CARDS:
        raise UnknownControl
    if len(orders.queue) >= LONGEST_QUEUE:
        raise Illegal(_("A queue holds {most} builds. Remove one first.", most=LONGEST_QUEUE))
    if refusal := why_not_queue(place.view, place.seat, orders.queue, CARDS[chosen.card]):
        raise refusal
    return replace(orders, queue=(*orders.queue, chosen.card))


def edit_queue(_place: Place[State], orders: Orders, chosen: EditQueue) -> Orders:
    edit = chosen.edit
    # The queue may have moved on since the menu was shown, and then the card is nearer the front.
    numbers = [number for number, card in enumerate(orders.queue) if card == edit.card]
    if not numbers:
        raise Stale(_("That build is no longer in your queue."))
    number = min(numbers, key=lambda number: abs(number - edit.number))
    rest = (*orders.queue[:number], *orders.queue[number + 1 :])
    return replace(orders, queue=(edit.card, *rest) if edit.do == "first" else rest)


def unqueue(_place: Place[State], orders: Orders, _control: Unqueue) -> Orders:
    return replace(orders, queue=orders.queue[:-1])


def _builds(orders: Orders) -> str:
    runs = [(card_name(card), len(list(run))) for card, run in groupby(orders.queue)]
    told = [name if copies == 1 else _("{copies} × {card}", copies=copies, card=name) for name, copies in runs]
    return pgettext("between the builds of a queue", ", then ").join(told)


def _edits(builds: tuple[str, ...]) -> list[Choice]:
    """Where one menu cannot hold them all, the builds nearest the front cannot be moved."""

    def choice(label: str, edit: Edit, emoji: str) -> Choice:
        return Choice(label, EditQueue(edit), _("Number {number} in the queue", number=edit.number + 1), emoji)

    entries = list(enumerate(builds))
    movable = entries[1:][len(builds) - MENU_LIMIT :]
    return [
        *(choice(_("Remove {card}", card=card_name(card)), Edit("remove", n, card), "❌") for n, card in entries),
        *(choice(_("Build {card} first", card=card_name(card)), Edit("first", n, card), "⏫") for n, card in movable),
    ]


def _habits(view: State) -> OrderLabels:
    return {
        ("saves_up", True): _("Save up for the next build in my queue"),
        ("saves_up", False): _("Ask me when I cannot afford it"),
        ("finishes", False): _("Keep to my queue, even when I could win"),
        ("finishes", True): _("Build my last landmark as soon as I can afford it"),
        ("dice", 0): _("I roll myself"),
        ("dice", "best"): _("Roll for me, with two dice when they pay more"),
        ("dice", 1): _("Roll one die for me"),
        ("dice", 2): _("Roll two dice for me, once I may"),
        **(_rerolls_and_harbor() if view.harbor else _rerolls()),
        ("take_from_richest", False): _("Ask me whom my TV Station takes from"),
        ("take_from_richest", True): _("Take from the richest with my TV Station"),
        ("swap", "ask"): _("Ask me what my Business Center swaps"),
        ("swap", "best"): _("Swap with my Business Center when that pays"),
        ("swap", "never"): _("Never swap with my Business Center"),
        **(_of_millionaires_row() if "millionaire" in view.expansions else {}),
    }


def _of_millionaires_row() -> OrderLabels:
    return {
        ("companies", False): _("Ask me what to demolish, give or renovate"),
        ("companies", True): _("Demolish, give and renovate for me"),
        ("invests", "ask"): _("Ask me about my Tech Startup"),
        ("invests", "best"): _("Invest in my Tech Startup while that pays"),
        ("invests", "always"): _("Invest in my Tech Startup every turn"),
        ("invests", "never"): _("Never invest in my Tech Startup"),
    }


def _rerolls() -> OrderLabels:
    return {
        ("reroll", "ask"): _("Ask me about rerolls"),
        ("reroll", "never"): _("Never reroll"),
        ("reroll", "nothing"): _("Reroll when a throw pays me nothing"),
        ("reroll", "poor"): _("Reroll when a throw pays below my average"),
    }


def _rerolls_and_harbor() -> OrderLabels:
    return {
        ("reroll", "ask"): _("Ask me about rerolls and the Harbor"),
        ("reroll", "never"): _("Never reroll, and use my Harbor when it pays"),
        ("reroll", "nothing"): _("Reroll when a throw pays me nothing, and use my Harbor when it pays"),
        ("reroll", "poor"): _("Reroll when a throw pays below my average, and use my Harbor when it pays"),
    }
