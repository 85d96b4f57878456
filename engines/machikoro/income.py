"""What a throw pays: red cards, then blue, green and purple."""

from functools import cache

from engines.game import Chance
from engines.machikoro.cards import ESTABLISHMENTS, MALL_ICONS, Colour, Establishment
from engines.machikoro.events import Event, Paid, TunaThrow
from engines.machikoro.state import State, Town
from engines.structs import replace

_ORDER: tuple[Colour, ...] = ("red", "blue", "green", "purple")


def earnings(town: Town, card: Establishment, payer: Town | None = None, catch: int = 0) -> int:
    """What all of the town's copies of the card are due from one payer. `catch` is the Tuna Boats' throw."""
    if card.needs_harbor and "harbor" not in town.landmarks:
        return 0
    each = card.amount + (card.icon in MALL_ICONS and "shopping_mall" in town.landmarks)
    if card.per_icon:
        each *= _with_icons(town, card.per_icon)
    elif card.per_card:
        each *= town.cards.get(card.per_card, 0)
    elif card.effect == "tuna":
        each = catch
    elif payer and card.effect == "publisher":
        each *= _with_icons(payer, *MALL_ICONS)
    elif payer and card.effect == "tax":
        each = payer.coins // 2 if payer.coins >= card.threshold else 0
    return each * town.cards.get(card.id, 0)


def _with_icons(town: Town, *icons: str) -> int:
    return sum(copies for card, copies in town.cards.items() if ESTABLISHMENTS[card].icon in icons)


def collect(state: State, chance: Chance) -> tuple[State, list[Event]]:
    """Pays all that the final throw pays without anybody choosing."""
    events: list[Event] = []
    catch = 0
    for card, payer, payee in _claims(state):
        town = state.towns[payee]
        if card.effect == "tuna" and not catch and earnings(town, card, catch=1):
            throw = TunaThrow((chance.draw(6), chance.draw(6)))
            catch = sum(throw.dice)
            events.append(throw)
        if due := earnings(town, card, None if payer is None else state.towns[payer], catch):
            state, payment = pay(state, card.id, payer, payee, due)
            events.append(payment)
    return state, events


def pay(state: State, card: str, payer: int | None, payee: int, due: int) -> tuple[State, Paid]:
    """A player pays what they can and owes nothing afterwards. The bank always pays in full."""
    paid = due
    if payer is not None:
        paid = min(due, state.towns[payer].coins)
        state = _add_coins(state, payer, -paid)
    return _add_coins(state, payee, paid), Paid(card, payer, payee, due, paid)


def activates(state: State, card: str) -> bool:
    """Whether the throw sets off this card in the roller's own town."""
    return card in state.town.cards and state.total in ESTABLISHMENTS[card].rolls


def _claims(state: State) -> list[tuple[Establishment, int | None, int]]:
    """Each card that the throw sets off, with its payer and its owner, in the order of payment."""
    roller, opponents, towns = state.turn, state.opponents, state.towns
    red, blue, green, purple = _cards_on(state.total)
    claims: list[tuple[Establishment, int | None, int]] = []
    if red:
        claims += [(card, roller, owner) for owner in opponents for card in red if card.id in towns[owner].cards]
    if blue:
        owners = (roller, *reversed(opponents))
        claims += [(card, None, owner) for owner in owners for card in blue if card.id in towns[owner].cards]
    for card in green + purple:
        if card.id in towns[roller].cards and card.effect not in ("from_one", "swap"):
            claims += [(card, None, roller)] if card.effect == "bank" else [(card, p, roller) for p in opponents]
    return claims


@cache
def _cards_on(total: int) -> list[list[Establishment]]:
    numbered = [card for card in ESTABLISHMENTS.values() if total in card.rolls]
    return [[card for card in numbered if card.colour == colour] for colour in _ORDER]


def _add_coins(state: State, seat: int, coins: int) -> State:
    town = state.towns[seat]
    return state.with_town(seat, replace(town, coins=town.coins + coins))
