"""Tables of people who tap as fast as the real bot answers, knowing only what their channel shows."""

import asyncio
import random
import re
import string
import time
from itertools import islice

from bot.games import GAMES
from tests.harness.controls import taps
from tests.harness.process import seat_people

SLOW = ("Plan", "Manage", "Trade", "Offers", "Bid…", "Swap…", "Sell only", "Buy a crate", "Start again", "Not yet")
"""Taps that lead through panels which a game does not need."""
SUDDEN = ("⭐", "Train", "Shopping", "Amusement", "Radio", "Raise £", "Go bankrupt", "Buy ")


def _newest(user):
    """The channel's last public message, if it has one."""
    messages = reversed(user.backend.messages[user.channel_id].values())
    return list(islice((message for message in messages if not message.is_ephemeral), 1))


def strangers(number):
    """Two to four names that no other table has, so that little of its lettering is already drawn."""
    choices = random.Random(number)
    return ["".join(choices.sample(string.ascii_lowercase, 6)) for _ in range(choices.randint(2, 4))]


class Crowd:
    def __init__(self, standin, tables, patience=60, replayed=0.0, games=tuple(GAMES)):
        """`replayed` is the share of finished games whose replay somebody asks for."""
        self.standin, self.patience, self.replayed = standin, patience, replayed
        self.first_answers, self.boards, self.tapped = [], [], []
        self._sent, self._wakers = {}, {}
        self.tables = [(games[n % len(games)], seat_people(standin, *strangers(n))) for n in range(tables)]
        standin.listeners.append(self._heard)

    def _heard(self, _method, path):
        kind, key, *_ = path.split("/")
        if kind == "interactions" and (sent := self._sent.pop(int(key), None)):
            self.first_answers.append(time.monotonic() - sent)
        if kind == "webhooks":
            key = self.standin.backend.interactions[int(path.split("/")[2].rpartition("_")[2])].channel_id
        if kind != "interactions" and (waker := self._wakers.get(int(key))):
            waker.set()

    async def start_games(self):
        await self._at_every_table(lambda users: "👉" in "".join(post.content for post in _newest(users[0])))

    async def play(self, until):
        """Until that says so, and each table has had the answer to its last tap."""
        await self._at_every_table(lambda _users: until())

    async def finish_games(self):
        await self._at_every_table(lambda users: "🏆" in "".join(post.content for post in _newest(users[0])))

    async def _at_every_table(self, until):
        await self.standin.gateway.ready.wait()
        await asyncio.gather(*(self._table(*table, until, seed) for seed, table in enumerate(self.tables)))

    async def _table(self, game, users, until, seed):
        choices, first = random.Random(seed), users[0]
        while not until(users):
            posts = _newest(first)
            offered = taps(posts[0]) if posts else {}
            if "Join" in offered:
                seated = len(re.findall(r"^\d\. ", posts[0].content, re.MULTILINE))
                user, label = (users[seated], "Join") if seated < len(users) else (first, "Start")
                await self._act(user, posts[0], offered[label])
            elif waited := re.findall(r"<@(\d+)>", posts[0].content.partition("👉")[2]) if posts else None:
                await self._move(next(user for user in users if user.id == int(waited[0])), posts[0], choices)
            elif not offered or "Rematch" in offered:
                if offered and choices.random() < self.replayed:
                    first.command("table replay", {})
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
        messages = user.backend.messages[user.channel_id]
        waker = self._wakers.setdefault(user.channel_id, asyncio.Event())

        def newest():
            return [(post.id, post.content, post.components) for post in _newest(user)]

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
