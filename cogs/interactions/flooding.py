"""Slowing down one user who floods the bot, while everybody else plays on."""

from collections import OrderedDict

from engines.refusals import TooFast
from engines.tables.stored.uptime import Clock
from engines.text import _

A_MINUTE = 120
"""Commands and taps for each user. A move that passes the turn on starts their count afresh, so no game is too fast."""
WHOLE_GAMES_A_MINUTE = 4
"""Replays, reviews and exports, each of which reads a whole game. Nothing starts this count afresh, or the next."""
HINTS_A_MINUTE = 20
_MOST_USERS = 10_000


class Flooding:
    def __init__(self, now: Clock) -> None:
        self._commands = _Counts(now)
        self._whole_games = _Counts(now)
        self._hints = _Counts(now)

    def count(self, user_id: int) -> None:
        if not self._commands.add(user_id, A_MINUTE):
            raise TooFast(
                _("That is more than {most} commands a minute. Nothing changed; wait a few seconds.", most=A_MINUTE)
            )

    def count_whole_game(self, user_id: int) -> None:
        if not self._whole_games.add(user_id, WHOLE_GAMES_A_MINUTE):
            most = WHOLE_GAMES_A_MINUTE
            raise TooFast(
                _("That is more than {most} replays, reviews and exports a minute. Wait a little.", most=most)
            )

    def count_hint(self, user_id: int) -> None:
        if not self._hints.add(user_id, HINTS_A_MINUTE):
            raise TooFast(_("That is more than {most} hints a minute. Wait a few seconds.", most=HINTS_A_MINUTE))

    def forgive(self, user_id: int) -> None:
        self._commands.clear(user_id)


class _Counts:
    """Each user's drains away in a minute. A restart forgives everybody."""

    def __init__(self, now: Clock) -> None:
        self._now = now
        self._counts: OrderedDict[int, tuple[float, float]] = OrderedDict()
        """Each with when it was last added to."""

    def add(self, user_id: int, most: int) -> bool:
        now = self._now()
        count, at = self._counts.get(user_id, (0, now))
        # Time has passed whichever way the clock went.
        count = max(0, count - abs(now - at) * most / 60) + 1
        if count > most:
            return False
        self._counts[user_id] = count, now
        self._counts.move_to_end(user_id)
        if len(self._counts) > _MOST_USERS:
            self._counts.popitem(last=False)
        return True

    def clear(self, user_id: int) -> None:
        self._counts.pop(user_id, None)
