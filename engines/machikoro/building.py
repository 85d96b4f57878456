"""Building one establishment or one landmark."""

from collections.abc import Iterator

from engines.machikoro import market
from engines.machikoro.cards import CARDS, LANDMARKS, Card, Landmark
from engines.machikoro.events import Built, Event
from engines.machikoro.state import State, Town
from engines.refusals import Illegal, Refused
from engines.structs import replace
from engines.text import lazy


def obstacle(state: State, card: Card) -> Refused | None:
    """Why the player on turn cannot build the card, if they cannot."""
    town = state.town
    if card.expansion and not state.harbor:
        return Illegal(lazy("{card} belongs to the Harbor expansion, which this game is without.", card=card.title))
    if isinstance(card, Landmark):
        if card.id in town.landmarks:
            return Illegal(lazy("You have already built your {card}.", card=card.title))
    elif card.colour == "purple" and card.id in town.cards:
        return Illegal(
            lazy("You already have a {card}, and a town holds only one of each purple card.", card=card.title)
        )
    elif not state.market.get(card.id):
        if state.deck is None:
            return Illegal(lazy("{card} is sold out.", card=card.title))
        return Illegal(lazy("{card} is not in the market.", card=card.title))
    if card.cost > town.coins:
        return Illegal(
            lazy("{card} costs {cost}; you have {coins}.", card=card.title, cost=card.cost, coins=town.coins)
        )
    return None


def buildable(state: State) -> list[Card]:
    return list(_buildable(state))


def can_build(state: State) -> bool:
    return any(_buildable(state)) if state.town.coins else False


def _buildable(state: State) -> Iterator[Card]:
    """It sifts out most cards first, since that is quicker than giving each its refusal."""
    coins, piles = state.town.coins, state.market
    on_sale = (card for card in CARDS.values() if card.cost <= coins and (piles.get(card.id) or card.id in LANDMARKS))
    return (card for card in on_sale if not obstacle(state, card))


def with_built(town: Town, card: Card) -> Town:
    town = replace(town, coins=town.coins - card.cost)
    if isinstance(card, Landmark):
        return replace(town, landmarks=(*town.landmarks, card.id))
    return town.with_card(card.id, 1)


def build(state: State, card_id: str) -> tuple[State, list[Event]]:
    if card_id not in CARDS:
        raise Illegal(lazy("There is no such card. Build something from the market, or pass."))
    card = CARDS[card_id]
    if refusal := obstacle(state, card):
        raise refusal.followed_by(lazy("Build something else, or pass."))
    state = state.with_town(state.turn, with_built(state.town, card))
    state, dealt = (state, []) if isinstance(card, Landmark) else market.take_from(state, card.id)
    return state, [Built(state.turn, card.id, card.cost), *dealt]
