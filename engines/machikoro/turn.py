"""A game from set-up to winner. Each turn: roll, collect income, build."""

from engines.game import Chance, Result
from engines.machikoro import building, income, majors, market
from engines.machikoro.cards import AIRPORT_PAYS, HARBOR_ADDS, HARBOR_FROM, landmarks
from engines.machikoro.events import (
    Event,
    ExtraTurn,
    GoesFirst,
    Harbored,
    Kept,
    NothingPaid,
    NotSwapped,
    Passed,
    Rolled,
)
from engines.machikoro.moves import Build, Harbor, Keep, Move, NoSwap, Pass, Reroll, Roll, Swap, Take
from engines.machikoro.state import NEW_TOWN, Options, State, Step, Town
from engines.refusals import Illegal
from engines.structs import replace
from engines.text import Text, lazy

Outcome = tuple[State, list[Event]]

_STEP_OF: dict[type[Move], Step] = {
    Roll: "roll", Keep: "reroll", Reroll: "reroll", Harbor: "harbor", Take: "take",
    Swap: "swap", NoSwap: "swap", Build: "build", Pass: "build",
}  # fmt: skip
_WHAT_NOW: dict[Step, Text] = {
    "roll": lazy("Your turn starts with the dice: roll first."),
    "reroll": lazy("First keep your throw, or reroll it with your Radio Tower."),
    "harbor": lazy("First choose whether your Harbor adds 2 to the throw."),
    "take": lazy("First choose the player from whom your TV Station takes coins."),
    "swap": lazy("First swap a card with your Business Center, or pass on the swap."),
    "build": lazy("Your throw is settled. Now build something, or pass."),
}


def set_up(seats: int, options: Options, chance: Chance) -> Outcome:
    state = State(towns=(NEW_TOWN,) * seats, market={}, turn=chance.draw(seats) - 1, harbor=options.harbor)
    state, dealt = market.lay_out(state, options, chance)
    return state, [GoesFirst(state.turn), *dealt]


def waiting(state: State) -> tuple[int, ...]:
    return () if state.step == "over" else (state.turn,)


def is_complete(state: State, town: Town) -> bool:
    return len(town.landmarks) == len(landmarks(state.harbor))


def result(state: State) -> Result | None:
    if state.step != "over":
        return None
    winners = tuple(seat for seat, town in enumerate(state.towns) if is_complete(state, town))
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
        case "harbor":
            return [Harbor(add=False), Harbor(add=True)]
        case "take":
            return [Take(target) for target in sorted(state.opponents)]
        case "swap":
            return [*majors.swaps(state), NoSwap()]
        case _:
            return [*(Build(card.id) for card in building.buildable(state)), Pass()]


def apply(state: State, seat: int, move: Move, chance: Chance) -> Outcome:
    if seat != state.turn or state.step == "over":
        raise Illegal(lazy("The game is over.") if state.step == "over" else lazy("It is not your turn."))
    if _STEP_OF[type(move)] != state.step:
        raise Illegal(_WHAT_NOW[state.step])
    match move:
        case Roll(dice):
            return _roll(state, dice, chance)
        case Build(card):
            return _end_turn(state, *building.build(state, card))
        case Pass():
            return _end_turn(state, *_pass(state))
        case Keep():
            return _final_throw(state, Kept(seat, state.dice), chance)
        case Reroll():
            state = _throw(state, len(state.dice), chance)
            return _final_throw(state, Rolled(seat, state.dice, reroll=True), chance)
        case Harbor(add):
            state = replace(state, total=state.total + HARBOR_ADDS * add)
            return _pay_out(state, Harbored(seat, add, state.total), chance)
        case Take(target):
            state, paid = majors.take(state, target)
            return _on_to_swap(state, [paid])
        case _:
            state, swapped = majors.swap(state, move) if isinstance(move, Swap) else (state, NotSwapped(seat))
            return _on_to_build(state, [swapped])


def _roll(state: State, dice: int, chance: Chance) -> Outcome:
    if dice not in dice_choices(state.town):
        raise Illegal(lazy("Two dice need a Train Station. Roll one die.") if dice == 2 else lazy("Roll 1 die or 2."))
    state = _throw(state, dice, chance)
    rolled = Rolled(state.turn, state.dice)
    if "radio_tower" in state.town.landmarks:
        return replace(state, step="reroll"), [rolled]
    return _final_throw(state, rolled, chance)


def _throw(state: State, dice: int, chance: Chance) -> State:
    faces = (chance.draw(6),) if dice == 1 else (chance.draw(6), chance.draw(6))
    return replace(state, dice=faces, total=sum(faces))


def _final_throw(state: State, throw: Event, chance: Chance) -> Outcome:
    if state.total >= HARBOR_FROM and "harbor" in state.town.landmarks:
        return replace(state, step="harbor"), [throw]
    return _pay_out(state, throw, chance)


def _pay_out(state: State, throw: Event, chance: Chance) -> Outcome:
    state, payments = income.collect(state, chance)
    if income.activates(state, "tv_station"):
        return replace(state, step="take"), [throw, *payments]
    is_idle = not payments and not income.activates(state, "business_center")
    return _on_to_swap(state, [throw, NothingPaid()] if is_idle else [throw, *payments])


def _on_to_swap(state: State, events: list[Event]) -> Outcome:
    if income.activates(state, "business_center"):
        return replace(state, step="swap"), events
    return _on_to_build(state, events)


def _on_to_build(state: State, events: list[Event]) -> Outcome:
    if state.harbor and not state.town.coins:
        state, paid = income.pay(state, "city_hall", None, state.turn, 1)
        events = [*events, paid]
    return replace(state, step="build"), events


def _pass(state: State) -> Outcome:
    passed = Passed(state.turn, could_build=building.can_build(state))
    if "airport" not in state.town.landmarks:
        return state, [passed]
    state, paid = income.pay(state, "airport", None, state.turn, AIRPORT_PAYS)
    return state, [passed, paid]


def _end_turn(before: State, state: State, events: list[Event]) -> Outcome:
    if is_complete(state, state.town):
        return replace(state, step="over"), events
    double = len(state.dice) == 2 and state.dice[0] == state.dice[1]
    # A park that was built after the throw comes too late for it.
    if double and "amusement_park" in before.town.landmarks:
        return replace(state, step="roll", dice=(), total=0), [*events, ExtraTurn(state.turn)]
    return replace(state, step="roll", dice=(), total=0, turn=(state.turn + 1) % len(state.towns)), events
