"""A position as numbers, for the computer player's network."""

from functools import lru_cache

from engines.chocolatemilk.components import CRATE_SIZE, DRINK_PRICE, DRINKS, FORTUNE, NEIGHBOURS, WITH_ATTRIBUTE
from engines.chocolatemilk.scoring import score
from engines.chocolatemilk.state import Crate, Player, State

_SETS_WATCHED = 2


def features(state: State, seat: int) -> list[float]:
    """As the seat sees it just after its own move: itself, then its strongest rival."""
    scores = [score(player) for player in state.players]
    rival = max((other for other in range(len(scores)) if other != seat), key=scores.__getitem__)
    # Who holds each drink that is not in the supply.
    places: dict[str, int | str] = dict.fromkeys(state.stuck, "stuck")
    for site, drinks in enumerate(state.sites):
        places |= dict.fromkeys(drinks, site)
    for player in state.players:
        for crate in player.crates:
            places |= dict.fromkeys(crate, "held")
    mine, theirs = state.players[seat], state.players[rival]
    lead = scores[seat] - scores[rival]
    return [
        *_standing(state, mine, theirs, places, scores[seat]),
        *_standing(state, theirs, mine, places, scores[rival]),
        max(-2, min(2, lead / 1000)),
        float(lead > 0),
        float(lead < 0),
        float(state.passes == len(scores) - 1),
        len(state.stuck) / 2,
        (len(scores) - 2) / 4,
        float(state.options.machine),
        max(state.prices.values()) / 600,
    ]


@lru_cache(maxsize=4096)
def _sets(crates: tuple[Crate, ...]) -> list[tuple[int, int, str, Crate]]:
    """Each attribute in each crate, the fullest first: its count, the crate's room, and the crate."""
    found = []
    for crate in crates:
        attributes = [attribute for drink in crate for attribute in DRINKS[drink]]
        found += [(attributes.count(name), CRATE_SIZE - len(crate), name, crate) for name in set(attributes)]
    return sorted(found, reverse=True)


def _standing(state: State, player: Player, other: Player, places: dict[str, int | str], total: int) -> list[float]:
    sets, held = _sets(player.crates), dict[str, int]()
    for count, _room, attribute, _crate in sets:
        held[attribute] = held.get(attribute, 0) + count
    main = WITH_ATTRIBUTE[sets[0][2]] if sets else []
    spare = [
        attribute for crate in player.crates for drink in crate if drink not in main for attribute in DRINKS[drink]
    ]
    sale = max((state.prices[attribute] * count for attribute, count in held.items()), default=0)
    spare_sale = max((state.prices[attribute] * spare.count(attribute) for attribute in spare), default=0)
    reach = [drink for site in NEIGHBOURS[player.at] for drink in state.sites[site]]
    numbers = [
        player.yen / 1000,
        float(player.yen >= DRINK_PRICE),
        float(player.yen >= 2 * DRINK_PRICE),
        min(player.yen, 500) / 500,
        total / 2500,
        sale / 1000,
        spare_sale / 500,
        max((state.prices[attribute] for attribute in held), default=0) / 500,
        float(player.yen + sale >= FORTUNE),
        len(spare) / 6,
        len(player.crates) - 1.0,
        float(all(len(crate) == CRATE_SIZE for crate in player.crates)),
        len(reach) / 8,
        max((state.prices[attribute] for drink in reach for attribute in DRINKS[drink]), default=0) / 500,
    ]
    for count, room, attribute, crate in [*sets, *[(0, CRATE_SIZE, "", ())] * _SETS_WATCHED][:_SETS_WATCHED]:
        missing = [places.get(drink) for drink in WITH_ATTRIBUTE.get(attribute, ()) if drink not in crate]
        sites = [place for place in missing if isinstance(place, int)]
        near = sum(site in NEIGHBOURS[player.at] for site in sites)
        numbers += [float(count >= least) for least in (2, 3, 4, 5)]
        numbers += [
            float(near > 0),
            float(near > 0 and room > 0 and player.yen >= DRINK_PRICE) * count / 3,
            len(sites) / 2,
            sum(site in NEIGHBOURS[other.at] for site in sites) / 2,
            float("stuck" in missing),
            missing.count("held") / 2,
            float("held" in missing),
            room / 4,
            state.prices.get(attribute, 0) / 500,
        ]
    return numbers
