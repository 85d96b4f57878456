import random

import pytest

from engines.chocolatemilk import GAME
from engines.chocolatemilk.moves import Buy, BuyCrate, Sell
from tests.engines.chocolatemilk.test_rules import MINT, sites
from tests.harness.controls import taps

FULL = ["red/stub", "blue/stub", "red/tallest", "blue/tallest", "black/stub", "black/tallest"]


def command_for(move):
    if isinstance(move, Buy):
        return "buy", {"drink": move.drink} | ({} if move.crate is None else {"crate": move.crate + 1})
    if isinstance(move, Sell):
        return "sell", {"attribute": move.attribute} | ({"drinks": ", ".join(move.drinks)} if move.drinks else {})
    return "crate" if move == BuyCrate() else "pass", {}


async def table_of(server, mine, **position):
    position = {"players": [mine, {}], "sites": sites(s0="mint/stub")} | position
    await server.game("chocolatemilk", position=position, machine=False)


async def me(server):
    return (await server.table()).state.players[0]


@pytest.mark.parametrize("people", [2, 8])
async def test_a_whole_game_by_slash_commands_alone(server, people):
    await server.slash(server.ada, "chocolatemilk new")
    for member in server.members[1:people]:
        await server.slash(member, "chocolatemilk join")
    await server.slash(server.ada, "chocolatemilk start")
    choices = random.Random(0)
    while (table := await server.table()).is_open:
        [seat] = table.waiting
        command, typed = command_for(GAME.players["normal"](table.state, seat, choices))
        assert await server.slash(server.member_at(table, seat), f"chocolatemilk {command}", **typed) is None
    assert "🏆" in server.newest().content
    assert " cash + ¥" in server.newest().content


@pytest.mark.parametrize(("people", "location"), [(2, "postgres"), (5, "sqlite")], indirect=["location"])
async def test_a_whole_game_by_controls_alone(server, people):
    await server.game("chocolatemilk", people=people)
    await server.tap_at_random_to_the_end()


@pytest.mark.parametrize("typed", ["Mint stub", "mint stub bottle", "mint/stub", "stub mint", "mint"])
async def test_a_drink_is_named_in_any_order(server, typed):
    await table_of(server, {})
    assert await server.slash(server.ada, "chocolatemilk buy", drink=typed) is None
    assert (await me(server)).crates == (("mint/stub",),)


@pytest.mark.parametrize(
    ("mine", "drink", "reason"),
    [
        ({"at": 8}, "mint stub", "more than one step away"),
        ({}, "red stub", "not on any site. In your reach: mint stub"),
        ({"crates": [FULL]}, "mint stub", "no room"),
        ({"yen": 50, "crates": [FULL[:1]]}, "mint stub", "you have ¥50"),
        ({}, "white", "Which drink do you mean"),
    ],
)
async def test_a_purchase_that_cannot_be_made(server, mine, drink, reason):
    await table_of(server, mine)
    async with server.nothing_changes():
        assert reason in (await server.slash(server.ada, "chocolatemilk buy", drink=drink)).content


async def test_a_crate_is_asked_for_only_when_it_matters(server):
    await table_of(server, {"crates": [FULL, [], []]})
    assert await server.tap(server.ada, "Mint stub") is None
    await server.tap(server.bo, "Pass")
    question = await server.tap(server.ada, "White tallest")
    assert list(taps(question)) == ["Crate 2: mint stub bottle", "Crate 3: nothing"]
    await server.tap(server.ada, "Crate 3", question)
    assert (await me(server)).crates[1:] == (("mint/stub",), ("white/tallest",))


async def test_selling_shows_what_each_attribute_pays_and_some_can_be_sold(server):
    await table_of(server, {"crates": [MINT[:3]]}, prices={"mint": 200, "tallest": 100})
    assert {"Mint × 3 · ¥600", "Tallest × 1 · ¥100", "Small bottle × 1 · ¥0"} <= set(taps(server.newest()))
    panel = await server.tap(server.ada, "Mint", await server.tap(server.ada, "Sell only some"))
    await server.choose(server.ada, panel, "Mint tallest", "Mint small bottle")
    assert ((await me(server)).yen, (await me(server)).crates) == (900, (("mint/not_tallest",),))
