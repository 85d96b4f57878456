"""A game from set-up to winner. Each turn: roll, collect income, build."""

from msgspec.structs import replace

from engines.game import Chance, Refused, Result
from engines.machikoro import building, income, majors
from engines.machikoro.cards import ESTABLISHMENTS, LANDMARKS
from engines.machikoro.events import (
    Event,
    ExtraTurn,
    GoesFirst,
    Kept,
    NothingPaid,
    NotSwapped,
    Passed,
    Rolled,
)
from engines.machikoro.moves import Build, Keep, Move, NoSwap, Pass, Reroll, Roll, Swap, Take
from engines.machikoro.state import NEW_TOWN, Options, State, Step, Town

Outcome = tuple[State, list[Event]]

_WHAT_NOW: dict[Step, str] = {
    "roll": "Your turn starts with the dice: roll first.",
    "reroll": "First keep your throw, or reroll it with your Radio Tower.",
    "take": "First choose the player from whom your TV Station takes coins.",
    "swap": "First swap a card with your Business Center, or pass on the swap.",
    "build": "Your throw is settled. Now build something, or pass.",
}


def set_up(seats: int, _options: Options, chance: Chance) -> Outcome:
    market = {card.id: card.supply for card in ESTABLISHMENTS.values()}
    first = chance.draw(seats) - 1
    return State(towns=(NEW_TOWN,) * seats, market=market, turn=first), [GoesFirst(first)]


def waiting(state: State) -> tuple[int, ...]:
    return () if state.step == "over" else (state.turn,)


def is_complete(town: Town) -> bool:
    return len(town.landmarks) == len(LANDMARKS)


def result(state: State) -> Result | None:
    if state.step != "over":
        return None
    winners = tuple(seat for seat, town in enumerate(state.towns) if is_complete(town))
    return Result(winners, scores=tuple(len(town.landmarks) for town in state.towns))


def dice_choices(town: Town) -> tuple[int, ...]:
    return (1, 2) if "train_station" in town.landmarks else (1,)


def moves(state: State, seat: int) -> list[Move]:
    if seat not in waiting(state):
        return []
    match state.step:
        case "roll":
            return [Roll(dice) for dice in dice_choices(state.town)]
        case "reroll":
            return [Keep(), Reroll()]
        case "take":
            return [Take(target) for target in sorted(state.opponents)]
        case "swap":
            return [*majors.swaps(state), NoSwap()]
        case _:
            return [*(Build(card.id) for card in building.buildable(state)), Pass()]


def apply(state: State, seat: int, move: Move, chance: Chance) -> Outcome:
    if seat not in waiting(state):
        raise Refused("The game is over." if state.step == "over" else "It is not your turn.")
    match state.step, move:
        case "roll", Roll(dice):
            return _roll(state, dice, chance)
        case "reroll", Keep():
            return _settle_throw(state, Kept(seat, state.dice))
        case "reroll", Reroll():
            state = _throw(state, len(state.dice), chance)
            return _settle_throw(state, Rolled(seat, state.dice, reroll=True))
        case "take", Take(target):
            state, paid = majors.take(state, target)
            return _on_to_swap(state), [paid]
        case "swap", Swap() as swap:
            state, swapped = majors.swap(state, swap)
            return replace(state, step="build"), [swapped]
        case "swap", NoSwap():
            return replace(state, step="build"), [NotSwapped(seat)]
        case "build", Build(card):
            return _end_turn(state, *building.build(state, card))
        case "build", Pass():
            return _end_turn(state, state, Passed(seat, could_build=bool(building.buildable(state))))
    raise Refused(_WHAT_NOW[state.step])


def _roll(state: State, dice: int, chance: Chance) -> Outcome:
    if dice not in dice_choices(state.town):
        raise Refused("Two dice need a Train Station. Roll one die." if dice == 2 else "Roll 1 die or 2.")
    state = _throw(state, dice, chance)
    rolled = Rolled(state.turn, state.dice)
    if "radio_tower" in state.town.landmarks:
        return replace(state, step="reroll"), [rolled]
    return _settle_throw(state, rolled)


def _throw(state: State, dice: int, chance: Chance) -> State:
    return replace(state, dice=tuple(chance.draw(6) for _ in range(dice)))


def _settle_throw(state: State, throw: Event) -> Outcome:
    state, payments = income.collect(state)
    state = replace(state, step="take") if income.activates(state, "tv_station") else _on_to_swap(state)
    if not payments and state.step == "build":
        return state, [throw, NothingPaid()]
    return state, [throw, *payments]


def _on_to_swap(state: State) -> State:
    return replace(state, step="swap" if income.activates(state, "business_center") else "build")


def _end_turn(before: State, state: State, event: Event) -> Outcome:
    if is_complete(state.town):
        return replace(state, step="over"), [event]
    double = len(state.dice) == 2 and state.dice[0] == state.dice[1]
    state = replace(state, step="roll", dice=())
    # A park that was built after the throw comes too late for it.
    if double and "amusement_park" in before.town.landmarks:
        return state, [event, ExtraTurn(state.turn)]
    return replace(state, turn=(state.turn + 1) % len(state.towns)), [event]
