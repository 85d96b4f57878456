"""Whatever is refused gets a private reason and changes nothing."""

import asyncio

import pytest

from tests.engines.machikoro.towns import town

START = {"players": [{}, {}]}


async def test_a_double_click_on_roll_rolls_once(server):
    await server.game(position=START)
    before, tap = await server.table(), (server.ada, "Roll", server.newest())
    first, second = await server.at_once(tap, tap)
    assert first is None
    assert "already been made" in second.content
    assert (await server.table()).version == before.version + 1


async def test_an_old_roll_button_is_stale_even_when_a_second_roll_is_legal(server):
    await server.game(position={"players": [town(0, train_station=1, amusement_park=1), {}]})
    await server.next_throw(4, 4)
    old = server.newest()
    await server.tap(server.ada, "Roll 2")
    assert "another turn" in server.newest().content
    async with server.nothing_changes():
        [reply] = await server.at_once((server.ada, "Roll 2", old))
    assert "already been made" in reply.content


async def test_a_button_of_an_earlier_game_does_not_touch_the_next(server):
    await server.game(people=1, computers=1)
    old = server.newest()
    await server.slash(server.ada, "table end")
    await server.game(people=1, computers=1)
    async with server.nothing_changes():
        [reply] = await server.at_once((server.ada, "Roll", old))
    assert "That game is over" in reply.content


async def test_a_move_out_of_turn_says_who_is_waited_for(server):
    await server.game(position=START)
    async with server.nothing_changes():
        typed, tapped = await server.slash(server.bo, "machikoro roll"), await server.tap(server.bo, "Roll")
    assert typed.content == "It is not your turn. The game is waiting for **ada**."
    assert tapped.content == "That control is another player's. The game is waiting for **ada**."


async def test_a_refusal_and_the_board_do_not_wait_for_other_tables_posts(server, monkeypatch):
    await server.game(position=START)
    monkeypatch.setattr(server.env.bot.publisher, "_slots", asyncio.Semaphore(0))
    assert "not your turn" in (await server.slash(server.bo, "machikoro roll")).content
    assert (await server.slash(server.bo, "machikoro board")).attachments


async def test_a_spectator_cannot_move(server):
    await server.game(position=START)
    async with server.nothing_changes():
        assert "You are watching" in (await server.tap(server.watcher, "Roll")).content
        assert "You are watching" in (await server.slash(server.watcher, "machikoro roll")).content


@pytest.mark.parametrize("command", ["machikoro new", "machikoro roll", "table end"])
async def test_a_command_in_a_dm_points_to_a_server(server, command):
    await server.game(position=START)
    async with server.nothing_changes():
        reply = server.private_reply(await server.ada.user.slash(command))
    assert "played in a server" in reply.content
    assert await server.table(server.ada.user.dm_channel) is None


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("castle @everyone", "There is no card of that name. Choose Wheat Field"),
        ("'; DROP TABLE tables; --", "There is no card of that name"),
        ("station", "TV Station or Train Station?"),
        ("mine", "Mine costs 6; you have 3."),
    ],
)
async def test_a_card_that_cannot_be_built(server, card, reason):
    await server.game(position=START)
    await server.next_throw(6)
    await server.tap(server.ada, "Roll")
    async with server.nothing_changes():
        assert reason in (await server.slash(server.ada, "machikoro build", card=card)).content


async def test_a_channel_with_no_game_says_how_to_start_one(server):
    assert "`/machikoro new`" in (await server.slash(server.ada, "machikoro roll")).content


@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "2|{id}|0|join",
        "1|{id}|0|explode",
        "1|{id}|0|join|extra",
        "1|x|0|join",
        '1|{id}|0|move|0|{decision}|{{"do"',
        "1|{id}|0|panel|none",
    ],
)
async def test_an_unknown_control_is_answered(server, custom_id):
    await server.game(position=START)
    table = await server.table()
    async with server.nothing_changes():
        sent = server.user(server.ada).tap(
            server.newest(), custom_id.format(id=table.id, decision=table.seats[0].decision)
        )
        [reply] = await server.replies(sent)
    assert "I don't know that control" in reply.content


async def test_a_fault_in_the_bot_is_answered_and_loses_nothing(server, monkeypatch):
    await server.game(position=START)
    monkeypatch.setattr("engines.store.tables.append", None)
    async with server.nothing_changes():
        assert "Something went wrong" in (await server.tap(server.ada, "Roll")).content
    assert "TypeError" in server.errors.pop()
