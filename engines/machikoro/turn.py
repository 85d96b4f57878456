"""A game from set-up to winner. Each turn: roll, collect income, build, and perhaps invest."""

from engines.game import Chance, Result
from engines.machikoro import building, companies, income, majors, market, startup
from engines.machikoro.cards import AIRPORT_PAYS, HARBOR_ADDS, HARBOR_FROM
from engines.machikoro.events import (
    Built,
    Event,
    ExtraTurn,
    GoesFirst,
    Harbored,
    Kept,
    NothingPaid,
    NotInvested,
    NotSwapped,
    Passed,
    Rolled,
)
from engines.machikoro.moves import (
    Build,
    Demolish,
    Give,
    Harbor,
    IncomeChoice,
    Invest,
    Keep,
    Move,
    NoInvest,
    NoSwap,
    Pass,
    Renovate,
    Reroll,
    Roll,
    Swap,
    Take,
)
from engines.machikoro.payments import Outcome, pay
from engines.machikoro.state import NEW_TOWN, Options, State, Step, Town
from engines.refusals import Illegal
from engines.structs import replace
from engines.text import Text, lazy

_STEP_OF: dict[type[Move], Step] = {
    Roll: "roll", Keep: "reroll", Reroll: "reroll", Harbor: "harbor",
    Demolish: "demolish", Give: "give", Take: "take", Swap: "swap", NoSwap: "swap", Renovate: "renovate",
    Build: "build", Pass: "build", Invest: "invest", NoInvest: "invest",
}  # fmt: skip
_WHAT_NOW: dict[Step, Text] = {
    "roll": lazy("Your turn starts with the dice: roll first."),
    "reroll": lazy("First keep your throw, or reroll it with your Radio Tower."),
    "harbor": lazy("First choose whether your Harbor adds 2 to the throw."),
    "demolish": lazy("First choose the landmark that your Demolition Company pulls down."),
    "give": lazy("First give an opponent a card with your Moving Company."),
    "take": lazy("First choose the player from whom your TV Station takes coins."),
    "swap": lazy("First swap a card with your Business Center, or pass on the swap."),
    "renovate": lazy("First choose the card that your Renovation Company closes."),
    "build": lazy("Your throw is settled. Now build something, or pass."),
    "invest": lazy("All that is left of your turn is to invest in your Tech Startup, or to pass on that."),
}


def set_up(seats: int, options: Options, chance: Chance) -> Outcome:
    state = State((NEW_TOWN,) * seats, market={}, turn=chance.draw(seats) - 1, expansions=options.expansions)
    state, dealt = market.lay_out(state, options, chance)
    return state, [GoesFirst(state.turn), *dealt]


def waiting(state: State) -> tuple[int, ...]:
    return () if state.step == "over" else (state.turn,)


def is_complete(state: State, town: Town) -> bool:
    return len(town.landmarks) == len(state.landmarks)


def result(state: State) -> Result | None:
    if state.step != "over":
        return None
    winners = tuple(seat for seat, town in enumerate(state.towns) if is_complete(state, town))
    return Result(winners, scores=tuple(len(town.landmarks) for town in state.towns))


def dice_choices(town: Town) -> tuple[int, ...]:
    return (1, 2) if "train_station" in town.landmarks else (1,)


def moves(state: State, seat: int) -> list[Move]:  # noqa: C901 - a case a step
    if seat not in waiting(state):
        return []
    match state.step:
        case "roll":
            return [Roll(dice) for dice in dice_choices(state.town)]
        case "reroll":
            return [Keep(), Reroll()]
        case "harbor":
            return [Harbor(add=False), Harbor(add=True)]
        case "demolish":
            return [*companies.demolitions(state)]
        case "give":
            return [*companies.gifts(state)]
        case "take":
            return [Take(target) for target in sorted(state.opponents)]
        case "swap":
            return [*majors.swaps(state), NoSwap()]
        case "renovate":
            return [*companies.renovations(state)]
        case "invest":
            return [Invest(), NoInvest()] if state.town.coins else [NoInvest()]
        case _:
            return [*(Build(card.id) for card in building.buildable(state)), Pass()]


def apply(state: State, seat: int, move: Move, chance: Chance) -> Outcome:  # noqa: C901 - a case a move
    if seat != state.turn or state.step == "over":
        raise Illegal(lazy("The game is over.") if state.step == "over" else lazy("It is not your turn."))
    if _STEP_OF[type(move)] != state.step:
        raise Illegal(_WHAT_NOW[state.step])
    match move:
        case Roll(dice):
            return _roll(state, dice, chance)
        case Build(card):
            return _after_building(state, *building.build(state, card))
        case Pass():
            return _after_building(state, *_pass(state))
        case Keep():
            return _final_throw(state, Kept(seat, state.dice), chance)
        case Reroll():
            state = _throw(state, len(state.dice), chance)
            return _final_throw(state, Rolled(seat, state.dice, reroll=True), chance)
        case Harbor(add):
            state = replace(state, total=state.total + HARBOR_ADDS * add)
            return _pay_out(state, Harbored(seat, add, state.total), chance)
        case Invest():
            return _end_turn(*startup.invest(state), state.goes_again)
        case NoInvest():
            return _end_turn(state, [NotInvested(seat)], state.goes_again)
        case _:
            state, chosen = _choose(state, move)
            state, payments = income.resume(state, chance)
            return _with_city_hall(state, chosen + payments)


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
    return _with_city_hall(state, [throw, *payments] if payments or state.pending else [throw, NothingPaid()])


def _choose(state: State, move: IncomeChoice) -> Outcome:
    match move:
        case Demolish(card):
            return companies.demolish(state, card)
        case Give():
            return companies.give(state, move)
        case Take(target):
            state, paid = majors.take(state, target)
            return state, [paid]
        case Swap():
            state, swapped = majors.swap(state, move)
            return state, [swapped]
        case NoSwap():
            return state, [NotSwapped(state.turn)]
        case Renovate(card):
            return companies.renovate(state, card)


def _with_city_hall(state: State, events: list[Event]) -> Outcome:
    if state.town.coins or state.step != "build" or not state.harbor:
        return state, events
    state, paid = pay(state, "city_hall", None, state.turn, 1)
    return state, [*events, paid]


def _pass(state: State) -> Outcome:
    passed = Passed(state.turn, could_build=building.can_build(state))
    if "airport" not in state.town.landmarks:
        return state, [passed]
    state, paid = pay(state, "airport", None, state.turn, AIRPORT_PAYS)
    return state, [passed, paid]


def earns_another(state: State) -> bool:
    return len(state.dice) == 2 and state.dice[0] == state.dice[1] and "amusement_park" in state.town.landmarks


def _after_building(before: State, state: State, events: list[Event]) -> Outcome:
    if is_complete(state, town := state.town):
        return replace(state, step="over"), events
    # A park that was built after the throw comes too late for it.
    again = earns_another(before)
    if startup.STARTUP not in town.cards:
        return _end_turn(state, events, again)
    events = [replace(event, then_invests=True) if isinstance(event, Built | Passed) else event for event in events]
    return replace(state, step="invest", goes_again=again), events


def _end_turn(state: State, events: list[Event], again: bool) -> Outcome:
    turn = state.turn if again else (state.turn + 1) % len(state.towns)
    state = replace(state, step="roll", dice=(), total=0, turn=turn, goes_again=False)
    return state, [*events, ExtraTurn(turn)] if again else events
