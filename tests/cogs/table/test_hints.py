import threading
from unittest import mock

import pytest

from bot.games import GAMES
from engines.chocolatemilk.moves import Sell
from tests.engines.chocolatemilk.test_rules import MINT
from tests.engines.machikoro.towns import town
from tests.harness.controls import labels

ONE_TO_GO = town(22, bakery=1, train_station=1, shopping_mall=1, amusement_park=1)


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_with_a_computer_says_that_hints_are_on_and_a_hints_button_makes_its_move(server, game):
    await server.lobby(game, people=1, computers=1)
    assert "Hints are on" in server.newest().content
    await server.tap(server.ada, "Start")
    assert server.told("💡 Hints are on") == 1
    async with server.nothing_changes():
        hint = await server.tap(server.ada, "Hint")
    assert "%** to win" in hint.content
    assert "estimates" in hint.content
    before = await server.table()
    await server.tap(server.ada, labels(hint)[0], hint)
    assert (await server.table()).state != before.state


async def test_a_hint_puts_the_best_move_first_and_gives_true_reasons(server):
    await server.game(people=1, computers=1, position={"players": [ONE_TO_GO, town(30, bakery=5)]})
    await server.next_throw(6)
    await server.tap(server.ada, "Roll 1")
    hint = await server.slash(server.ada, "table hint")
    assert hint.content.splitlines()[1:3] == ["`1` Build the Radio Tower · **100%** to win", "It wins the game."]
    assert len(labels(hint)) == 4


async def test_a_rated_game_has_no_hints_by_command_or_by_a_forged_control(server):
    await server.game()
    table = await server.table()
    mover = server.member_at(table, table.waiting[0])
    assert "Hint" not in labels(server.newest())
    assert not server.told("Hints are on")
    async with server.nothing_changes():
        [forged] = await server.replies(server.user(mover).tap(server.newest(), f"1|{table.id}|0|hint"))
        assert "rated, so it has no hints" in forged.content
        assert (await server.slash(mover, "table hint")).content == forged.content


async def test_friends_can_choose_hints_instead_of_a_rating_and_a_rematch_keeps_that(server):
    await server.lobby()
    assert "not at this table" in (await server.tap(server.watcher, "With hints")).content
    await server.tap(server.bo, "With hints")
    await server.tap(server.ada, "Start")
    await server.set_position({"players": [ONE_TO_GO, town()]})
    assert "waiting for **ada**" in (await server.tap(server.bo, "Hint")).content
    assert "watching" in (await server.tap(server.watcher, "Hint")).content
    await server.tap(server.ada, "Roll 1")
    await server.tap(server.ada, "Build the Radio Tower", await server.tap(server.ada, "Hint"))
    [figures] = await server.tables.people.figures(server.guild.id, server.ada.id)
    assert (figures.wins, figures.rated) == (1, 0)
    await server.tap(server.bo, "Rematch")
    assert "Hints are on" in server.newest().content
    await server.tap(server.bo, "Rated")
    assert "Hints are on" not in server.newest().content


async def test_a_hint_is_the_same_whatever_a_rival_has_bid(server):
    await server.game("arcade", people=2, computers=1, position={"players": [{}, {}, {}]})
    await server.next_throw(1, 2)
    await server.slash(server.ada, "arcade roll")
    await server.slash(server.ada, "arcade decline")
    hints = set()
    for amount in ("1", "900"):
        await server.slash(server.bo, "arcade bid", amount=amount)
        hints.add((await server.slash(server.ada, "table hint")).content)
    [hint] = hints
    assert "Bid up to £" in hint


async def test_a_hint_weighs_an_offer_and_its_buttons_answer_no_later_one(server):
    machines = {"16": {"owner": 1}, "18": {"owner": 1}, "19": {"owner": 0}}
    await server.game("arcade", people=2, computers=1, position={"players": [{}, {}, {}], "machines": machines})
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", player="bo", give="Out Run"))
    hint = await server.slash(server.bo, "table hint")
    assert hint.content.splitlines()[1].startswith("`1` Accept Out Run from **ada** for nothing")
    assert "It completes Sega for you." in hint.content
    assert "It cannot be taken back." in hint.content
    dearer = await server.slash(server.ada, "arcade trade", player="bo", give="Out Run", take="£900")
    await server.tap(server.ada, "Send", dearer)
    async with server.nothing_changes():
        for label in ("Accept", "Reject"):
            assert "changed or is no longer open" in (await server.tap(server.bo, label, hint)).content


async def test_hints_are_thought_out_off_the_event_loop_and_limited_for_each_person(server, monkeypatch):
    threads, judge = set(), GAMES["machikoro"].judge

    def weigh(*asked, weigh=judge.weigh):
        threads.add(threading.current_thread())
        return weigh(*asked)

    monkeypatch.setitem(vars(judge), "weigh", weigh)
    monkeypatch.setattr("cogs.interactions.flooding.HINTS_A_MINUTE", 2)
    await server.game(people=1, computers=1)
    replies = [(await server.tap(server.ada, "Hint")).content for _ in range(3)]
    assert ["to win" in reply for reply in replies] == [True, True, False]
    assert "more than 2 hints a minute" in replies[-1]
    assert threads
    assert threading.main_thread() not in threads


async def test_a_move_that_is_too_long_for_a_control_can_be_hinted_and_made(server, monkeypatch):
    sale = Sell("mint", tuple(MINT[:3]))
    monkeypatch.setattr("cogs.table.hints.workers.think", mock.AsyncMock(return_value={sale: 0.6}))
    position = {"players": [{"crates": [MINT[:4]]}, {}], "prices": {"mint": 200}}
    await server.game("chocolatemilk", people=1, computers=1, position=position)
    hint = await server.slash(server.ada, "table hint")
    await server.tap(server.ada, labels(hint)[0], hint)
    assert (await server.table()).state.players[0].crates == ((MINT[3],),)
