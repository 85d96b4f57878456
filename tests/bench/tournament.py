"""128 people play three rounds by taps, with the real process under Discord's limits, beside four other tables."""

import asyncio
import dataclasses
import tempfile
import time
from pathlib import Path

import msgspec
from discord import Permissions

from bot.throttle import REQUESTS_A_SECOND
from engines.club import pairing
from engines.club.tournament import MOST, Tournament
from engines.structs import replace
from tests.bench.load import DISCORD, percentiles
from tests.harness.controls import find_tap, taps
from tests.harness.crowd import Crowd, strangers
from tests.harness.process import bot_process, seat_people
from tests.harness.stored import rows
from tests.harness.weather import Weather

GAME, SIZE, ROUNDS = "chocolatemilk", 4, 3
QUIET_SECONDS, PATIENCE = 30, 600


class Run:
    def __init__(self, standin):
        self.standin, self.backend, self.guild = standin, standin.backend, standin.backend.create_guild("club")
        names = [name for number in range(MOST // SIZE) for name in strangers(100 + number, SIZE)]
        self.organiser, *self.players = seat_people(standin, "organiser", *names, guild=self.guild)
        role = self.backend.create_role(self.guild.id, "staff", permissions=Permissions(manage_guild=True).value)
        self.backend.add_member_role(self.guild.id, self.organiser.id, role.id)
        self.crowd, self.others = Crowd(standin, 0), Crowd(standin, 4, guild=self.guild, pause=3)
        self.requests, self.openings, self.while_opening, self._threads = 0, [], [], set()
        standin.listeners.append(self._count)

    def _count(self, _method, path):
        kind, key, *_ = path.split("/")
        self.requests += kind == "channels" and int(key) in (self.organiser.channel_id, *self.guild.thread_ids)

    async def shown(self, text):
        def found():
            return next((m for m in self.organiser.messages() if text in m.content and not m.is_ephemeral), None)

        assert await self.standin.until(found, PATIENCE), f"{text!r} was never posted"
        return found()

    async def sign_up(self):
        self.organiser.command("tournament new", {"game": GAME, "size": SIZE, "rounds": ROUNDS})
        card = await self.shown("Sign-up is open")
        for player in self.players:
            player.tap(card, *find_tap(card, "Sign up"))
            await asyncio.sleep(0.05)
        return await self.shown(f"with {MOST} players")

    def _started(self):
        """The new threads in which somebody has been asked for a move."""
        new = (thread for thread in self.guild.thread_ids if thread not in self._threads)
        return [thread for thread in new if any("Plan" in taps(m) for m in self.backend.messages[thread].values())]

    async def play_round(self, number):
        """Its players wait for its last table, so that the other tables' times show what opening it costs them."""
        await self.shown(f"round {number} begins")
        began, boards = time.monotonic(), len(self.others.boards)
        assert await self.standin.until(lambda: len(self._started()) == MOST // SIZE, PATIENCE)
        self.openings.append(time.monotonic() - began)
        self.while_opening += self.others.boards[boards:]
        self._threads |= set(threads := self._started())
        everybody = ([dataclasses.replace(one, channel_id=thread) for one in self.players] for thread in threads)
        await asyncio.gather(*(self.crowd.finish_arranged(GAME, users, seed) for seed, users in enumerate(everybody)))


def pairing_ms(tournament):
    """The slowest round's, seated again from what was stored."""
    times = []
    for played, stored in enumerate(tournament.rounds):
        before, began = replace(tournament, rounds=tournament.rounds[:played]), time.perf_counter()
        seated = pairing.next_round(before)
        times.append(time.perf_counter() - began)
        assert [match.entrants for match in seated.matches] == [match.entrants for match in stored.matches]
    return round(max(times) * 1000)


async def measure():
    run = Run(standin := Weather(**DISCORD))
    with tempfile.TemporaryDirectory() as folder:
        async with standin.listening(), bot_process(standin, Path(folder), requests_a_second=REQUESTS_A_SECOND):
            await run.others.start_games()
            card = await run.sign_up()
            run.others.boards.clear()
            others = asyncio.create_task(run.others.play(lambda: False))
            await asyncio.sleep(QUIET_SECONDS)
            before = list(run.others.boards)
            run.organiser.tap(card, *find_tap(card, "Start"))
            for number in range(1, ROUNDS + 1):
                await run.play_round(number)
            await run.shown("is over.")
            others.cancel()
        [[snapshot]] = await rows(Path(folder) / "turntable.db", "SELECT snapshot FROM tournaments")
    tournament = msgspec.json.decode(snapshot, type=Tournament)
    return {
        "players": len(tournament.entrants),
        "finished": tournament.stage == "finished",
        "repeat_meetings": sum(times - 1 for times in pairing.meetings(tournament.rounds).values()) // 2,
        "organiser_actions": sum(sent.user_id == run.organiser.id for sent in run.backend.interactions.values()),
        "pairing_ms": pairing_ms(tournament),
        "requests": run.requests,
        "429s": standin.counts["429"],
        "slowest_opening_s": round(max(run.openings)),
        "other_boards_ms": {"before": percentiles(before), "while_opening": percentiles(run.while_opening)},
    }
