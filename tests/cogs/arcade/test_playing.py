import json
import re

import pytest

from engines.arcade.board import CARDS
from tests.cogs.arcade.steps import roll, state, table_of, walk
from tests.engines.arcade.tables import NINTENDO, SEGA, owned
from tests.harness.controls import taps


def public_record(server):
    return json.dumps([r.json for r in server.env.http_requests if r.path.startswith("/channels/")], ensure_ascii=False)


async def test_an_ordinary_turn_is_two_taps_and_the_decision_shows_the_set(server):
    await table_of(server, {}, {}, machines=owned(1, [1]))
    await roll(server, server.ada, 1, 2)
    shown = server.newest().content
    assert (
        "buy Bubble Bobble for £60, or auction it? You have £1,500. A rival who lands on it pays £4, or £8 with its "
        "whole set and up to £450 with buildings. The rest of 🟫 Taito: Space Invaders (**bo**)."
    ) in shown
    await server.tap(server.ada, "Buy Bubble Bobble · £60")
    assert server.newest().ping_user_ids == [server.bo.id]


async def test_four_players_by_controls_alone_to_a_winner(server):
    ada, bo, cy, di = server.members[:4]
    players = {}, {"at": 34, "cash": 50}, {"at": 34, "cash": 100}, {"at": 34, "cash": 90}
    await table_of(server, *players, machines=owned(0, [37]) | owned(1, [39, 21, 23]) | owned(2, [1]))
    # An auction, across a restart.
    await roll(server, ada, 1, 2)
    await server.tap(ada, "Auction it")
    assert set(server.notified()) == {bo.id, cy.id, di.id}
    assert "Your maximum is £1,137" in (await server.fill(ada, "Type", await server.tap(ada, "Bid"), "£1,137")).content
    panel = await server.tap(bo, "Bid")
    await server.restart()
    await server.tap(bo, "£45", panel)
    assert f"👉 {cy.mention} and {di.mention}, you have yet to bid" in server.newest().content
    assert await server.at_once((cy, "No bid", server.newest()), (di, "No bid", server.newest())) == [None, None]
    assert "**ada** won Bubble Bobble for £46" in server.newest().content
    # A trade out of turn, across a restart.
    await server.skip(90)
    panel = await walk(server, ada, "Trade", "bo", "Donkey Kong", "You pay £100", "Review")
    assert "It completes Nintendo for you" in panel.content
    assert await server.tap(ada, "Send", panel) is None
    assert server.newest().ping_user_ids == [bo.id]
    offer = await server.tap(bo, "Offers")
    await server.restart()
    assert await server.tap(bo, "Accept", offer) is None
    # A whole set in one step, out of turn.
    await walk(server, ada, "Manage", "All of Nintendo to 1 arcade")
    # A debt that can be raised, and two that cannot.
    await roll(server, bo, 2, 3)
    assert await walk(server, bo, "Raise £50", "Raise £110 that way") is None
    await walk(server, ada, "Manage", "All of Nintendo to 3 arcades")
    for member in (cy, di):
        await roll(server, member, 2, 3)
        assert await walk(server, member, "Go bankrupt", "Go bankrupt") is None
    await roll(server, ada, 3, 4)
    await server.tap(ada, "End turn")
    await roll(server, bo, 1, 1)
    assert "**bo** paid **ada** £4 to play Space Invaders" in server.newest().content
    await walk(server, bo, "Manage", "Resign", "Resign")
    assert "🏆 **ada** wins" in server.newest().content
    assert not re.findall("|".join([r"\b1,?137\b", r"£45\b", *CARDS]), public_record(server))


@pytest.mark.both_stores
async def test_a_short_game_of_random_taps_reaches_a_winner(server):
    await server.game("arcade", people=3, computers=1, rounds=3, deal=3)
    await server.tap_at_random_to_the_end()


async def test_two_bids_that_arrive_at_once_both_count(server):
    await table_of(server, {}, {})
    await roll(server, server.ada, 1, 2)
    await server.tap(server.ada, "Auction it")
    mine, theirs = await server.tap(server.ada, "Bid"), await server.tap(server.bo, "Bid")
    await server.at_once((server.ada, "£30", mine), (server.bo, "£90", theirs))
    assert "**bo** won Bubble Bobble for £31" in server.newest().content
    async with server.nothing_changes():
        [reply] = await server.at_once((server.ada, "£60", mine))
    assert "That auction is over" in reply.content


async def test_another_players_move_does_not_spoil_my_buttons(server):
    await table_of(server, {}, {}, machines=owned(1, [39]))
    mine = server.newest()
    await server.slash(server.bo, "arcade pawn", machine="donkey")
    assert await server.at_once((server.ada, "Roll", mine)) == [None]


async def test_a_debtor_sees_what_each_step_raises_and_can_raise_it_all_in_one_tap(server):
    await table_of(server, {"cash": 20, "at": 36}, {}, machines=owned(0, [21, 23]) | owned(1, NINTENDO, arcades=1))
    await roll(server, server.ada, 1, 2)
    panel = await server.tap(server.ada, "Raise £180")
    assert "You owe £200" in panel.content
    assert "Dig Dug · +£110" in taps(panel)
    assert await server.tap(server.ada, "Raise £220 that way", panel) is None
    assert [player.cash for player in (await state(server)).players] == [40, 1700]


@pytest.mark.parametrize(
    ("choice", "refusal", "cash"),
    [("All of Sega to 1 arcade", "built that high already", 1200), ("Zaxxon: 1 arcade", "has changed since", 1400)],
)
async def test_the_same_choice_in_two_manage_panels_builds_once(server, choice, refusal, cash):
    await table_of(server, {}, {}, machines=owned(1, SEGA))
    taps = [(server.bo, choice, await server.tap(server.bo, "Manage")) for _ in range(2)]
    assert refusal in (await server.at_once(*taps))[1].content
    assert (await state(server)).players[1].cash == cash
