import pytest

from engines.arcade import GAME
from engines.arcade.board import CARDS
from engines.arcade.credits import worth
from engines.arcade.moves import Bid, End
from engines.arcade.state import Options
from engines.chance import ListedChance
from engines.game import Result
from engines.simulation import SeededChance
from tests.engines.arcade.tables import KONAMI, TAITO, cash, match, owned


def test_those_who_tie_the_opening_throw_throw_again():
    shuffles = [1] * 30
    state, _ = GAME.set_up(3, Options(), ListedChance([*shuffles, 6, 4, 1, 2, 5, 5, 1, 1, 2, 2]))
    assert (state.first, state.turn) == (2, 2)


def test_dealt_machines_are_paid_for():
    state, _ = GAME.set_up(8, Options(deal=3), SeededChance(0))
    assert all(len(state.owned_by(seat)) == 3 and worth(state, seat) == 1500 for seat in range(8))


def test_reaching_or_passing_insert_coins_pays_the_salary():
    assert cash(match({"at": 37}, {}).play(0, "roll", 1, 2)) == [1700, 1500]
    assert cash(match({"at": 39}, {}).play(0, "roll", 5, 6)) == [1700, 1500]


def test_a_double_throws_again_and_a_third_goes_to_hospital_without_moving():
    game = match({}, {}).play(0, "roll", 5, 5)
    game.refuses("roll the dice", 0, "end")
    game.play(0, "roll", 5, 5).play(0, "roll", 1, 1)
    assert (game.state.players[0].at, game.state.players[0].hospital, game.waiting) == (10, 1, (1,))


@pytest.mark.parametrize(
    ("machines", "start", "due"),
    [
        (owned(1, [9]), 6, 8),
        (owned(1, KONAMI), 6, 16),
        (owned(1, [9]) | owned(1, [6, 8], pawned=True), 6, 16),
        (owned(1, {6: 1, 8: 1, 9: 0}), 6, 16),
        (owned(1, KONAMI, arcades=3), 6, 300),
        (owned(1, KONAMI, arcades=5), 6, 600),
        (owned(1, [9], pawned=True), 6, 0),
        (owned(1, [5]) | owned(1, [15, 25], pawned=True), 2, 100),
        (owned(1, [5, 15, 25, 35]), 2, 200),
        (owned(1, [12]), 9, 12),
        (owned(1, [12, 28]), 9, 30),
    ],
)
def test_credits(machines, start, due):
    game = match({"at": start}, {"at": 10, "hospital": 2}, machines=machines).play(0, "roll", 1, 2)
    assert cash(game) == [1500 - due, 1500 + due]


@pytest.mark.parametrize(("start", "left"), [(1, 1300), (35, 1400), (17, 1500), (7, 1500)])
def test_taxes_charge_and_the_football_field_and_visiting_do_not(start, left):
    game = match({"at": start}, {}).play(0, "roll", 1, 2)
    assert (cash(game)[0], game.state.players[0].hospital) == (left, 0)


@pytest.mark.parametrize(
    ("card", "at", "gain"),
    [
        ("p_advance_0", 0, 200),
        ("p_advance_11", 11, 200),
        ("p_advance_39", 39, 0),
        ("p_back_3", 19, 0),
        ("p_hospital", 10, 0),
        ("p_repairs_40", 22, -4 * 40 - 115),
        ("p_pay_150", 22, -150),
        ("p_collect_50", 22, 50),
        ("c_back_to_1", 1, 0),
        ("c_collect_from_each_10", 33, 20),
    ],
)
def test_a_card_takes_effect_and_goes_to_the_bottom(card, at, gain):
    deck = CARDS[card].deck
    start = {"at": 19 if deck == "pinball" else 30}
    game = match(start, {}, {}, decks={deck: [card]}, machines=owned(0, {1: 4, 3: 5})).play(0, "roll", 1, 2)
    assert (game.state.players[0].at, cash(game)[0] - 1500, game.state.decks[deck][-1]) == (at, gain, card)


def test_the_pay_or_draw_card_waits_for_a_choice():
    decks = {"collectors": ["c_pay_or_draw_10"], "pinball": ["p_collect_100"]}
    for option, left in (("pay", 1490), ("draw", 1600)):
        game = match({"at": 14}, {}, decks=decks).play(0, "roll", 1, 2)
        game.refuses("First choose", 0, "end")
        assert cash(game.play(0, "choose", option=option))[0] == left


def test_a_pass_is_kept_until_used_and_the_oldest_goes_first():
    game = match({"at": 4, "passes": ["c_pass"]}, {}, decks={"pinball": ["p_pass"]}).play(0, "roll", 1, 2)
    assert game.state.players[0].passes == ("c_pass", "p_pass")
    game = match({"at": 10, "hospital": 1, "passes": ["c_pass", "p_pass"]}, {}).play(0, "use_pass")
    assert (game.state.players[0].passes, game.state.decks["collectors"][-1]) == (("p_pass",), "c_pass")


def test_a_double_leaves_hospital_with_no_further_throw_but_after_the_fine_it_throws_again():
    patient = {"at": 10, "hospital": 1}
    match(patient, {}).play(0, "roll", 5, 5).refuses("had your throw", 0, "roll", 1, 2)
    assert match(patient, {}).play(0, "pay_fine").play(0, "roll", 5, 5).state.step == "roll"
    match(patient | {"cash": 49}, {}).refuses("The fine is £50; you have £49", 0, "pay_fine")
    match({}, {}).refuses("not in Hospital", 0, "pay_fine")


def test_the_third_failed_throw_pays_and_only_then_moves():
    game = match({"at": 10, "hospital": 3, "cash": 30}, {}, machines=owned(0, [1])).play(0, "roll", 4, 6)
    assert (game.state.debt.amount, game.state.players[0].at) == (50, 10)
    player = game.play(0, "pawn", square=1).state.players[0]
    assert (player.cash, player.at, player.hospital) == (10, 20, 0)


def test_the_richest_win_when_the_last_round_passes_the_first_seats_place():
    players = {"cash": 100}, {"out": True, "cash": 0}, {"cash": 10, "at": 17}, {"cash": 100}
    game = match(*players, first=1, turn=0, round=5, options={"rounds": 5}, machines=owned(2, [3], pawned=True))
    game.play(0, "roll", 4, 6).play(0, "end")
    assert game.result == Result(winners=(0, 3), scores=(100, 0, 40, 100))
    assert (game.state.turn, game.state.round) == (0, 5)


def test_ending_the_turn_is_routine_unless_there_is_something_to_stay_for():
    def routine(game):
        return GAME.routine(game.play(0, "roll", 4, 6).state, 0)

    assert routine(match({}, {})) == End()
    assert routine(match({}, {}, machines=owned(0, TAITO))) is None
    assert routine(match({"cash": 49}, {}, machines=owned(0, TAITO))) == End()
    game = match({}, {}, machines=owned(1, [1], pawned=True)).play(1, "offer", to=0, give={"squares": [1]})
    assert routine(game) is None
    game.play(0, "accept", offerer=1)
    assert GAME.routine(game.state, 0) is None
    assert GAME.routine(game.play(0, "redeem", square=1).state, 0) == End()


def test_a_bid_of_nothing_is_routine_for_a_player_with_no_cash():
    state = match({}, {"cash": 0}).play(0, "roll", 1, 2).play(0, "decline").state
    assert [GAME.routine(state, seat) for seat in (0, 1)] == [None, Bid(0)]
