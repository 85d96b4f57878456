"""People who use every command and control in several channels. They send, and wait for nothing."""

from collections import Counter

from simcord.interactions import command_leaves

from bot.games import GAMES
from tests.harness.controls import controls
from tests.harness.wanderer import ANSWERS, SEATS, TYPED

QUICK = {"machikoro": {}, "arcade": {"rounds": 3}, "chocolatemilk": {}}
CUTS_SHORT = ("table end", "table leave", "turntable forget-me", "arcade resign", "table pause", "turntable holiday")
"""Tried less often, or few games would get far."""


class People:
    def __init__(self, server, random, moderator):
        self.server, self.random, self.used = server, random, Counter()
        self.members = [*server.members[:5], moderator]
        roots = server.backend.commands[None].values()
        self.commands = {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}
        self._forms = []

    async def act(self, channel):
        self.act_at(channel, await self.server.tables.table_in(channel.id))

    def act_at(self, channel, table):
        [how] = self.random.choices((self._get_on, self._tap, self._type), (5, 3, 2))
        how(channel, table)

    def fill_in_forms(self):
        """Says whether any had opened."""
        opened, self._forms = [form for form in self._forms if form[2].modal], []
        for user, message, sent in opened:
            fields = {row["component"]["custom_id"]: self.random.choice(ANSWERS) for row in sent.modal["components"]}
            user.submit(message, sent.modal["custom_id"], fields)
        return bool(opened)

    def _user(self, channel, table):
        """Mostly one who is waited for, or else seated."""
        seats = (table.waited_people if self.random.random() < 0.6 else table.people) if table else ()
        ids = [table.seats[seat].user_id for seat in seats] if self.random.random() < 0.85 else ()
        member = self.random.choice([member for member in self.members if member.id in ids] or self.members)
        return self.server.user(member, channel.id)

    def _get_on(self, channel, table):
        """Whatever brings a game about, or on."""
        if not table or not table.is_open:
            game = self.random.choice(list(GAMES))
            deadline = self.random.choice(("5m", "2h", "1 day", "1 day", "3 days", "none"))
            self._user(channel, None).command(f"{game} new", {"deadline": deadline, **QUICK.get(game, {})})
        elif table.stage == "lobby":
            is_full = len(table.seats) >= self.random.randint(2, 4)
            self._user(channel, table if is_full else None).command(
                f"{table.game} {'start' if is_full else 'join'}", {}
            )
        elif table.waited_people:
            seat = self.random.choice(table.waited_people)
            user = self.server.user(next(m for m in self.members if m.id == table.seats[seat].user_id), channel.id)
            if posts := [message for message in user.messages() if message.components]:
                user.tap(posts[-1], self.server.computers_tap(table, seat))

    def _tap(self, channel, table):
        user = self._user(channel, table)
        if not (messages := [message for message in user.messages() if controls(message)]):
            return
        message = self.random.choice(messages[-2:] if self.random.random() < 0.85 else messages)
        control = self.random.choice(controls(message))
        values = None
        if options := [option["value"] for option in control.get("options", ())]:
            values = self.random.sample(options, self.random.randint(control["min_values"], control["max_values"]))
        self.used[f"[{control['custom_id'].split('|')[3]}]"] += 1
        self._forms.append((user, message, user.tap(message, control["custom_id"], values)))

    def _type(self, channel, table):
        other_games = tuple(game for game in GAMES if table and game != table.game and self.random.random() < 0.9)
        names = [name for name in self.commands if not name.startswith(other_games)]
        [name] = self.random.choices(
            names, [0.4 if name in CUTS_SHORT else 3 if "move" in name else 1 for name in names]
        )
        wanted = [o for o in self.commands[name].get("options", ()) if o["required"] or self.random.random() < 0.5]
        self.used[f"/{name}"] += 1
        self._user(channel, table).command(name, {option["name"]: self._value(option) for option in wanted})

    def _value(self, option):
        if option.get("choices"):
            return self.random.choice(option["choices"])["value"]
        return {
            3: lambda: self.random.choice(
                list(GAMES) if option["name"] == "table" else TYPED.get(option["name"], SEATS)
            ),
            4: lambda: self.random.randint(option["min_value"], min(option["min_value"] + 5, option["max_value"])),
            5: lambda: self.random.random() < 0.5,
            6: lambda: str(self.random.choice(self.members).id),
            7: lambda: str(self.random.choice(list(self.server.guild.channels.values())).id),
            8: lambda: str(self.random.choice(list(self.server.guild.roles.values())).id),
        }[option["type"]]()
