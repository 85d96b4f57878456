"""`/turntable holiday`."""

from cogs.channel.publisher import Publisher
from cogs.kit.markup import moment
from cogs.kit.screens import Button, Choice, Menu, Row, Screen
from cogs.kit.shared_controls import SetHoliday
from engines.tables import holidays
from engines.tables.settings import Settings
from engines.tables.stored.tables import Tables
from engines.text import _, duration, sentences
from engines.times import DAY, HOUR
from engines.typed.times import read_duration
from engines.typed.vocabulary import NONE, in_english

_OFFERED_DAYS = (1, 2, 3, 5, 7, 10, 14, 21)
_ENDINGS = ("off", "end", "stop", "none", "no", "back", "0")  # not shown


class Holiday:
    def __init__(self, tables: Tables, publisher: Publisher) -> None:
        self._tables = tables
        self._publisher = publisher

    async def take(self, user_id: int, typed: str) -> Screen:
        """With nothing typed, it only shows how things stand."""
        people, now = self._tables.people, self._tables.now()
        if not typed:
            return _panel((await people.settings(user_id))[user_id], now)
        if in_english(typed, NONE) in _ENDINGS:
            settings = await people.change_settings(user_id, lambda old: holidays.ended(old, now))
        else:
            seconds = read_duration(typed)
            settings = await people.change_settings(user_id, lambda old: holidays.begun(old, seconds, now))
        for table_id in await people.table_ids(user_id):
            await self._publisher.take_up(table_id)
        return _panel(settings, now)


def _panel(settings: Settings, now: float) -> Screen:
    left = holidays.left(settings, now)
    if until := settings.holiday_at(now):
        text = sentences(
            _("🏖️ You are on holiday until {time}, and your tables have been told.", time=moment(until)),
            _("Your clocks and pings have stopped. Your standing orders go on, and you can still move."),
            _("It does not apply in a tournament."),
        )
        return Screen(text, [[Button(_("End it now"), SetHoliday("off"))]])
    text = sentences(
        _("A holiday stops your clocks and pings at all your tables, and tells them."),
        _("It does not apply in a tournament."),
        _("You have {time} of it left this year.", time=duration(left // HOUR * HOUR)),
    )
    lengths = [Choice(duration(days * DAY), SetHoliday(f"{days}d")) for days in _OFFERED_DAYS if days * DAY <= left]
    rows: list[Row] = [Menu(_("Take a holiday of…"), lengths)] if lengths else []
    return Screen(text, rows)
