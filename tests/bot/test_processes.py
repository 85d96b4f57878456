"""Shards over several real processes, a spare, workers, and what can be seen from outside."""

import asyncio
from contextlib import suppress

import aiohttp
import psutil

from bot.demo.standin import StandIn
from bot.demo.users import User
from tests.bot.test_process import PATIENCE, posts, tap
from tests.harness.controls import find_tap
from tests.harness.postgres import PASSWORD, free_port
from tests.harness.process import bot_process, family_of, seat_people, started


async def fetch(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def health(port, wanted):
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(aiohttp.ClientError):
                if wanted in (found := await fetch(port, "healthz"))[1]:
                    return found[0]
            await asyncio.sleep(0.05)


async def test_two_processes_and_a_spare_through_a_kill_and_a_restart_of_the_database(cluster, tmp_path, monkeypatch):
    standin, ports, address = (
        StandIn(shards=2, channel_limit=False),
        [free_port() for _ in range(3)],
        cluster.new_database(),
    )
    standin.login_buckets = 2
    monkeypatch.setattr(standin.backend, "iso_after", lambda _seconds: "9999")
    [ada], [bo] = (seat_people(standin, name, shard=shard) for shard, name in enumerate(("ada", "bo")))

    def process(shards, port):
        return started(standin, tmp_path, database=address, shards=shards, metrics=port)

    async with standin.listening(), process("0/2", ports[0]), process("1/2", ports[1]) as second:
        assert [await health(port, "ok") for port in ports[:2]] == [200, 200]
        for user in (ada, bo):
            user.command("machikoro new", {})
        assert await standin.until(lambda: posts(ada) and posts(bo), PATIENCE)
        async with process("1/2", ports[2]):
            assert await health(ports[2], "spare") == 200
            await asyncio.to_thread(cluster.stop)
            try:
                assert await health(ports[0], "the database fails") == 503
                ada.tap(posts(ada)[-1], *find_tap(posts(ada)[-1], "Add computer"))
                assert await standin.until(lambda: "my database" in ada.messages()[-1].content, PATIENCE)
            finally:
                await asyncio.to_thread(cluster.start)
            await tap_once_well(standin, ada, ports[0])
            second.kill()
            await tap_once_well(standin, bo, ports[2])

            # A DM comes to the first, and the change to bo's table is posted by the process that serves it.
            in_dm = User(standin.backend, bo.id, standin.backend.get_dm_channel(bo.id).id)
            in_dm.command("turntable forget-me", {})
            assert await standin.until(lambda: in_dm.messages() and in_dm.messages()[-1].components, PATIENCE)
            in_dm.tap(in_dm.messages()[-1], *find_tap(in_dm.messages()[-1], "Forget me"))
            assert await standin.until(lambda: not any(post.components for post in posts(bo)), PATIENCE)
    first, later = (at for shard, at in standin.gateway.logins if shard == 1)
    assert later - first > 4.5
    assert sum(request.method == "PUT" for request in standin.backend.http_requests) == 1
    assert [word for word in (PASSWORD, "Traceback") if word in (tmp_path / "bot.log").read_text()] == []


async def tap_once_well(standin, user, port):
    await health(port, "ok")
    await tap(standin, user, "Add computer")


async def test_workers_draw_and_think_are_replaced_and_end_with_the_bot_and_metrics_name_nobody(tmp_path):
    standin, port = StandIn(channel_limit=False), free_port()
    [ada], settings = (
        seat_people(standin, "ada"),
        {"workers": 1, "metrics": port, "privacy_url": "https://example.org/p"},
    )

    async def private(command):
        before = len(ada.messages())
        ada.command(command, {})
        assert await standin.until(lambda: ada.messages()[before:] and not ada.messages()[-1].flags & 1 << 7, PATIENCE)
        return ada.messages()[-1]

    async with standin.listening(), bot_process(standin, tmp_path, **settings) as process:
        ada.command("chocolatemilk new", {})
        assert await standin.until(lambda: posts(ada), PATIENCE)
        await tap(standin, ada, "Add computer")
        [worker] = family_of(process)[1:]
        worker.kill()
        await tap(standin, ada, "Start")
        assert standin.backend.cdn.get(posts(ada)[-1].attachments[0]["url"]).startswith(b"\x89PNG")
        assert "%" in (await private("table hint")).content
        assert (await private("table replay")).attachments[0]["filename"] == "replay.gif"
        assert "https://example.org/p" in str((await private("turntable help")).components)
        _status, metrics = await fetch(port, "metrics")
        for line in ('turntable_tables{stage="playing"} 1.0', "turntable_shards_connected 1.0", "post_seconds_count"):
            assert line in metrics
        assert [word for word in ("ada", str(ada.id), str(ada.channel_id)) if word in metrics] == []
        others = family_of(process)[1:]
        process.kill()
        await process.wait()
        _gone, alive = await asyncio.to_thread(psutil.wait_procs, others, 3)
        assert [one for one in alive if one.status() != psutil.STATUS_ZOMBIE] == []
    assert "A worker has died" in (tmp_path / "bot.log").read_text()
