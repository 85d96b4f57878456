"""All that people do in a server and all that the bot shows them, written down as it happens."""

import copy
import io
import re
from datetime import UTC, datetime
from hashlib import sha256

from PIL import Image

from bot.demo.users import User
from tests.harness.controls import find_tap

STYLES = {1: "blue", 2: "grey", 3: "green", 4: "red"}


class Transcript:
    """Each act is followed by every message that it made or changed. Long ids are replaced by short names."""

    def __init__(self, server, locale="en-US"):
        self.server, self.locale = server, locale
        self.lines = []
        self.read = []
        """Every text that somebody was shown."""
        self._seen, self._numbers = {}, {}
        self._names = {str(user.id): user.name for user in server.backend.users.values()}

    def __str__(self):
        return re.sub(r"\b\d{19}\b", self._short_name, "\n".join(self.lines)) + "\n"

    async def command(self, member, name, channel=None, focused=None, **options):
        typed = "".join(f" {key}:{value}" for key, value in options.items())
        sent = self._user(member, channel and channel.id).command(name, options, focused)
        return await self._after(f"{member.id} {'begins' if focused else 'types'} /{name}{typed}", sent)

    async def tap(self, member, label, message=None):
        message = message or self.server.newest()
        return await self.send(member, message, *find_tap(message, label), label=label)

    async def send(self, member, message, custom_id, values=None, answer=None, label=None):
        """`answer` fills in each field, if a form opens."""
        user = self._user(member, message.channel_id)
        sent = user.tap(message, custom_id, values)
        reply = await self._after(f"{member.id} taps {label or ' '.join([custom_id, *(values or ())])}", sent)
        if not (sent.modal and answer):
            return reply
        fields = {row["component"]["custom_id"]: answer() for row in sent.modal["components"]}
        filled = user.submit(message, sent.modal["custom_id"], fields)
        return await self._after(f"{member.id} fills in {list(fields.values())}", filled)

    async def skip(self, hours):
        await self.server.skip(hours * 3600)
        await self._after(f"{hours} hours pass")

    async def set_position(self, position):
        await self.server.set_position(position)
        await self._after("The game skips ahead")

    def _user(self, member, channel_id):
        return User(self.server.backend, member.id, channel_id or self.server.channel.id, self.locale)

    async def _after(self, act, sent=None):
        [reply] = await self.server.replies(sent) if sent else [None]
        self.lines += ["", f"> {act}"]
        if sent and sent.modal:
            fields = [(row["label"], row["component"]["placeholder"]) for row in sent.modal["components"]]
            self.lines += [f"form {self._text(sent.modal['title'])} {sent.modal['custom_id']}"]
            self.lines += [f"  field {self._text(label)} ({self._text(example)})" for label, example in fields]
        for choice in (sent and sent.autocomplete_choices) or ():
            self.lines.append(f"suggests {self._text(choice['name'])} = {choice['value']}")
        self._note_messages()
        return reply

    def _note_messages(self):
        messages = {m.id: m for channel in self.server.backend.messages.values() for m in channel.values()}
        for gone in [message_id for message_id in self._seen if message_id not in messages]:
            del self._seen[gone]
            self.lines.append(f"message {self._numbers[gone]} is deleted")
        for message in messages.values():
            before = self._seen.get(message.id)
            now = (message.content, message.embeds, message.attachments, message.components)
            if now == before:
                continue
            self._seen[message.id] = copy.deepcopy(now)
            number = self._numbers.setdefault(message.id, len(self._numbers) + 1)
            if before and now == (*before[:3], []):
                self.lines.append(f"message {number} loses its controls")
            else:
                self.lines.append(f"message {number} {'now reads' if before else self._arrival(message)}")
                self.lines += [f"  {line}".rstrip() for line in self._contents(message)]

    def _arrival(self, message):
        if message.is_ephemeral:
            return "is private"
        rung = " and ".join(map(str, self.server.notified(message))) or "nobody"
        return f"arrives in {message.channel_id} and pings {rung}"

    def _contents(self, message):
        yield from self._text(message.content or "").splitlines()
        for embed in message.embeds:
            yield f"page {self._text(embed['title'])}"
            yield from (f"  {line}" for line in self._text(embed.get("description", "")).splitlines())
        for file in message.attachments:
            yield f"file {file['filename']} {self._digest(file)} {self._text(file['description'])}"
        for number, row in enumerate(message.components, start=1):
            for control in row["components"]:
                yield from self._control(number, control)

    def _control(self, row, control):
        if "url" in control:
            yield f"row {row} link [{self._label(control)}] {control['url']}"
            return
        if "options" not in control:
            yield f"row {row} {STYLES[control['style']]} [{self._label(control)}] {control['custom_id']}"
            return
        takes = f"{control['min_values']}-{control['max_values']}"
        yield f"row {row} menu of {takes} [{self._text(control['placeholder'])}] {control['custom_id']}"
        for option in control["options"]:
            detail = f" ({self._text(option['description'])})" if option.get("description") else ""
            yield f"  {'*' if option.get('default') else '-'} {self._label(option)}{detail} = {option['value']}"

    def _label(self, control):
        emoji = control.get("emoji")
        return (f"{emoji['name']} " if emoji else "") + self._text(control["label"])

    def _text(self, text):
        self.read.append(text)
        return re.sub(r"<t:(\d+)", lambda found: f"<t:{datetime.fromtimestamp(int(found[1]), UTC):%b %d %H.%M}", text)

    def _digest(self, file):
        """Of a board's pixels, so that how it is compressed may change."""
        data = self.server.backend.cdn.get(file["url"])
        if data.startswith(b"\x89PNG"):
            data = Image.open(io.BytesIO(data)).convert("RGB").tobytes()
        return sha256(data).hexdigest()[:12]

    def _short_name(self, found):
        if channel := self.server.backend.channels.get(int(found[0])):
            return channel.name or "a DM"
        return self._names.setdefault(found[0], f"T{sum(name.startswith('T') for name in self._names.values())}")
