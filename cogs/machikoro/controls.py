"""The controls under the board, and the Business Center's panel."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.custom_ids import UnknownControl, number, written
from cogs.place import Place, panel
from cogs.screens import ROW_LIMIT, Button, Choice, Menu, Row, Screen, chunks
from engines.game import Refused
from engines.machikoro import building, majors
from engines.machikoro.cards import CARDS, Landmark
from engines.machikoro.moves import Build, Harbor, Keep, NoSwap, Pass, Reroll, Roll, Swap, Take
from engines.machikoro.state import State
from engines.machikoro.turn import dice_choices
from render.machikoro.wording import effect, mark
from render.words import counted


def controls(waited: Sequence[Place[State]]) -> list[Row]:
    [place] = waited
    view = place.view
    match view.step:
        case "roll":
            choices = dice_choices(view.town)
            labels = ["Roll"] if len(choices) == 1 else [f"Roll {counted(n, 'die', 'dice')}" for n in choices]
            rolls = zip(labels, choices, strict=True)
            return [[place.button(label, Roll(dice), ButtonStyle.primary, "🎲") for label, dice in rolls]]
        case "reroll":
            keep = place.button(f"Keep {sum(view.dice)}", Keep(), ButtonStyle.primary)
            return [[keep, place.button("Reroll", Reroll(), emoji="🎲")]]
        case "harbor":
            add = place.button(f"Add 2 for {view.total + 2}", Harbor(add=True), ButtonStyle.primary, "⚓")
            return [[place.button(f"Stay on {view.total}", Harbor(add=False)), add]]
        case "take":
            return [[place.button(takings(place, seat), Take(seat)) for seat in sorted(view.opponents)]]
        case "swap":
            swap = Button("Swap…", panel("swap"), ButtonStyle.primary, "🔁")
            return [[swap, place.button("No swap", NoSwap())]]
        case _:
            return _building(place)


def takings(place: Place[State], target: int) -> str:
    return f"Take {min(majors.TV_STATION.amount, place.view.towns[target].coins)} from {place.labels[target]}"


def priced(card: str) -> str:
    return f"{CARDS[card].name} · {counted(CARDS[card].cost, 'coin')}"


def _building(place: Place[State]) -> list[Row]:
    cards = building.buildable(place.view)
    landmarks = [
        place.button(priced(card.id), Build(card.id), ButtonStyle.success, mark(card))
        for card in cards
        if isinstance(card, Landmark)
    ]
    piles = [
        card_choice(card.id, priced(card.id), written(Build(card.id)))
        for card in cards
        if not isinstance(card, Landmark)
    ]
    market = place.menus(f"Build with your {counted(place.view.town.coins, 'coin')}…", piles)
    return [*market, *chunks([*landmarks, place.button("Pass", Pass())], ROW_LIMIT)]


def swap_panel(place: Place[State], target: str | None = None, take: str | None = None) -> Screen:
    """Asks with whom, then what to take, then what to give. The last answer is the move."""
    view = place.view
    if view.step != "swap" or view.turn != place.seat:
        raise Refused("You have no swap to make now. A Business Center offers one when you roll a 6.")
    swaps = majors.swaps(view)
    partners = sorted({swap.target for swap in swaps})
    if target is None and len(partners) != 1:
        buttons = [Button(place.labels[seat], panel("swap", seat)) for seat in partners]
        return Screen("Swap a card with whom?", [buttons])
    seat = partners[0] if target is None else number(target)
    swaps = [swap for swap in swaps if swap.target == seat and take in (None, swap.take)]
    if not swaps:
        raise UnknownControl
    back = [Button("Start again", panel("swap"))] if take or len(partners) > 1 else []
    if take is None:
        theirs = [card_choice(card, CARDS[card].name, card) for card in dict.fromkeys(swap.take for swap in swaps)]
        menu = Menu("Take…", panel("swap", seat), theirs)
        return Screen(f"Which card do you take from {place.names[seat]}?", [menu, back])
    [menu] = place.menus("Give…", (_gift(view, swap) for swap in swaps))
    return Screen(f"Which card do you give {place.names[seat]} for their {CARDS[take].name}?", [menu, back])


def _gift(view: State, swap: Swap) -> Choice:
    return card_choice(swap.give, f"{CARDS[swap.give].name} (you have {view.town.cards[swap.give]})", written(swap))


def card_choice(card: str, label: str, value: str) -> Choice:
    return Choice(label, value, effect(CARDS[card]), mark(CARDS[card]))
