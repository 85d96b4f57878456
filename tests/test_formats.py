"""What a release stored and posted must work in every later one. Never change the files of a format."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest import mock

import msgspec
import pytest

from bot.games import GAMES
from cogs.table.reviews import review_of
from engines.store import copying
from engines.store.database import open_database
from engines.tables.stored import archive, history
from engines.tables.stored.figures import Figures
from engines.tables.stored.tables import Tables
from engines.times import DAY
from tests.harness.club import Club
from tests.harness.controls import words
from tests.harness.server import running_server
from tests.harness.stored import at_once

FORMATS = sorted((Path(__file__).parent / "data").glob("format*"))
CONTROLS = [
    pytest.param(folder, table, label, id=f"{folder.name}-{table['game']}-{number}")
    for folder in FORMATS
    for table in json.loads((folder / "posted.json").read_text(encoding="utf-8"))["tables"]
    for number, label in enumerate(table["controls"])
]


def with_id(server, wanted, make):
    """Has simcord give the next thing that it makes this id."""
    with mock.patch.object(server.backend, "snowflake", side_effect=[wanted, wanted + 10**6]):
        return make()


def as_it_was(server, posted, stored):
    """The stored table's channel, in its server."""
    server.backend.advance_clock(1)
    server.backend._reserved_ids.discard(posted["guild"])
    server.guild = server.env.create_guild(id=posted["guild"])
    return with_id(server, stored["channel"], lambda: server.guild.create_text_channel("old"))


def as_they_were(server, posted, name):
    return with_id(server, posted["people"][name], lambda: server.env.create_user(name))


async def restart_on(server, folder, tmp_path, location, now):
    server.path = Path(shutil.copy(folder / "turntable.db", tmp_path))
    if location != server.path:
        at_once(copying.copy(server.path, location))
        server.path = location
    await server.restart(down_for=now - server.clock.now)


@pytest.mark.parametrize(("folder", "stored", "label"), CONTROLS)
@pytest.mark.usefixtures("unhurried")
@pytest.mark.both_stores
async def test_a_stored_game_opens_whole_and_each_posted_control_works(tmp_path, location, folder, stored, label):
    posted = json.loads((folder / "posted.json").read_text(encoding="utf-8"))
    async with running_server(tmp_path / "empty.db") as server:
        channel = as_it_was(server, posted, stored)
        user = as_they_were(server, posted, stored["waiting"])
        await restart_on(server, folder, tmp_path, location, posted["now"])
        table = await server.table(channel)
        position = server.tables.games[table.game].write_position(table.state)
        assert msgspec.json.decode(msgspec.json.encode(position)) == stored["position"]
        assert any(seat.orders for seat in table.seats)
        assert all(entry.at for entry in await history.entries(server.tables, table, 0))

        message = server.backend.create_message(channel.id, server.backend.bot_user.id, "as it was posted")
        sent = server.user(server.guild.add_member(user), channel.id).tap(message, *stored["controls"][label])
        [reply] = await server.replies(sent)
        assert reply.components if reply else (await server.table(channel)).version > stored["version"]


@pytest.mark.usefixtures("unhurried")
@pytest.mark.both_stores
async def test_format_2s_tournament_goes_on_to_its_end_and_its_packed_game_can_be_told(tmp_path, location):
    posted = json.loads((FORMATS[1] / "posted.json").read_text(encoding="utf-8"))
    stored = posted["tournament"]
    async with running_server(tmp_path / "empty.db") as server:
        club, bot = Club(server, None, as_it_was(server, posted, stored)), server.backend.bot_user.id
        with_id(server, stored["thread"], lambda: server.backend.create_thread(club.channel.id, "round 2", bot))
        server.members = [server.guild.add_member(as_they_were(server, posted, name)) for name in posted["people"]]
        await restart_on(server, FORMATS[1], tmp_path, location, posted["now"])

        card = server.backend.create_message(club.channel.id, bot, "as it was posted")
        sent = server.user(server.members[0], club.channel.id).tap(card, *stored["controls"]["Standings"])
        assert stored["name"] in words((await server.replies(sent))[0])
        last = await server.tables.table_in(stored["thread"])
        assert last.fixture.round == 2
        await club.finish(last, [0, 1, 2, 3])
        await club.catch_up()
        assert (await club.tournament()).stage == "finished"

        packed = await archive.latest_in(server.tables, posted["finished"]["channel"])
        assert [entry.what for entry in await history.entries(server.tables, packed, 0)].count("moved") == 2
        assert (await server.tables.table_in(posted["tables"][2]["channel"])).language == "ja"


@pytest.mark.parametrize("has_arrived", [False, True])
@pytest.mark.usefixtures("unhurried")
async def test_a_table_that_format_1_gave_up_on_in_the_middle_of_a_post_is_shown_once(tmp_path, has_arrived):
    posted = json.loads((FORMATS[0] / "posted.json").read_text(encoding="utf-8"))
    stored, path = posted["tables"][0], Path(shutil.copy(FORMATS[0] / "turntable.db", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        pause = json.dumps({"why": "unreachable", "since": posted["now"] - 9000, "until": None})
        db.execute("UPDATE tables SET snapshot = json_set(snapshot, '$.pause', json(?))", (pause,))
        db.execute(
            "UPDATE postings SET due_at = NULL, posting = json_set(posting, '$.shown', posting ->> 'told_after',"
            " '$.sending', json_array(posting ->> 'shown', posting ->> 'wait'), '$.message.id', 1,"
            " '$.old_message', json_set(posting -> 'message', '$.id', 2))"
        )
    async with running_server(tmp_path / "empty.db") as server:
        channel = as_it_was(server, posted, stored)
        if has_arrived:
            server.backend.create_message(channel.id, server.backend.bot_user.id, "as it was posted")
        server.path = path
        await server.restart(down_for=posted["now"] - server.clock.now)
        stored_before = await server.table(channel)
        async with server.tables.database.transaction() as db:
            assert not await db.execute_fetchall("SELECT 1 FROM postings WHERE posting LIKE '%mentions%'")
        for _ in range(4):
            await server.skip(60)
        assert (len(server.posts(channel)), (await server.table(channel)).pause) == (1, None)
        assert stored_before.changed_at is not None


async def test_format_1s_games_get_numbers_and_its_ratings_are_kept(tmp_path):
    path = Path(shutil.copy(FORMATS[0] / "turntable.db", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        first, second, lobby = (row[0] for row in db.execute("SELECT id FROM tables ORDER BY id"))
        [[guild, channel]] = db.execute("SELECT guild_id, channel_id FROM tables WHERE id = ?", (first,))
        change = (
            "UPDATE tables SET is_open = 0, snapshot = json_set(snapshot, '$.stage', 'ended', ?, NULL) WHERE id = ?"
        )
        db.executemany(change, [("$.undo", first), ("$.state", lobby)])
        db.execute("INSERT INTO figures VALUES (?, 'arcade', 7, 'ada', 3, 2, 9, 90, 3, 31.5, 6.25)", (guild,))
    async with open_database(path) as database:
        tables = Tables(database, GAMES, lambda: 0)
        assert [(await tables.get(table)).number for table in (first, second, lobby)] == [1, 2, None]
        assert (await archive.latest_in(tables, channel)).id == first
        assert await tables.people.figures(guild, 7) == [Figures(guild, "arcade", 7, "ada", 3, 2, 9, 90, 3, 31.5, 6.25)]


@pytest.mark.usefixtures("unhurried")
async def test_a_week_of_silence_makes_a_seat_away_at_a_format_1_table_with_no_deadline(tmp_path):
    path = Path(shutil.copy(FORMATS[0] / "turntable.db", tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        [[table_id, active_at]] = db.execute("SELECT id, snapshot ->> 'active_at' FROM tables ORDER BY id LIMIT 1")
        change = "UPDATE tables SET due_at = ?, snapshot = json_set(snapshot, '$.time_limit', NULL) WHERE id = ?"
        db.execute(change, (active_at + 27 * DAY, table_id))
    async with open_database(path) as database:
        now = active_at + DAY
        tables = Tables(database, GAMES, lambda: now)
        await tables.uptime.downtime()
        now += 7 * DAY
        assert table_id in await tables.due(9)
        table, _everyone = await tables.run_autopilot(table_id)
        assert any(seat.is_away for seat in table.seats)


async def test_format_1s_games_can_be_reviewed(tmp_path):
    async with open_database(Path(shutil.copy(FORMATS[0] / "turntable.db", tmp_path))) as database:
        tables = Tables(database, GAMES, lambda: 0)
        for stored in json.loads((FORMATS[0] / "posted.json").read_text(encoding="utf-8"))["tables"]:
            table = await tables.table_in(stored["channel"])
            review = await review_of(tables, GAMES[table.game], table)
            assert len(review.chances) > 1
            assert all(sum(chances) == pytest.approx(1) for chances in review.chances)
            assert min(account.choices for account in review.accounts) < 0
