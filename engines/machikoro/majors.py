"""The base game's two cards that ask their owner to choose: TV Station and Business Center."""

from engines.machikoro.cards import CARDS, ESTABLISHMENTS, is_ordinary
from engines.machikoro.events import Paid, Swapped
from engines.machikoro.moves import Swap
from engines.machikoro.payments import pay
from engines.machikoro.state import Copy, State
from engines.refusals import Illegal
from engines.text import Phrase, lazy

TV_STATION = ESTABLISHMENTS["tv_station"]

_LACKING = {
    (True, None): Phrase("You have no {card} to give. Choose a card from your own town."),
    (True, False): Phrase("You have no open {card}. Give a closed one, or another card."),
    (True, True): Phrase("You have no closed {card}. Give an open one, or another card."),
    (False, None): Phrase("That player has no {card}. Choose a card from their town."),
    (False, False): Phrase("That player has no open {card}. Take a closed one, or another card."),
    (False, True): Phrase("That player has no closed {card}. Take an open one, or another card."),
}
"""By whether the town is the roller's, and whether a closed copy was asked for; None where it has neither kind."""


def take(state: State, target: int) -> tuple[State, Paid]:
    check_opponent(state, target)
    return pay(state, TV_STATION.id, target, state.turn, TV_STATION.amount)


def takings(state: State, target: int) -> int:
    return take(state, target)[1].paid


def swaps(state: State) -> list[Swap]:
    own = state.town.movable
    return [
        Swap(target, mine.card, theirs.card, mine.closed, theirs.closed)
        for target in sorted(state.opponents)
        for theirs in state.towns[target].movable
        for mine in own
        if mine != theirs
    ]


def swap(state: State, move: Swap) -> tuple[State, Swapped]:
    check_opponent(state, move.target)
    if not (is_ordinary(move.give) and is_ordinary(move.take)):
        raise Illegal(lazy("Only red, blue and green establishments can be swapped."))
    if move.given == move.taken:
        raise Illegal(lazy("Choose two different cards, or pass on the swap."))
    check_owned(state, state.turn, move.given)
    check_owned(state, move.target, move.taken)
    state = handed_over(state, state.turn, move.target, move.given)
    state = handed_over(state, move.target, state.turn, move.taken)
    return state, Swapped(state.turn, move.target, move.give, move.take, move.give_closed, move.take_closed)


def handed_over(state: State, giver: int, taker: int, copy: Copy) -> State:
    """It stays open or closed."""
    state = state.with_town(giver, state.towns[giver].with_card(copy.card, -1, copy.closed))
    return state.with_town(taker, state.towns[taker].with_card(copy.card, 1, copy.closed))


def check_owned(state: State, seat: int, copy: Copy) -> None:
    if not (town := state.towns[seat]).count(copy):
        lacking = _LACKING[seat == state.turn, copy.closed if copy.card in town.cards else None]
        raise Illegal(lacking.lazy(card=CARDS[copy.card].title))


def check_opponent(state: State, target: int) -> None:
    if target not in state.opponents:
        raise Illegal(lazy("Choose one of the other players."))
