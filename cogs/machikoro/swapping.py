"""The Business Center's private panel."""

from cogs.kit.custom_ids import UnknownControl
from cogs.kit.place import Place
from cogs.kit.screens import Button, Choice, Menu, Screen
from cogs.machikoro.cards import card_choice
from cogs.machikoro.controls import SwapPanel
from engines.machikoro import majors
from engines.machikoro.moves import Swap
from engines.machikoro.state import State
from engines.refusals import Illegal
from engines.text import _
from render.machikoro.wording import card_name


def swap_panel(place: Place[State], chosen: SwapPanel) -> Screen:
    """Asks with whom, then what to take, then what to give. The last answer is the move."""
    view = place.view
    if view.step != "swap" or view.turn != place.seat:
        raise Illegal(_("You have no swap to make now. A Business Center offers one when you roll a 6."))
    swaps = majors.swaps(view)
    partners = sorted({swap.target for swap in swaps})
    if chosen.target is None and len(partners) != 1:
        return Screen(_("Swap a card with whom?"), [[Button(place.labels[seat], SwapPanel(seat)) for seat in partners]])
    seat = partners[0] if chosen.target is None else chosen.target
    swaps = [swap for swap in swaps if swap.target == seat and chosen.take in (None, swap.take)]
    if not swaps:
        raise UnknownControl
    name, back = place.names[seat], [Button(_("Start again"), SwapPanel())] if chosen.take or len(partners) > 1 else []
    if chosen.take is None:
        cards = dict.fromkeys(swap.take for swap in swaps)
        menu = Menu(_("Take…"), [card_choice(card, card_name(card), SwapPanel(seat, card)) for card in cards])
        return Screen(_("Which card do you take from {name}?", name=name), [menu, back])
    question = _("Which card do you give {name} for their {card}?", name=name, card=card_name(chosen.take))
    return Screen(question, [Menu(_("Give…"), [_gift(place, swap) for swap in swaps]), back])


def _gift(place: Place[State], swap: Swap) -> Choice:
    label = _("{card} (you have {copies})", card=card_name(swap.give), copies=place.view.town.cards[swap.give])
    return card_choice(swap.give, label, place.makes(swap))
