import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games import GAMES
from engines.simulation import interval, simulate
from tests.bench import waits


def run(*arguments):
    return CliRunner().invoke(app, ["simulate", *arguments], catch_exceptions=False)


def tally(*arguments):
    return json.loads(run(*arguments, "--json").stdout) | {"seconds": None}


def test_the_same_seed_gives_the_same_games_and_every_win_is_counted():
    same = ("chocolatemilk", "--seats", "greedy,random,greedy", "--games", "30", "--option", "machine=false")
    assert tally(*same, "--seed", "5") == tally(*same, "--seed", "5") != tally(*same, "--seed", "6")
    assert sum(tally(*same)["wins"]) == pytest.approx(30)


def test_seats_rotate_and_wins_follow_their_players():
    game, seen = GAMES["machikoro"], []

    def spy(view, seat, random):
        seen.append(seat)
        return game.players["shops"](view, seat, random)

    idle = [lambda view, seat, _random: game.moves(view, seat)[-1]] * 2
    assert [played.winners for played in simulate(game, game.variants[0], [spy, *idle], 3, 0)] == [(0,)] * 3
    assert set(seen) == {0, 1, 2}


def test_a_game_that_never_ends_is_unfinished():
    assert tally("arcade", "--seats", "buyer,buyer,buyer,buyer,buyer,buyer", "--games", "6")["unfinished"] > 0


@pytest.mark.parametrize(
    ("arguments", "valid"),
    [
        (["chess", "--seats", "a,b"], "machikoro, arcade or chocolatemilk"),
        (["arcade", "--seats", "hard,shops"], "easy, normal, hard, buyer, bold and random"),
        (["arcade", "--seats", "hard"], "2 to 8 players"),
        (["arcade", "--seats", "hard,hard", "--option", "laps=3"], "`rounds`"),
        (["machikoro", "--seats", "hard,hard", "--option", "piles=9"], "`piles` must be all or ten"),
    ],
)
def test_what_is_unknown_gets_the_valid_ones(arguments, valid):
    result = run(*arguments)
    assert (result.exit_code, valid in result.stderr) == (2, True)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(("seats", "share"), [("shops,spread", 0.763), ("spread,rush", 0.431)])
def test_baselines_win_their_published_shares(seats, share):
    assert tally("machikoro", "--seats", seats, "--games", "1500")["wins"][0] / 1500 == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    ("game", "options"), [("machikoro", []), ("arcade", ["--option", "rounds=20"]), ("chocolatemilk", [])]
)
def test_hard_beats_easy(game, options):
    assert tally(game, "--seats", "hard,easy", "--games", "30", *options)["wins"][0] > 20


async def test_standing_orders_at_least_halve_the_stops():
    assert all(stops["with_orders"] <= stops["without"] / 2 for stops in (await waits.measure(games=1)).values())


@pytest.mark.parametrize(
    ("game", "plain", "other"),
    [
        ("machikoro", "harbor=true", "Harbor = 1"),
        ("arcade", "rounds=5", "rounds=5.0"),
        ("arcade", "cash=2000", "cash=£2,000"),
    ],
)
def test_an_option_in_another_spelling_plays_the_same_games(game, plain, other):
    same = (game, "--seats", "easy,normal", "--games", "2", "--option")
    assert tally(*same, plain)["turns"] == tally(*same, other)["turns"] != tally(*same[:-1])["turns"]
