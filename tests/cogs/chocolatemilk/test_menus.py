"""The menus say what each choice would do."""

import pytest

from engines.chocolatemilk.moves import Buy, Sell
from render.chocolatemilk.foresight import effect
from tests.cogs.chocolatemilk.test_playing import FULL, table_of
from tests.engines.chocolatemilk.test_rules import MINT, match
from tests.harness.controls import controls

FIVE = [*MINT[:4], MINT[5]]


@pytest.mark.parametrize(
    ("players", "position", "said"),
    [
        ([{}, {}], {}, "Starts a set: bonus +100 repays it. 1 match on the street"),
        ([{"crates": [MINT[:2]]}, {}], {}, "Score +400: bonus +500 for 3 mint drinks"),
        ([{"crates": [["red/tallest"]]}, {}], {}, "Score -100: your best set gets no bigger"),
        ([{}, {}], {"stuck": ["red/stub"]}, "Score +300: pay ¥100, bonus +400, and 1 stuck drink for free"),
        ([{"crates": [FIVE]}, {}], {}, "Ends the game: you WIN, with 4,000"),
        (
            [{"crates": [FIVE]}, {"yen": 1900, "crates": [[f"red/{drink[5:]}" for drink in FIVE]]}],
            {},
            "Ends the game: you LOSE, with 4,000",
        ),
    ],
)
def test_what_a_purchase_does_for_my_score(players, position, said):
    assert effect(match(*players, **position).state, Buy(0, "mint/stub")) == said


def test_a_sale_shows_the_cash_gained_and_the_bonus_lost():
    view = match({"crates": [MINT[:3]]}, {}, prices={"mint": 200}).state
    assert effect(view, Sell("mint")) == "Score -300: cash +600, bonus -900"


@pytest.mark.parametrize(
    ("mine", "why"), [({"crates": [FULL]}, "no room for a drink"), ({"yen": 0, "crates": [FIVE]}, "cannot afford")]
)
async def test_a_player_with_no_buy_menu_is_told_why(server, mine, why):
    await table_of(server, mine)
    assert why in server.newest().content


async def test_the_buy_menu_has_the_best_drink_first_with_its_resale_once_bought(server):
    await table_of(server, {"crates": [["red/short_can"], MINT[:2]]}, prices={"mint": 200, "stub": 400})
    best = controls(server.newest())[0]["options"][0]
    assert best["label"] == "Mint stub bottle · resale ¥500"
    assert best["description"] == "Top left · Score +400: bonus +500 for 3 mint drinks"
