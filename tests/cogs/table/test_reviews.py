import pytest

from tests.engines.machikoro.towns import town
from tests.harness.controls import labels

ONE_TO_GO = town(22, bakery=1, train_station=1, shopping_mall=1, amusement_park=1)


def page(message):
    [embed] = message.embeds
    return f"{embed['title']}\n{embed['description']}"


async def ada_passes_up_a_win(server, takes_it_back=False):
    """She and Bo are each one landmark short, and can pay for it."""
    await server.game(position={"players": [ONE_TO_GO, ONE_TO_GO]})
    await server.next_throw(6)
    await server.tap(server.ada, "Roll 1")
    await server.tap(server.ada, "Pass")
    winner = server.ada if takes_it_back else server.bo
    await (server.slash(winner, "table undo") if takes_it_back else server.tap(winner, "Roll 1"))
    await server.tap(winner, "Radio Tower")


@pytest.mark.pictures
async def test_a_review_charts_the_game_and_shows_its_asker_their_blunder_with_its_board(server):
    await ada_passes_up_a_win(server)
    async with server.nothing_changes():
        summary = await server.tap(server.ada, "Review")
        decision = await server.tap(server.ada, "My ", summary)
    assert [file["filename"] for file in (*summary.attachments, *decision.attachments)] == ["review.png", "board.png"]
    assert "luck" in page(summary)
    assert "**ada** · 1 blunder" in page(summary)
    assert page(decision).startswith("🔴 A blunder, at your turn 1\nYou chose: Build nothing")
    assert "Better: Build the Radio Tower · **100%** to win\nIt wins the game." in page(decision)
    assert "estimates" in page(decision)
    assert page(await server.tap(server.ada, "Back", decision)) == page(summary)


async def test_a_watcher_gets_nobodys_decisions_and_a_move_that_was_taken_back_costs_nothing(server):
    await ada_passes_up_a_win(server, takes_it_back=True)
    table = await server.table()
    assert "blunder" not in page(await server.slash(server.ada, "table review"))
    [forged] = await server.replies(server.user(server.watcher).tap(server.newest(), f"1|{table.id}|0|review|1"))
    assert labels(forged) == ["Close"]


async def test_a_running_game_has_no_review_and_an_earlier_game_has_one_by_its_number(server):
    await ada_passes_up_a_win(server)
    await server.game()
    async with server.nothing_changes():
        assert "only after a game is over" in (await server.slash(server.ada, "table review")).content
    assert "1 blunder" in page(await server.slash(server.ada, "table review", game="1"))


async def test_a_decision_belongs_to_whoever_had_the_seat_and_a_game_that_was_ended_can_be_reviewed(server):
    await server.game(position={"players": [ONE_TO_GO, ONE_TO_GO]})
    await server.tap(server.ada, "Roll 1")
    await server.tap(server.ada, "Pass")
    await server.slash(server.ada, "table replace", newcomer=server.cy)
    await server.tap(server.cy, "Take the seat")
    await server.slash(await server.moderator(), "table end")
    assert labels(await server.tap(server.ada, "Review"))[0].startswith("My ")
    assert labels(await server.tap(server.cy, "Review")) == ["Close"]


async def test_working_out_a_review_counts_against_a_limit_and_reading_it_again_does_not(server, monkeypatch):
    await ada_passes_up_a_win(server)
    monkeypatch.setattr("cogs.interactions.flooding.WHOLE_GAMES_A_MINUTE", 0)
    assert "reviews and exports a minute" in (await server.tap(server.ada, "Review")).content
    monkeypatch.setattr("cogs.interactions.flooding.WHOLE_GAMES_A_MINUTE", 1)
    for _ in range(2):
        assert "luck" in page(await server.tap(server.ada, "Review"))
