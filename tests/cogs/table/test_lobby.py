import pytest

from tests.harness.controls import labels


async def test_the_opener_is_seated_and_the_lobby_commits_to_its_dice(server):
    await server.lobby(people=1)
    lobby, table = server.newest(), await server.table()
    assert "1. **ada**" in lobby.content
    assert table.dice.commitment in lobby.content
    assert table.dice.secret.hex() not in lobby.content
    assert labels(lobby)[:4] == ["Join", "Leave", "Add computer", "Start"]


async def test_the_lobby_is_one_message_that_follows_its_seats(server):
    await server.lobby(people=2, computers=2)
    await server.tap(server.ada, "Leave")
    await server.tap(server.bo, "Remove computer")
    [lobby] = server.posts()
    assert "1. **bo**\n2. **Bolt 🤖**\n\n" in lobby.content


@pytest.mark.parametrize(
    ("who", "label", "reason"), [("bo", "Join", "already have a seat"), ("ada", "Add", "just changed")]
)
async def test_a_double_click_fills_one_seat(server, who, label, reason):
    await server.lobby(people=1)
    tap = getattr(server, who), label, server.newest()
    first, second = await server.at_once(tap, tap)
    assert first is None
    assert reason in second.content
    assert len((await server.table()).seats) == 2


async def test_two_people_racing_for_the_last_seat_get_one(server):
    await server.lobby(people=3)
    first, second = await server.at_once(
        (server.di, "Join", server.newest()), (server.watcher, "Join", server.newest())
    )
    assert first is None
    assert "All 4 seats are taken" in second.content


async def test_starting_takes_a_seat_and_enough_players(server):
    await server.lobby(people=1)
    async with server.nothing_changes():
        assert "needs 2 players" in (await server.tap(server.ada, "Start")).content
        assert "Join it first" in (await server.tap(server.bo, "Start")).content
        assert "not started" in (await server.slash(server.ada, "machikoro roll")).content


async def test_nobody_joins_a_running_game(server):
    await server.game()
    async with server.nothing_changes():
        assert "already started" in (await server.slash(server.cy, "machikoro join")).content


async def test_the_last_person_to_leave_closes_the_lobby(server):
    await server.lobby(people=1, computers=1)
    await server.slash(server.ada, "table leave")
    assert not any(post.components for post in server.posts())
    await server.lobby()
    assert (await server.table()).stage == "lobby"
