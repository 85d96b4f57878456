"""The real `turntable run`, against a stand-in on loopback."""

import asyncio
import random
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot.demo.standin import StandIn
from bot.games import GAMES
from bot.run import login_pause
from engines.store.database import open_database
from engines.tables.stored.tables import Tables
from tests.bench import faults
from tests.harness import limits
from tests.harness.controls import ASIDE, find_tap, taps
from tests.harness.crowd import Crowd
from tests.harness.process import bot_process, environment, run_to_exit, seat_people
from tests.harness.weather import Weather

PATIENCE = 30


@pytest.fixture
async def standin():
    standin = StandIn(channel_limit=False)
    async with standin.listening():
        yield standin


def posts(user):
    return [message for message in user.messages() if not message.is_ephemeral]


async def tap(standin, user, label, message=None):
    """Taps, and waits until the channel's one set of controls has changed."""
    message = message or posts(user)[-1]

    def live():
        return [(m.id, str(m.components), m.content) for m in posts(user) if m.components]

    before = live()
    user.tap(message, *find_tap(message, label))
    assert await standin.until(lambda: live() != before and len(live()) == 1, PATIENCE)


async def next_call(standin, user):
    """The post that asks for a move or names the winner, which the computer's turn may put off."""
    assert await standin.until(lambda: any(mark in posts(user)[-1].content for mark in ("👉 <@", "🏆")), PATIENCE)
    return posts(user)[-1]


async def play_a_move(standin, users, choices):
    """Builds a landmark if it can, and otherwise anything that needs no private panel."""
    message = await next_call(standin, users[0])
    [user] = [user for user in users if f"👉 <@{user.id}>" in message.content]
    offered = [label for label in taps(message) if label not in ("Swap…", *ASIDE)]
    landmarks = [label for label in offered if label.startswith(("Train", "Shopping", "Amusement", "Radio"))]
    await tap(standin, user, choices.choice(landmarks or offered))


async def test_a_game_goes_on_from_its_posted_buttons_after_a_sigkill(standin, tmp_path):
    users = ada, bo = seat_people(standin, "ada", "bo")
    choices = random.Random(0)
    async with bot_process(standin, tmp_path) as process:
        ada.command("machikoro new", {})
        assert await standin.until(lambda: posts(ada) and "time zone" in ada.messages()[0].content, PATIENCE)
        for user, label in ((bo, "Join"), (ada, "Add computer"), (ada, "Start")):
            await tap(standin, user, label)
        for _ in range(12):
            await play_a_move(standin, users, choices)
        await faults.settled(tmp_path / "turntable.db")
        process.kill()
    assert process.returncode == -9
    posted = len(posts(ada))
    async with bot_process(standin, tmp_path) as process:
        assert len(posts(ada)) == posted
        while "🏆" not in (await next_call(standin, ada)).content:
            await play_a_move(standin, users, choices)
        process.terminate()
        assert await process.wait() == 0

    limits.check_backend(standin.backend)
    with closing(sqlite3.connect(tmp_path / "turntable.db")) as db:
        assert db.execute("SELECT is_open FROM tables").fetchall() == [(0,)]
        assert db.execute("SELECT count(interaction_id) FROM log").fetchone() == (len(standin.backend.interactions),)
    assert sum(request.method == "PUT" for request in standin.backend.http_requests) == 1, "commands sync once"
    log = (tmp_path / "bot.log").read_text()
    assert f"oauth2/authorize?client_id={standin.backend.application_id}" in log
    assert not any(word in log for word in ("Traceback", "ERROR", "WARNING", standin.token))


@pytest.mark.thorough
async def test_a_game_of_each_kind_is_played_to_its_winner_across_a_sigkill(tmp_path):
    standin = Weather()
    crowd = Crowd(standin, tables=len(GAMES), patience=3, people=2)
    async with standin.listening():
        async with bot_process(standin, tmp_path) as process:
            await crowd.start_games()
            playing = asyncio.create_task(crowd.finish_games())
            assert await standin.until(lambda: all(len(posts(users[0])) > 3 for _, users in crowd.tables), PATIENCE)
            process.kill()
        assert (process.returncode, open_games(tmp_path)) == (-9, set(GAMES))
        async with bot_process(standin, tmp_path):
            await asyncio.wait_for(playing, 240)
            await faults.settled(tmp_path / "turntable.db")
    assert open_games(tmp_path) == set()
    async with open_database(tmp_path / "turntable.db") as database:
        found = await faults.compare(Tables(database, GAMES, time.time), crowd)
    assert (found["lost"], found["doubled"], found["unshown"]) == (0, 0, 0)
    assert "Traceback" not in (tmp_path / "bot.log").read_text()


def open_games(folder):
    with closing(sqlite3.connect(folder / "turntable.db")) as db:
        return {game for [game] in db.execute("SELECT game FROM tables WHERE is_open")}


async def test_a_second_process_on_the_same_database_is_refused(standin, tmp_path):
    async with bot_process(standin, tmp_path):
        code, output = await run_to_exit("run", env=environment(standin, tmp_path / "turntable.db"), cwd=tmp_path)
    assert code == 2
    assert "Another Turntable process" in output


async def test_the_bot_asks_for_the_guilds_intent_alone(server):
    assert [name for name, wanted in server.env.bot.intents if wanted] == ["guilds"]


async def test_two_shards_each_serve_their_own_server(tmp_path):
    standin = StandIn(shards=2)
    people = [seat_people(standin, "ada", shard=shard)[0] for shard in (0, 1)]
    async with standin.listening(), bot_process(standin, tmp_path):
        for user in people:
            user.command("arcade new", {})
        assert await standin.until(lambda: all(map(posts, people)), PATIENCE)


async def test_posts_queue_below_the_rate_limit_while_answers_go_ahead(tmp_path):
    standin = Weather(per_second=12)
    people = [seat_people(standin, "ada")[0] for _ in range(16)]
    async with standin.listening(), bot_process(standin, tmp_path, requests_a_second=6):
        sent = [user.command("machikoro new", {}) for user in people]
        assert await standin.until(lambda: all(command.responded for command in sent), PATIENCE)
        assert not all(map(posts, people))
        assert await standin.until(lambda: all(map(posts, people)), PATIENCE)
    assert standin.counts["429"] == 0


async def test_a_tap_made_while_the_gateway_was_down_counts_once_it_resumes(standin, tmp_path):
    [ada] = seat_people(standin, "ada")
    async with bot_process(standin, tmp_path):
        ada.command("machikoro new", {})
        assert await standin.until(lambda: posts(ada), PATIENCE)
        standin.backend.iso_after = lambda _seconds: "9999"
        await standin.gateway.disconnect()
        await tap(standin, ada, "Add computer")
    assert "Bolt" in posts(ada)[-1].content


@pytest.mark.thorough
async def test_a_backup_of_a_running_bot_passes_the_doctor_and_restores(standin, tmp_path):
    ada, bo = seat_people(standin, "ada", "bo")
    env, restored = environment(standin, tmp_path / "turntable.db"), tmp_path / "restored"
    restored.mkdir()
    async with bot_process(standin, tmp_path):
        ada.command("machikoro new", {})
        assert await standin.until(lambda: posts(ada), PATIENCE)
        await tap(standin, bo, "Join")
        assert (await run_to_exit("backup", "restored/turntable.db", env=env, cwd=tmp_path))[0] == 0
        code, output = await run_to_exit("backup", "restored/turntable.db", env=env, cwd=tmp_path)
        assert (code, "Name a new file" in output) == (2, True)
        code, output = await run_to_exit("doctor", env=env, cwd=tmp_path)
        assert (code, "1 of its tables open" in output) == (0, True)
    async with bot_process(standin, restored):
        await tap(standin, ada, "Start")
    assert "👉" in posts(ada)[-1].content
    with closing(sqlite3.connect(tmp_path / "turntable.db")) as db, db:
        db.execute("UPDATE tables SET snapshot = '{'")
    code, output = await run_to_exit("doctor", env=env | {"DISCORD_TOKEN": "wrong"}, cwd=tmp_path)
    assert code == 1
    assert [line.split()[1] for line in output.splitlines() if line.startswith("PROBLEM")] == ["Discord", "Table"]


def test_a_crash_loop_never_uses_up_the_days_logins():
    now, remaining = 0, 1000
    while now < 86_400:
        now, remaining = now + 2 + login_pause(remaining, 86_400 - now, shards=1), remaining - 1
    assert remaining > 0
    assert login_pause(999, 86_400, shards=1) == 0


@pytest.mark.thorough
@pytest.mark.parametrize("fault", ["lost", "doubled", "unshown"])
async def test_the_fault_benchmark_notices_a_bot_that_is_broken_on_purpose(fault):
    command = (sys.executable, "-m", "tests.harness.broken_bot", fault)
    assert (await faults.measure(kills=1, tables=2, command=command, errors=0))[fault] > 0
