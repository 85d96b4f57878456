"""What a throw pays: red cards, then blue, green and purple."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from engines.machikoro.cards import ESTABLISHMENTS, MALL_ICONS, Colour, Establishment
from engines.machikoro.events import Paid
from engines.machikoro.state import State, Town

_ORDER: tuple[Colour, ...] = ("red", "blue", "green", "purple")


def earnings(town: Town, card: Establishment) -> int:
    """What all of the town's copies of the card are due from one payer."""
    each = card.amount
    if card.per_icon:
        each *= sum(n for owned, n in town.cards.items() if ESTABLISHMENTS[owned].icon == card.per_icon)
    if card.icon in MALL_ICONS and "shopping_mall" in town.landmarks:
        each += 1
    return each * town.cards.get(card.id, 0)


def collect(state: State) -> tuple[State, list[Paid]]:
    """Pays all that the final throw pays without anybody choosing."""
    payments = []
    for card, payer, payee in _claims(state):
        if card.id in state.towns[payee].cards and earnings(state.towns[payee], card):
            state, payment = pay(state, card, payer, payee)
            payments.append(payment)
    return state, payments


def pay(state: State, card: Establishment, payer: int | None, payee: int) -> tuple[State, Paid]:
    """A player pays what they can and owes nothing afterwards. The bank always pays in full."""
    paid = due = earnings(state.towns[payee], card)
    if payer is not None:
        paid = min(due, state.towns[payer].coins)
        state = _add_coins(state, payer, -paid)
    return _add_coins(state, payee, paid), Paid(card.id, payer, payee, due, paid)


def activates(state: State, card: str) -> bool:
    """Whether the throw sets off this card in the roller's own town."""
    return card in state.town.cards and sum(state.dice) in ESTABLISHMENTS[card].rolls


def _claims(state: State) -> Iterator[tuple[Establishment, int | None, int]]:
    """Each card, payer and payee that the throw could concern, in the order of payment."""
    roller, opponents = state.turn, state.opponents
    red, blue, green, purple = _cards_on(sum(state.dice))
    yield from ((card, roller, owner) for owner in opponents for card in red)
    yield from ((card, None, owner) for owner in (roller, *reversed(opponents)) for card in blue)
    yield from ((card, None, roller) for card in green)
    yield from ((card, payer, roller) for card in purple if card.effect == "from_each" for payer in opponents)


@cache
def _cards_on(total: int) -> list[list[Establishment]]:
    numbered = [card for card in ESTABLISHMENTS.values() if total in card.rolls]
    return [[card for card in numbered if card.colour == colour] for colour in _ORDER]


def _add_coins(state: State, seat: int, coins: int) -> State:
    town = state.towns[seat]
    return state.with_town(seat, replace(town, coins=town.coins + coins))
