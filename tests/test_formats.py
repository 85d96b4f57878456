"""What a release stored and posted must work in every later one. Never change the files of a format."""

import json
import shutil
from pathlib import Path
from unittest import mock

import msgspec
import pytest

from engines.tables.stored import history
from tests.harness.server import running_server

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


@pytest.mark.parametrize(("folder", "stored", "label"), CONTROLS)
@pytest.mark.usefixtures("unhurried")
async def test_a_stored_game_opens_whole_and_each_posted_control_works(tmp_path, folder, stored, label):
    posted = json.loads((folder / "posted.json").read_text(encoding="utf-8"))
    async with running_server(tmp_path / "empty.db") as server:
        server.backend.advance_clock(1)
        channel = with_id(server, stored["channel"], lambda: server.guild.create_text_channel("old"))
        user = with_id(server, posted["people"][stored["waiting"]], lambda: server.env.create_user(stored["waiting"]))
        server.path = Path(shutil.copy(folder / "turntable.db", tmp_path))
        await server.restart(down_for=posted["now"] - server.clock.now)
        table = await server.table(channel)
        position = server.tables.games[table.game].write_position(table.state)
        assert msgspec.json.decode(msgspec.json.encode(position)) == stored["position"]
        assert any(seat.orders for seat in table.seats)
        assert all(entry.at for entry in await history.entries(server.tables, table, 0))

        message = server.backend.create_message(channel.id, server.backend.bot_user.id, "as it was posted")
        sent = server.user(server.guild.add_member(user), channel.id).tap(message, *stored["controls"][label])
        [reply] = await server.replies(sent)
        assert reply.components if reply else (await server.table(channel)).version > stored["version"]
