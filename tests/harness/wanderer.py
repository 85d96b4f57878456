"""People who try everything at a table, and then finish their game. They read no label, so any language will do."""

import random
import re

from simcord.interactions import command_leaves

from engines.tables.votes import yet_to_vote
from tests.engines.arcade.tables import ALL_ARCADES_OUT, KONAMI, NINTENDO, SEGA, TAITO, owned
from tests.engines.chocolatemilk.test_rules import MINT, sites
from tests.engines.machikoro.towns import town
from tests.harness.controls import controls

LATE_GAMES = {
    "machikoro": [
        (
            {"harbor": True, "piles": "all"},
            [
                town(9, ranch=2, tv_station=1, business_center=1, stadium=1, radio_tower=1),
                town(30, tuna_boat=1, harbor=1, train_station=1, amusement_park=1, airport=1),
                town(3, cafe=2, bakery=1, business_center=1, tv_station=1),
            ],
            {},
        ),
        ({"piles": "ten"}, None, {}),
        (
            {"millionaire": True},
            [
                town(9, demolition_company=2, loan_office=1, tech_startup=1, train_station=1, shopping_mall=1),
                town(20, moving_company=2, renovation_company=1, winery=1, vineyard=2, park=1, train_station=1),
                town(3, cafe=2, french_restaurant=1, business_center=1, tech_startup=1) | {"closed": {"cafe": 1}},
            ],
            {"market": {"loan_office": 3, "vineyard": 2, "bakery": 6, "convenience_store": 6, "forest": 6}},
        ),
    ],
    "arcade": [
        (
            {"rounds": 14},
            [{"passes": ["p_pass"], "cash": 900}, {"cash": 300, "at": 10, "hospital": 1}, {"at": 30 - 7}],
            {
                "machines": owned(0, [*KONAMI, 5, 12])
                | owned(1, SEGA, arcades=2)
                | owned(1, [21], pawned=True)
                | owned(2, NINTENDO, arcades=4)
            },
        ),
        ({"rounds": 8}, [{}, {}, {"cash": 400}], {"machines": owned(0, TAITO) | owned(1, ALL_ARCADES_OUT)}),
        ({"rounds": 6, "deal": 3}, None, {}),
    ],
    "chocolatemilk": [
        (
            {"machine": True},
            [{"crates": [MINT[:3], ["red/tallest"]], "yen": 900}, {"crates": [["blue/stub", "black/stub"]]}, {}],
            {"sites": sites(s0="red/stub", s1="mint/stub", s5="yellow/stub"), "prices": {"mint": 200, "stub": 100}},
        ),
        ({"machine": False, "refresh": "draw"}, None, {}),
    ],
}
"""For each game, some options, with the players and the rest of a position in which there is much to try."""

TYPED = {
    "card": ("ranch", "mine", "station", "bakrey", "zzz", "harbor", "radio", "tv"),
    "give": ("ranch", "bakery", "frogger", "£100", "pass", "zaxxon, 50"),
    "take": ("cafe", "tuna", "donkey", "1,200", "dig dug", "claw"),
    "machine": ("frogger", "space", "zaxxon", "bubble", "mario", "dig dug", "addams", "claw", "zzz"),
    "amount": ("0", "1", "£120", "9999", "lots"),
    "drink": ("mint stub", "red", "white stub", "zzz"),
    "drinks": ("mint tallest", "blue stub, black stub"),
    "attribute": ("mint", "stub", "tall", "yellow"),
    "length": ("2h", "3 weeks", "soon"),
    "deadline": ("2h", "none", "1m"),
    "zone": ("london", "san", "UTC+9", "narnia"),
    "quiet": ("off", "11pm-7am", "6pm-9am", "late"),
    "game": ("1", "#2", "99", "last", "machi koro"),
    "table": ("machi", "zzz"),
}
SEATS = ("seat 1", "seat 2", "seat 3", "zzz")
ANSWERS = ("100", "£30", "", "x", "10pm", "7am", "tokyo")
FINAL = re.compile(r'resign"|\|(leave|forget|agree|leaders\|post)\b')
"""Controls that would cut the game short, or post what is no table."""


class Wanderer:
    def __init__(self, transcript, game, seed):
        self.transcript, self.server, self.game = transcript, transcript.server, game
        self.random = random.Random(seed)
        starts = LATE_GAMES.get(game, [({}, None, {})])
        self.options, self.players, self.position = starts[seed % len(starts)]
        roots = [self.server.backend.commands[None][group, 1] for group in (game, "table", "turntable")]
        self.commands = {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}

    async def play(self, acts):
        await self._fill_the_lobby()
        for _ in range(acts):
            if not (table := await self.server.table()).is_open:
                break
            [act] = self.random.choices((self._tap, self._type, self._move, self._idle), (10, 8, 3, 0.4))
            await act(table)
        await self._oppose_any_vote(await self.server.table())
        while (table := await self.server.table()).is_open:
            await self._move(table)
        for command in ("table history", "table export", "turntable stats", "turntable leaderboard", "table rematch"):
            await self.transcript.command(self.server.ada, command)

    async def _fill_the_lobby(self):
        transcript, (ada, bo, *_) = self.transcript, self.server.members
        await transcript.command(ada, f"{self.game} new", **self.options)
        for member, command in ((ada, "start"), (bo, "join"), (bo, "join"), (bo, "rules"), (bo, "board")):
            await transcript.command(member, f"{self.game} {command}")
        for verb in ("add_computer", "piece", "level"):
            for control in (c for c in controls(self.server.newest()) if f"|{verb}" in c["custom_id"]):
                await self._use(bo, self.server.newest(), control)
        await transcript.command(ada, f"{self.game} start")
        if self.players:
            await transcript.set_position({"players": self.players, **self.position})

    async def _oppose_any_vote(self, table):
        """It could still end the game with no winner, once those who have not voted are out."""
        if table.is_open and table.vote:
            [control] = (c for c in controls(self.server.newest()) if "|oppose|" in c["custom_id"])
            await self._use(self.server.member_at(table, yet_to_vote(table)[0]), self.server.newest(), control)

    def _somebody(self, table):
        """Mostly one who is waited for."""
        waited = [seat for seat in table.waiting if table.seats[seat].is_person]
        if waited and self.random.random() < 0.75:
            return self.server.member_at(table, self.random.choice(waited))
        return self.random.choice(self.server.members[:3])

    async def _tap(self, table):
        post = self.server.newest() if self.random.random() < 0.9 else self.random.choice(self.server.posts())
        await self._explore(self._somebody(table), post)

    async def _explore(self, member, message):
        while message and self.random.random() < 0.92:
            offered = [control for control in controls(message) if not FINAL.search(control["custom_id"])]
            message = await self._use(member, message, self.random.choice(offered)) if offered else None

    async def _use(self, member, message, control):
        values = None
        if options := [option["value"] for option in control.get("options", ())]:
            values = self.random.sample(options, self.random.randint(control["min_values"], control["max_values"]))
        answer = lambda: self.random.choice(ANSWERS)  # noqa: E731
        return await self.transcript.send(member, message, control["custom_id"], values, answer)

    async def _type(self, table):
        name, member = self.random.choice(list(self.commands)), self._somebody(table)
        if name == "table end" and (table.vote or len(table.present) < 2):
            return
        wanted = [o for o in self.commands[name].get("options", ()) if o["required"] or self.random.random() < 0.5]
        options = {option["name"]: self._value(option) for option in wanted}
        for option in (option["name"] for option in wanted if option.get("autocomplete")):
            await self.transcript.command(member, name, focused=option, **options | {option: ""})
        await self._explore(member, await self.transcript.command(member, name, **options))

    def _value(self, option):
        if option.get("choices"):
            return self.random.choice(option["choices"])["value"]
        return {
            3: lambda: self.random.choice(TYPED.get(option["name"], SEATS)),
            4: lambda: self.random.randint(option["min_value"], min(option["min_value"] + 5, option["max_value"])),
            5: lambda: self.random.random() < 0.5,
            6: lambda: str(self.random.choice(self.server.members[:4]).id),
        }[option["type"]]()

    async def _move(self, table):
        """As the computer would, or else time passes."""
        if not (waited := [seat for seat in table.waiting if table.seats[seat].is_person]):
            await self._idle(table)
            return
        member = self.server.member_at(table, waited[0])
        await self.transcript.send(member, self.server.newest(), self.server.computers_tap(table, waited[0]))

    async def _idle(self, _table):
        await self.transcript.skip(self.random.choice((2, 13, 25)))
