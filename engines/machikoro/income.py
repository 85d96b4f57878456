"""The order of income. A throw sets off a queue of cards, which waits wherever one of them asks for a choice."""

from collections.abc import Mapping, Sequence
from functools import cache

from engines.game import Chance
from engines.machikoro.cards import ESTABLISHMENTS, Establishment, Expansions
from engines.machikoro.earnings import earnings
from engines.machikoro.events import Closed, Event, Reopened, TunaThrow
from engines.machikoro.payments import PAYMENTS, Outcome
from engines.machikoro.state import Activation, State, Step
from engines.structs import replace

_ORDER = ("red", "early", "blue", "green", "late", "purple")
"""Early and late are green: Demolition Company and Loan Office, and Moving Company."""

_ASKS: Mapping[str, Step] = {
    "demolish": "demolish",
    "give": "give",
    "from_one": "take",
    "swap": "swap",
    "renovate": "renovate",
}


def collect(state: State, chance: Chance) -> Outcome:
    """Pays the final throw up to its first choice. The step is `build` once there is none left."""
    return _work_through(state, _set_off(state), chance)


def resume(state: State, chance: Chance) -> Outcome:
    """The same, once the choice that it waited for has been made."""
    queue = state.pending
    if queue and queue[0].choices > 1 and _can_choose(state, ESTABLISHMENTS[queue[0].card]):
        return replace(state, pending=(replace(queue[0], choices=queue[0].choices - 1), *queue[1:])), []
    return _work_through(state, queue[1:], chance)


def _set_off(state: State) -> list[Activation]:
    return [
        Activation(card, owner)
        for owners, cards in _stages(state.expansions, state.total, state.turn, len(state.towns))
        for owner in owners
        for card in cards
        if card in state.towns[owner].cards
    ]


@cache
def _stages(expansions: Expansions, total: int, roller: int, seats: int) -> list[tuple[list[int], list[str]]]:
    """For each stage with a card of that number: whose cards act, and which."""
    clockwise = [(roller + steps) % seats for steps in range(seats)]
    owners = {"red": clockwise[:0:-1], "blue": clockwise}
    numbered = [card for card in ESTABLISHMENTS.values() if total in card.rolls and card.is_in(expansions)]
    stages = ((stage, [card.id for card in numbered if (card.stage or card.colour) == stage]) for stage in _ORDER)
    return [(owners.get(stage, [roller]), cards) for stage, cards in stages if cards]


def _work_through(state: State, queue: Sequence[Activation], chance: Chance) -> Outcome:
    """Each card sees the coins, cards and landmarks as they are when it is reached."""
    events: list[Event] = []
    catch = 0
    for place, reached in enumerate(queue):
        card, owner = ESTABLISHMENTS[reached.card], reached.owner
        town = state.towns[owner]
        if closed := town.closed.get(card.id):
            events.append(Reopened(owner, card.id, closed))
        if card.worth == "catch" and not catch and earnings(town, card, catch=1):
            events.append(throw := TunaThrow((chance.draw(6), chance.draw(6))))
            catch = sum(throw.dice)
        if card.effect in PAYMENTS:
            state, paid = PAYMENTS[card.effect](state, card, owner, catch)
            events += paid
        if closed or card.closes:
            state = _turned_over(state, card, owner, events)
        if card.effect in _ASKS and (choices := town.open(card.id)) and _can_choose(state, card):
            pending = (replace(reached, choices=choices), *queue[place + 1 :])
            return replace(state, step=_ASKS[card.effect], pending=pending), events
    return replace(state, step="build", pending=()), events


def _turned_over(state: State, card: Establishment, owner: int, events: list[Event]) -> State:
    """Closed copies reopen instead of acting, and a Winery that has acted closes."""
    town = state.towns[owner]
    if closing := town.open(card.id) * card.closes:
        events.append(Closed(owner, card.id, closing))
    return state.with_town(owner, town.with_closed(card.id, closing))


def _can_choose(state: State, card: Establishment) -> bool:
    return card.effect != "demolish" or bool(state.town.landmarks)
