"""Slowing down one user who floods the bot, while everybody else plays on."""

from collections import OrderedDict

from engines.refusals import TooFast
from engines.tables.stored.uptime import Clock
from engines.text import _

A_MINUTE = 120
"""Commands and taps for each user. Passing the turn on starts their count afresh, so no game is too fast."""
_MOST_USERS = 10_000


class Flooding:
    def __init__(self, now: Clock) -> None:
        self._now = now
        self._clear_at: OrderedDict[int, float] = OrderedDict()
        """When each user's count will have drained away. A restart forgives everybody."""

    def count(self, user_id: int, commands: int = 1) -> None:
        now = self._now()
        clear_at = max(now, self._clear_at.get(user_id, 0)) + commands * 60 / A_MINUTE
        if clear_at > now + 60:
            raise TooFast(
                _("That is more than {most} commands a minute. Nothing changed; wait a few seconds.", most=A_MINUTE)
            )
        self._clear_at[user_id] = clear_at
        self._clear_at.move_to_end(user_id)
        if len(self._clear_at) > _MOST_USERS:
            self._clear_at.popitem(last=False)

    def forgive(self, user_id: int) -> None:
        self._clear_at.pop(user_id, None)
