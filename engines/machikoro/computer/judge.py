"""Each move's chance to win, by playing out the turn and rating the start of the next. `hard` takes the best."""

from itertools import cycle
from pathlib import Path
from random import Random
from typing import get_args

from engines.learning.futures import Best, Future, Mean, Now, Rater, shares_of_win
from engines.machikoro import building, turn
from engines.machikoro.cards import AIRPORT_PAYS, BASE_GAME, CARDS, LANDMARKS, Expansion
from engines.machikoro.computer import normal
from engines.machikoro.computer.features import Features
from engines.machikoro.computer.positions import position, with_coins, with_each
from engines.machikoro.forecast import ODDS
from engines.machikoro.moves import Build, Invest, Keep, Move, NoInvest, Pass, Reroll, Roll
from engines.machikoro.state import State
from engines.structs import replace

DUEL = Rater(Path(__file__).with_name("weights.json"), Features(BASE_GAME))
CROWD = Rater(Path(__file__).with_name("weights-crowd.json"), DUEL.inputs)
"""For three or four players, whose game differs too much for one small network to play both well."""
EXPANSIONS = Rater(Path(__file__).with_name("weights-expansions.json"), Features(frozenset(get_args(Expansion))))

_BUILDS = {card: Build(card) for card in CARDS}
_A_DOUBLE = 1 / 36


class _MeanCatch:
    """The only draw after a throw is the Tuna Boats'."""

    def __init__(self) -> None:
        self._faces = cycle((3, 4))

    def draw(self, _sides: int) -> int:
        return next(self._faces)


def hard(view: State, seat: int, _random: Random) -> Move:
    if len(moves := turn.moves(view, seat)) == 1:
        return moves[0]
    weighed = weigh(view, seat)
    return max(weighed, key=weighed.__getitem__)


def weigh(view: State, seat: int, _made: Move | None = None) -> dict[Move, float]:
    following = _next(view, again=view.step == "roll")
    now = Now(position(view, following, [seat]), position(view, following, range(len(view.towns))))
    return _rater(view).weigh(futures(view), seat, now)


def chances(view: State) -> list[float]:
    result = turn.result(view)
    return shares_of_win(result) if result else _rater(view).chances(position(view, view.turn, range(len(view.towns))))


def _rater(view: State) -> Rater:
    return EXPANSIONS if view.expansions else DUEL if len(view.towns) == 2 else CROWD


def futures(view: State) -> dict[Move, Future]:
    match view.step:
        case "build":
            return _builds(view)
        case "invest":
            ended = position(view, _next(view, view.goes_again), [view.turn])
            return {NoInvest(): ended, **({Invest(): with_coins(ended, view.turn, -1, 1)} if view.town.coins else {})}
        case "roll":
            return {Roll(dice): _before_throw(view, dice) for dice in turn.dice_choices(view.town)}
        case "reroll":
            return {Keep(): _kept(view, view.dice), Reroll(): Mean(_throws(view, len(view.dice)))}
    return {move: _rest_of_turn(after(view, move)) for move in turn.moves(view, view.turn)}


def after(state: State, move: Move) -> State:
    return turn.apply(state, state.turn, move, _MeanCatch())[0]


def _next(state: State, again: bool) -> int:
    return state.turn if again else (state.turn + 1) % len(state.towns)


def _builds(state: State) -> dict[Move, Future]:
    seat, town, cards = state.turn, state.town, building.buildable(state)
    ended = position(state, _next(state, turn.earns_another(state)), [seat])
    found: dict[Move, Future] = {Pass(): with_coins(ended, seat, AIRPORT_PAYS * ("airport" in town.landmarks))}
    is_last = len(town.landmarks) + 1 == len(state.landmarks)
    for card, built in zip(cards, with_each(ended, seat, cards), strict=True):
        # A win that is sure comes before one that the network has rounded up.
        found[_BUILDS[card.id]] = 1 + 1e-9 if is_last and card.id in LANDMARKS else built
    return found


def _rest_of_turn(state: State) -> Future:
    """To weigh every choice that the cards ask for would take too long, so `normal` makes those that lie ahead."""
    if state.step == "harbor":
        return Best(list(futures(state).values()))
    while state.step != "build":
        state = after(state, normal.choose(state, state.turn, Random(0)))
    return Best(list(_builds(state).values()))


def _kept(view: State, dice: tuple[int, ...]) -> Future:
    return _rest_of_turn(after(replace(view, step="reroll", dice=dice, total=sum(dice)), Keep()))


def _throws(view: State, dice: int) -> list[tuple[float, Future]]:
    """Each throw that differs from the others, with its odds. One face stands for any throw that is no double."""
    found = []
    for total, odds in ODDS[dice].items():
        double = _A_DOUBLE if dice == 2 and total % 2 == 0 and "amusement_park" in view.town.landmarks else 0
        found += [
            (share, _kept(view, faces))
            for share, faces in ((double, (total // 2,) * 2), (odds - double, (total,)))
            if share
        ]
    return found


def _before_throw(view: State, dice: int) -> Future:
    throws = _throws(view, dice)
    if "radio_tower" not in view.town.landmarks:
        return Mean(throws)
    return Mean([(odds, Best([kept, Mean(throws)])) for odds, kept in throws])
