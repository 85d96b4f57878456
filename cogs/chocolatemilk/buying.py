"""Choosing a drink, and a crate for it."""

from cogs.chocolatemilk.controls import PickDrink
from cogs.kit.place import Place
from cogs.kit.screens import Choice, Screen, menus
from engines.chocolatemilk import buying
from engines.chocolatemilk.components import SITES
from engines.chocolatemilk.moves import Buy
from engines.chocolatemilk.selling import resale
from engines.chocolatemilk.state import State
from engines.chocolatemilk.turn import check_is_on_turn
from engines.refusals import Illegal
from engines.text import _, sentence_case
from render.chocolatemilk.foresight import effect, score_after
from render.chocolatemilk.icons import ICONS, pictured
from render.chocolatemilk.wording import drinks, site_name, spoken


def in_reach(view: State) -> list[str]:
    return list(dict.fromkeys(purchase.drink for purchase in buying.purchases(view)))


def drink_label(view: State, drink: str) -> str:
    return _("{drink} · resale ¥{price}", drink=sentence_case(spoken(drink)), price=resale(view, drink))


def shelf(place: Place[State]) -> list[Choice]:
    """The best for the score first, and of those the best to sell."""
    view = place.view
    scores = {move: score_after(view, move) for move in buying.purchases(view)}
    best = {move.drink: move for move in sorted(scores, key=scores.__getitem__)}
    ranked = sorted(in_reach(view), key=lambda drink: (-scores[best[drink]], -resale(view, drink)))
    return [
        Choice(
            drink_label(view, drink),
            PickDrink(place.seat, place.decision, drink),
            f"{sentence_case(site_name(best[drink].site))} · {effect(view, best[drink])}",
            str(ICONS[drink]),
        )
        for drink in ranked
    ]


def pick(place: Place[State], picked: PickDrink) -> Buy | Screen:
    return buy(place, picked.drink, None)


def buy(place: Place[State], drink: str, crate: int | None) -> Buy | Screen:
    """Asks for a crate only where the choice makes a difference."""
    view = place.view
    check_is_on_turn(view, place.seat)
    site = next((site for site in SITES if drink in view.sites[site]), None)
    if site is None:
        within = _("In your reach: {drinks}.", drinks=drinks(in_reach(view))) if in_reach(view) else None
        raise Illegal(_("That drink is not on any site."), within)
    buying.check(view, Buy(site, drink, crate))
    crates = buying.crate_choices(view.player)
    if crate is not None or len(crates) == 1:
        return Buy(site, drink, crate)
    choices = [
        Choice(
            _("Crate {number}: {drinks}", number=number + 1, drinks=drinks(view.player.crates[number])),
            place.makes(Buy(site, drink, number)),
            effect(view, Buy(site, drink, number)),
        )
        for number in crates
    ]
    return Screen(_("Which crate takes the {drink}?", drink=pictured([drink])), menus(_("Choose a crate…"), choices))
