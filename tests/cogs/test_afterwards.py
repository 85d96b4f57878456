"""History, replay, export, the figures, settings and being forgotten."""

import io
import json
import re
import sqlite3
from contextlib import closing

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from engines.arcade.board import CARDS
from tests.engines.machikoro.towns import town
from tests.harness.controls import labels

NEARLY_WON = {"players": [town(22, train_station=1, shopping_mall=1, amusement_park=1), {}]}


def attached(server, message):
    return server.backend.cdn.get(message.attachments[-1]["url"])


def run(tmp_path, command, data, *flags):
    (tmp_path / "record.json").write_bytes(data)
    return CliRunner().invoke(app, [command, str(tmp_path / "record.json"), *flags], catch_exceptions=False)


async def win(server, **table):
    await server.game(position=NEARLY_WON, **table)
    await server.skip(600)
    await server.tap(server.ada, "Roll 1")
    await server.tap(server.ada, "Radio Tower")


@pytest.mark.parametrize(
    ("game", "options"), [("machikoro", {"piles": "ten"}), ("arcade", {"rounds": 12}), ("chocolatemilk", {})]
)
async def test_an_export_verifies_replays_to_the_same_result_and_betrays_an_altered_die(
    server, tmp_path, game, options
):
    await server.game(game, people=1, computers=2, **options)
    assert "only after a game is over" in (await server.slash(server.ada, "table export")).content
    while (table := await server.table()).is_open:
        await server.move_as_computer(table, 0)
    assert [file["filename"] for file in server.newest().attachments] == ["board.png", "chart.png"]
    data = attached(server, await server.slash(server.watcher, "table export"))
    assert table.dice.commitment in run(tmp_path, "verify", data).stdout
    assert run(tmp_path, "verify", data.decode().replace("\n", "\r\n").encode("utf-16")).exit_code == 0
    summary = json.loads(run(tmp_path, "replay", data, "--json").stdout)
    assert (summary["refused"], summary["scores"]) == ([], list(table.result.scores))
    record = json.loads(data)
    index = [n for n, move in enumerate(record["moves"]) if "chance" in move][5]
    record["moves"][index]["chance"][0] = record["moves"][index]["chance"][0] % 6 + 1
    altered = run(tmp_path, "verify", json.dumps(record).encode())
    assert altered.exit_code == 1
    assert f"Not verified: move {index} (" in altered.stdout
    record["proof"]["secret"] = "0" * 64
    assert "does not have the hash" in run(tmp_path, "verify", json.dumps(record).encode()).stdout


async def test_an_export_leaves_out_undone_moves_and_a_replaced_players_bid(server, tmp_path):
    await server.game("arcade", people=2, rounds=0, deal=0)
    while (table := await server.table()).state.step != "buy":
        await server.move_as_computer(table, table.waiting[0])
    mover, other = (server.member_at(table, seat) for seat in (table.state.turn, 1 - table.state.turn))
    for member, command, typed in [
        (mover, "arcade decline", {}),
        (mover, "table undo", {}),
        (mover, "arcade decline", {}),
        (other, "arcade bid", {"amount": "500"}),
        (other, "table replace", {"newcomer": server.cy}),
    ]:
        await server.slash(member, command, **typed)
    await server.tap(server.cy, "Take the seat")
    await server.slash(mover, "arcade bid", amount="30")
    await server.tap(server.cy, "No bid")
    await server.tap(server.cy, "Resign", await server.slash(server.cy, "arcade resign"))
    data = attached(server, await server.slash(mover, "table export"))
    assert run(tmp_path, "verify", data).exit_code == 0
    assert json.loads(run(tmp_path, "replay", data, "--json").stdout)["scores"] == list(
        (await server.table()).result.scores
    )


async def test_history_and_replay_show_nothing_hidden_while_the_game_runs(server):
    await server.game("arcade", people=2, position={"players": [{}, {}]})
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Auction it")
    await server.slash(server.ada, "arcade bid", amount="777")
    first = attached(server, await server.slash(server.bo, "table replay"))
    for amount in range(778, 790):
        await server.slash(server.ada, "arcade bid", amount=str(amount))
    latest = await server.slash(server.bo, "table history")
    told = json.dumps([latest.embeds, (await server.tap(server.bo, "First", latest)).embeds], ensure_ascii=False)
    assert "Up for auction: Bubble Bobble" in told
    assert not re.findall("|".join([r"\b7[78]\d\b", (await server.table()).dice.secret.hex(), *CARDS]), told)
    with Image.open(io.BytesIO(first)) as animation:
        assert (animation.format, animation.width, animation.n_frames >= 3) == ("GIF", 600, True)


async def test_history_opens_on_a_full_page_and_its_pages_tell_each_move_once(server):
    await server.game(position={"players": [{}, {}]})
    while (table := await server.table()).version < 28:
        await server.move_as_computer(table, *table.waiting)
    for _ in range(31 - table.version):
        await server.rig(lambda table: table, show=False)
    pages = [await server.slash(server.ada, "table history")]
    while "Earlier" in labels(pages[-1]):
        pages.append(await server.tap(server.ada, "Earlier", pages[-1]))
    throws = [page.embeds[0]["description"].count(" rolled ") for page in pages]
    assert throws[0] >= 4
    assert sum(throws) == sum(post.content.count(" rolled ") for post in server.posts())


async def test_figures_count_every_game_and_rate_only_those_between_people(server):
    await win(server, people=1, computers=1)
    assert "unrated, 1 win in 1 game, 10 minutes to move" in (await server.slash(server.ada, "turntable stats")).content
    await win(server)
    [board] = (await server.slash(server.watcher, "turntable leaderboard")).embeds
    first, second = re.findall(r"\*\*(\w+)\*\*: rated ([\d,]+), (\d) wins? in (\d)", board["description"])
    assert [(name, wins, games) for name, _, wins, games in (first, second)] == [("ada", "2", "2"), ("bo", "0", "1")]
    assert int(first[1].replace(",", "")) > 1000 > int(second[1].replace(",", ""))


async def test_my_games_lists_those_that_wait_for_me_first(server):
    other = server.guild.create_text_channel("other")
    await server.game(position={"players": [{}, {}], "turn": 1})
    await server.game("arcade", channel=other, position={"players": [{}, {}]})
    [page] = server.private_reply(await server.ada.user.slash("turntable games")).embeds
    first, second = page["description"].splitlines()
    assert (other.mention in first, "your move" in first, "waiting for others" in second) == (True, True, True)


async def test_a_time_zone_is_offered_once_on_joining_and_settings_work_by_taps(server):
    new = server.guild.add_member(server.env.create_user("new"))
    await server.lobby()
    offer = await server.tap(new, "Join")
    assert len((await server.table()).seats) == 3
    await server.tap(new, "Leave")
    assert await server.tap(new, "Join") is None
    panel = await server.tap(new, "Tokyo", offer)
    panel = await server.tap(new, "Boards as text", await server.fill(new, "Type quiet", panel, "11pm", "06:30"))
    assert "`Asia/Tokyo`\nQuiet hours: 23:00 to 06:30" in panel.content
    assert "12 hours at most" in (await server.slash(new, "turntable settings", zone="london", quiet="6pm-9am")).content
    assert (await server.slash(new, "turntable settings")).content == panel.content


async def test_boards_as_text_come_with_that_players_turns(server):
    await server.slash(server.bo, "turntable settings", text=True)
    await server.game(position={"players": [{}, {}], "turn": 1})
    assert "Market: Wheat Field" in server.newest().embeds[0]["description"]
    assert not (await server.slash(server.bo, "machikoro board")).attachments


async def test_forget_me_asks_first_and_leaves_no_trace_in_the_database(server):
    server.backend.users[server.bo.id].name = "bartholomew"
    await win(server)
    await server.game(people=3)
    await server.slash(server.bo, "turntable settings", zone="Europe/Lisbon")
    question = await server.slash(server.bo, "turntable forget-me")
    assert "backups" in question.content
    await server.tap(server.bo, "Forget me", question)
    with closing(sqlite3.connect(server.path)) as db:
        stored = "\n".join(db.iterdump())
    assert str(server.ada.id) in stored
    assert not any(trace in stored for trace in (str(server.bo.id), "bartholomew", "Lisbon"))
    assert ((await server.table()).stage, server.told("**Former player 🤖** left")) == ("playing", 1)
