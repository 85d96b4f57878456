"""The two purple cards that ask their owner to choose: TV Station and Business Center."""

from engines.machikoro import income
from engines.machikoro.cards import CARDS, ESTABLISHMENTS
from engines.machikoro.events import Paid, Swapped
from engines.machikoro.moves import Swap
from engines.machikoro.state import State, Town
from engines.refusals import Illegal
from engines.text import lazy

TV_STATION = ESTABLISHMENTS["tv_station"]


def take(state: State, target: int) -> tuple[State, Paid]:
    _check_opponent(state, target)
    return income.pay(state, TV_STATION.id, target, state.turn, TV_STATION.amount)


def takings(state: State, target: int) -> int:
    return take(state, target)[1].paid


def swappable(town: Town) -> list[str]:
    return [card for card in town.cards if _can_change_hands(card)]


def swaps(state: State) -> list[Swap]:
    return [
        Swap(target, mine, theirs)
        for target in sorted(state.opponents)
        for theirs in swappable(state.towns[target])
        for mine in swappable(state.town)
        if mine != theirs
    ]


def swap(state: State, move: Swap) -> tuple[State, Swapped]:
    _check_opponent(state, move.target)
    mine, theirs = state.town, state.towns[move.target]
    if not (_can_change_hands(move.give) and _can_change_hands(move.take)):
        raise Illegal(lazy("Only red, blue and green establishments can be swapped."))
    if move.give == move.take:
        raise Illegal(lazy("Choose two different cards, or pass on the swap."))
    if move.give not in mine.cards:
        raise Illegal(
            lazy("You have no {card} to give. Choose a card from your own town.", card=CARDS[move.give].title)
        )
    if move.take not in theirs.cards:
        raise Illegal(lazy("That player has no {card}. Choose a card from their town.", card=CARDS[move.take].title))
    state = state.with_town(state.turn, mine.with_card(move.give, -1).with_card(move.take, 1))
    state = state.with_town(move.target, theirs.with_card(move.take, -1).with_card(move.give, 1))
    return state, Swapped(state.turn, move.target, move.give, move.take)


def _can_change_hands(card: str) -> bool:
    return card in ESTABLISHMENTS and ESTABLISHMENTS[card].colour != "purple"


def _check_opponent(state: State, target: int) -> None:
    if target not in state.opponents:
        raise Illegal(lazy("Choose one of the other players."))
