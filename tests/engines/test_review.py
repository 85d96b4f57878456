"""What every game's judge must do, and the reviews that are built on it."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.games import BOXES, GAMES
from engines.arcade.moves import Build, Roll
from engines.review import Decision, Reviewer
from engines.simulation import random_steps
from tests.harness.games import played, reviewed

JUDGED = {name: game for name, game in GAMES.items() if game.judge}
every_game = pytest.mark.parametrize("game", JUDGED.values(), ids=JUDGED)
smallest_and_largest_tables = pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        pytest.param(game, options, seats, id=f"{game.id}-variant{number}-{seats}")
        for game in JUDGED.values()
        for number, options in enumerate(game.variants)
        for seats in (game.seats(options)[0], game.seats(options)[-1])
    ],
)


def usual(game):
    return game.with_options(game.variants[0], {"rounds": 12}) if game.id == "arcade" else game.variants[0]


@smallest_and_largest_tables
def test_every_legal_move_gets_a_chance_and_a_reason_and_hard_makes_a_legal_one(game, options, seats):
    look, names, choices = BOXES[game.id].look, [f"Name{seat}" for seat in range(seats)], random.Random(0)
    states = [state for state, *_ in random_steps(game, options, seats, seed=seats, most=300) if game.waiting(state)]
    kinds = {frozenset(map(type, game.moves(state, game.waiting(state)[0]))): state for state in states}
    for state in kinds.values():
        view = game.view(state, seat := game.waiting(state)[0])
        moves, weighed = game.moves(view, seat), game.judge.weigh(view, seat, None)
        for move in set(moves) - set(weighed):
            weighed |= game.judge.weigh(view, seat, move)
        assert set(moves) <= set(weighed)
        assert all(0 <= chance <= 1.00001 for chance in weighed.values())
        assert sum(game.judge.chances(game.view(state, None))) == pytest.approx(1)
        for advice in (look.advise(view, seat, move, names) for move in {type(m): m for m in weighed}.values()):
            assert advice.move[0].isupper()
            assert advice.reason.endswith(".")
        assert game.players["hard"](view, seat, choices) in weighed


@every_game
def test_a_review_rates_hard_above_normal_and_normal_above_easy(game):
    levels = ("hard", "normal", "easy")
    reviews = [reviewed(game, list(played(game, usual(game), levels, seed))) for seed in range(5)]
    hard, normal, easy = (sum(review.accounts[seat].choices for review in reviews) for seat in range(3))
    assert -0.05 < hard > normal > easy


@every_game
def test_a_review_rates_the_levels_in_that_order_among_their_equals(game):
    def choices(level):
        reviews = (reviewed(game, list(played(game, usual(game), [level] * 2, seed))) for seed in range(3))
        return sum(account.choices for review in reviews for account in review.accounts)

    assert -0.05 < choices("hard") > choices("normal") > choices("easy")


@pytest.mark.parametrize(
    ("costs", "counted"), [([0.1, 0.3, 0.2], [0.3]), ([0.1, 0, 0.2], [0.2, 0.1]), ([0.2, 0.2, 0.2], [0.2])]
)
def test_a_chance_that_is_passed_over_turn_after_turn_is_lost_once(costs, counted):
    arcade, to_come = GAMES["arcade"], iter(costs)
    judge = replace(arcade.judge, weigh=lambda _view, _seat, made: {made: 0.5, Build(1): 0.5 + next(to_come)})
    game = replace(arcade, judge=judge, moves=lambda _view, _seat: [Roll(), Build(1)])
    [(start, seat, *_)] = played(arcade, arcade.variants[0], ["buyer"] * 2, seed=1, most=1)
    reviewer = Reviewer(game, start)
    for number in range(len(costs)):
        reviewer.read(number, start, seat, Roll())
    assert [decision.cost for decision in reviewer.review().decisions] == pytest.approx(counted)
    assert reviewer.review().accounts[seat].choices == pytest.approx(-sum(counted))


@every_game
def test_luck_and_choices_add_up_to_the_result(game):
    steps = list(played(game, usual(game), ["easy", "normal"], seed=1))
    review, [winner] = reviewed(game, steps), game.result(steps[-1].after).winners
    assert review.chances[-1][winner] == 1
    for seat, account in enumerate(review.accounts):
        assert 0.5 + account.choices + account.gifts + account.luck == pytest.approx(float(seat == winner))
        assert account.gifts == pytest.approx(-review.accounts[1 - seat].choices)
    assert 0 < review.share_of_luck < 1


@every_game
def test_a_planted_blunder_is_found_and_named(game):
    planted = []

    def careless_once(view, seat, choices):
        weighed = game.judge.weigh(view, seat, None)
        if planted or max(weighed.values()) - min(weighed.values()) < 0.16:
            return game.players["hard"](view, seat, choices)
        planted.append((view, min(weighed, key=weighed.get)))
        return planted[0][1]

    for seed in range(20):
        steps = list(played(game, game.variants[0], [careless_once, "normal"], seed))
        if planted:
            break
    [(view, blunder)] = planted
    worst, *others = (decision for decision in reviewed(game, steps).decisions if decision.seat == 0)
    assert (worst.made, worst.grade, game.view(steps[worst.number].before, 0)) == (blunder, "blunder", view)
    assert not any(other.grade for other in others)


@every_game
def test_a_game_with_gaps_in_its_log_can_still_be_reviewed(game):
    steps = list(played(game, usual(game), ["easy", "normal"], seed=1))
    stale = [step._replace(before=earlier.before) for earlier, step in pairwise(steps)]
    assert reviewed(game, stale).chances[-1] == reviewed(game, steps).chances[-1]


@pytest.mark.parametrize(
    ("chance", "grade"), [(0.56, None), (0.55, "inaccuracy"), (0.51, "inaccuracy"), (0.5, "mistake"), (0.45, "blunder")]
)
def test_five_ten_and_fifteen_points_are_an_inaccuracy_a_mistake_and_a_blunder(chance, grade):
    assert Decision(0, 0, 1, None, chance, None, 0.6).grade == grade
