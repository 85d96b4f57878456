"""The bot with a fault put in on purpose, to show that the fault benchmark notices: `python -m ... FAULT run`."""

import sys

from bot.cli import app
from cogs.channel import posting
from engines.tables.stored.tables import Tables

fault = sys.argv.pop(1)
send, edit, save = posting.Poster._send, posting.Poster._edit, Tables._save


async def send_twice(self, screen, version, loud):
    await send(self, screen, version + 10**6, loud)
    return await send(self, screen, version, loud)


async def skip_edits(self, *arguments):
    return True if self.table.stage == "playing" else await edit(self, *arguments)


async def save_then_forget(self, db, old, change, everyone, request):
    table = await save(self, db, old, change, everyone, request)
    await db.execute("DELETE FROM log WHERE table_id = ? AND version = 6", (table.id,))
    return table


target, name, broken = {
    "doubled": (posting.Poster, "_send", send_twice),
    "unshown": (posting.Poster, "_edit", skip_edits),
    "lost": (Tables, "_save", save_then_forget),
}[fault]
setattr(target, name, broken)
app()
