"""What a server sets for all its tables. One that has set nothing has none of this."""

from msgspec import Struct

from engines.times import DAY

USUAL_MOST_TABLES = 10
MOST_TABLES = 100
MOST_CHANNELS = 25


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    games_channel: int | None = None
    channels: tuple[int, ...] = ()
    """Where tables may open, with their threads and the games channel. With none, anywhere."""
    organiser_role: int | None = None
    ping_role: int | None = None
    time_limit: int | None = DAY
    language: str | None = None
    """Of its tables and bulletins. With none, each table has its opener's."""
    tables_each: int | None = None
    set_up_in: str | None = None
    """The language of whoever chose the games channel, which its bulletins have unless one is set."""

    @property
    def is_set(self) -> bool:
        return self != ServerSettings()

    @property
    def most_tables(self) -> int | None:
        """That one member may sit at, not counting a tournament's."""
        return (self.tables_each or USUAL_MOST_TABLES) if self.is_set else None

    def allows(self, *channel_ids: int | None) -> bool:
        """A channel, given with its parent if it is a thread."""
        return not self.channels or any(one in (*self.channels, self.games_channel) for one in channel_ids if one)
