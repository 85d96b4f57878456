"""Tables of people who tap as fast as the real bot answers, knowing only what their channel shows."""

import asyncio
import itertools
import random
import re
import string
import time
from contextlib import suppress

from bot.games import GAMES
from tests.harness.controls import ASIDE, controls, is_pointer, taps
from tests.harness.process import seat_people

NEVER = (
    *ASIDE,
    "Trade",
    "Offers",
    "Start again",
    "Not yet",
    "Type an amount",
    "Raise cash",
    "Resign",
)
SLOW = ("Manage", "Bid…", "Swap…", "Sell only", "Buy a crate")
"""Taps that a game does not need, most of which lead through private panels."""
SUDDEN = ("⭐", "Train", "Shopping", "Amusement", "Radio", "Raise £", "Go bankrupt", "Buy ", "Bid…")
DEBT = ("Raise £", "Go bankrupt")
_AFTER_A_REFUSAL = 0.3


def _newest(user):
    """The channel's last public message, if it has one."""
    messages = reversed(user.backend.messages[user.channel_id].values())
    return next((message for message in messages if not message.is_ephemeral and not is_pointer(message)), None)


def _live(user):
    """The same, unless its controls have gone and the next message is still to come."""
    post = _newest(user)
    return post if post and post.components else None


def _look(message):
    return message and (message.id, message.content, message.components)


def _says(mark):
    return lambda users: (post := _live(users[0])) and mark in post.content


def _ways_on(panel):
    """The taps in a private panel that lead to a move. A receipt has none."""
    offered = {label: tap for label, tap in taps(panel).items() if not label.startswith(NEVER)}
    if debt := {label: tap for label, tap in offered.items() if label.startswith(DEBT)}:
        return debt
    if "Resign…" in taps(panel):
        builds = [menu for menu in controls(panel) if menu.get("placeholder", "").startswith("Build")]
        return {option["label"]: offered[option["label"]] for menu in builds for option in menu["options"]}
    return {} if "✅" in panel.content else offered


def strangers(number, people=None):
    """Two to four names that no other table has, so that little of its lettering is already drawn."""
    choices = random.Random(number)
    return ["".join(choices.sample(string.ascii_lowercase, 6)) for _ in range(people or choices.randint(2, 4))]


class Crowd:
    def __init__(
        self,
        standin,
        tables,
        patience=60,
        replayed=0.0,
        games=tuple(GAMES),
        *,
        people=None,
        thorough=False,
        guild=None,
        pause=0.0,
    ):
        """`replayed` is the share of finished games whose replay somebody asks for.

        A `thorough` crowd also bids, builds, swaps and sells through private panels. Each table has a server of its
        own unless `guild` is given, and waits `pause` seconds between moves.
        """
        self.standin, self.patience, self.replayed, self.pause = standin, patience, replayed, pause
        self.first_answers, self.boards, self.tapped = [], [], []
        self.given_up = 0
        """Taps that nothing came of within `patience` seconds."""
        self._avoided = NEVER if thorough else NEVER + SLOW
        self._sent, self._wakers, self._seeds = {}, {}, itertools.count()
        self.tables = [
            (
                games[n % len(games)],
                seat_people(standin, *strangers(n, people), shard=n % standin.gateway.shards, guild=guild),
            )
            for n in range(tables)
        ]
        standin.listeners.append(self._heard)

    def _heard(self, _method, path):
        kind, key, *rest = path.split("/")
        if kind == "interactions" and (sent := self._sent.pop(int(key), None)):
            self.first_answers.append(time.monotonic() - sent)
        if kind in ("interactions", "webhooks"):
            backend = self.standin.backend
            key = backend.interactions[backend.interaction_tokens[rest[0]]].channel_id
        if kind != "users" and (waker := self._wakers.get(int(key))):
            waker.set()

    async def start_games(self):
        await self._at_every_table(_says("👉"))

    async def play(self, until):
        """Until that says so, and each table has had the answer to its last tap."""
        await self._at_every_table(lambda _users: until())

    async def finish_games(self):
        await self._at_every_table(_says("🏆"))

    async def finish_arranged(self, game, users, seed):
        """A game that has started in the channel that these people are looking at."""
        await self._table(game, users, lambda _: (post := _live(users[0])) and "Rematch" in taps(post), seed)

    async def _at_every_table(self, until):
        await self.standin.gateway.ready.wait()
        await asyncio.gather(*(self._table(*table, until, next(self._seeds)) for table in self.tables))

    async def _table(self, game, users, until, seed):
        choices, first = random.Random(seed), users[0]
        while not until(users):
            post = _live(first)
            offered = taps(post) if post else {}
            if not post and _newest(first):
                if not await self._wait(first, lambda: _live(first), self.patience):
                    await self._act(first, None, f"{game} {choices.choice(('board', 'new'))}")
            elif not post or "Rematch" in offered:
                if post and choices.random() < self.replayed:
                    first.command("table replay", {})
                await self._act(first, None, f"{game} new")
            elif "Join" in offered:
                seated = len(re.findall(r"^\d\. ", post.content, re.MULTILINE))
                user, label = (users[seated], "Join") if seated < len(users) else (first, "Start")
                await self._act(user, post, offered[label])
            elif waited := re.findall(r"<@(\d+)>", post.content.partition("👉")[2]):
                await self._move(next(user for user in users if user.id == int(waited[0])), post, choices)
                await asyncio.sleep(self.pause)
            else:
                await asyncio.sleep(0.1)

    async def _move(self, user, message, choices):
        offered = {label: tap for label, tap in taps(message).items() if not label.startswith(self._avoided)}
        while offered:
            likely = [label for label in offered if label.startswith(SUDDEN) and "crate" not in label]
            is_debt = any(label.startswith(DEBT) for label in likely)
            label = choices.choice(likely if likely and (is_debt or choices.random() < 0.8) else list(offered))
            # These panels stay open after their move, which the channel has yet to show.
            is_last = message.is_ephemeral and (label.startswith("£") or "Resign…" in taps(message))
            message = await self._act(user, message, offered[label], may_open=not is_last)
            offered = _ways_on(message) if message else {}

    async def _act(self, user, message, what, may_open=False):
        """Waits for the channel to show something new, and returns the private panel that came instead, if one did."""
        messages = user.backend.messages[user.channel_id]
        post_before, tapped_before, started = _look(_newest(user)), _look(message), time.monotonic()
        sent = user.tap(message, *what) if message else user.command(what, {})
        if not self.standin.strictness.was_sent(sent.id):
            await asyncio.sleep(_AFTER_A_REFUSAL)
            return None
        self._sent[sent.id] = started
        self.tapped.append((sent, what))

        def is_shown():
            return _look(_live(user)) not in (None, post_before)

        def reply():
            if message and message.is_ephemeral and _look(message) != tapped_before and message.components:
                return message if may_open else None
            private = messages.get(sent.followup_ids[0]) if sent.followup_ids else None
            if private is None or private.content.startswith("That is saved"):
                return None
            return private if may_open or not private.components else None

        if not await self._wait(user, lambda: is_shown() or reply(), self.patience):
            self.given_up += 1
        elif is_shown():
            self.boards.append(time.monotonic() - started)
        elif (private := reply()).components:
            return private
        else:
            await self._wait(user, is_shown, _AFTER_A_REFUSAL)
        return None

    async def _wait(self, user, condition, seconds):
        waker = self._wakers.setdefault(user.channel_id, asyncio.Event())
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    waker.clear()
                    await waker.wait()
        return bool(condition())
