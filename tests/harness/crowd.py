"""Tables of people who tap as fast as the real bot answers, knowing only what their channel shows."""

import asyncio
import random
import re
import time

from bot.games import GAMES
from tests.harness.controls import taps
from tests.harness.process import seat_people

SLOW = ("Plan", "Manage", "Trade", "Offers", "Bid…", "Swap…", "Sell only", "Buy a crate", "Start again", "Not yet")
"""Taps that lead through panels which a game does not need."""
SUDDEN = ("⭐", "Train", "Shopping", "Amusement", "Radio", "Raise £", "Go bankrupt", "Buy ")


class Crowd:
    def __init__(self, standin, tables, patience=60):
        self.standin, self.patience, self.stopping = standin, patience, False
        self.first_answers, self.boards, self.tapped = [], [], []
        self._sent, self._wakers = {}, {}
        games = list(GAMES)
        self.tables = [(games[n % len(games)], seat_people(standin, "ada", "bo", "cy")) for n in range(tables)]
        standin.listeners.append(self._heard)

    def _heard(self, _method, path):
        kind, key, *_ = path.split("/")
        if kind == "interactions" and (sent := self._sent.pop(int(key), None)):
            self.first_answers.append(time.monotonic() - sent)
        if kind == "webhooks":
            key = self.standin.backend.interactions[int(path.split("/")[2].rpartition("_")[2])].channel_id
        if kind != "interactions" and (waker := self._wakers.get(int(key))):
            waker.set()

    async def play(self, until, ramp=0):
        """Until that says so, and each table has had the answer to its last tap. Tables start over `ramp` seconds."""
        await self.standin.gateway.ready.wait()
        starts = [ramp * n / len(self.tables) for n in range(len(self.tables))]
        await asyncio.gather(
            *(self._table(*table, until, start) for table, start in zip(self.tables, starts, strict=True))
        )

    async def _table(self, game, users, until, start):
        choices, first = random.Random(users[0].id % 1000), users[0]
        await asyncio.sleep(start)
        while not until():
            posts = [
                message
                for message in reversed(first.backend.messages[first.channel_id].values())
                if not message.is_ephemeral
            ][:1]
            offered = taps(posts[0]) if posts else {}
            if "Join" in offered:
                seated = len(re.findall(r"^\d\. ", posts[0].content, re.MULTILINE))
                user, label = (users[seated], "Join") if seated < len(users) else (first, "Start")
                await self._act(user, posts[0], offered[label])
            elif waited := re.findall(r"<@(\d+)>", posts[0].content.partition("👉")[2]) if posts else None:
                await self._move(next(user for user in users if user.id == int(waited[0])), posts[0], choices)
            elif not offered or "Rematch" in offered:
                await self._act(first, None, f"{game} new")
            else:
                await asyncio.sleep(0.1)

    async def _move(self, user, message, choices):
        while message:
            offered = {label: tap for label, tap in taps(message).items() if not label.startswith(SLOW)}
            likely = [label for label in offered if label.startswith(SUDDEN)]
            is_debt = any(label.startswith(("Raise", "Go bank")) for label in likely)
            label = choices.choice(likely if likely and (is_debt or choices.random() < 0.8) else list(offered))
            message = await self._act(user, message, offered[label])

    async def _act(self, user, message, what):
        """Waits for the channel to change, and returns the private panel that came instead, if one did."""
        messages, waker = (
            user.backend.messages[user.channel_id],
            self._wakers.setdefault(user.channel_id, asyncio.Event()),
        )

        def newest():
            post = next((m for m in reversed(messages.values()) if not m.is_ephemeral), None)
            return post and (post.id, post.content, post.components)

        before, started = newest(), time.monotonic()
        sent = user.tap(message, *what) if message else user.command(what, {})
        self._sent[sent.id] = started
        self.tapped.append((sent, what))
        try:
            async with asyncio.timeout(self.patience):
                while newest() == before and not sent.followup_ids:
                    waker.clear()
                    await waker.wait()
        except TimeoutError:
            return None
        if newest() != before:
            self.boards.append(time.monotonic() - started)
            return None
        panel = messages[sent.followup_ids[0]]
        return panel if any(label.startswith(("Raise", "Go bank", "Crate")) for label in taps(panel)) else None
