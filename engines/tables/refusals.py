"""The refusals whose remedy is a command or a control. Engines know of neither, so whoever shows one names it."""

from engines.refusals import Illegal, NotAllowed, Refused, Stale
from engines.text import Text


class AtTable(Refused):
    def __init__(self, reason: Text, game: str) -> None:
        super().__init__(reason)
        self.game = game


class NoSuchTable(Stale): ...


class AlreadySeated(Illegal): ...


class NoComputerSeated(Illegal): ...


class TooFewPlayers(Illegal): ...


class TableFull(AtTable, Illegal): ...


class NotStarted(AtTable, Illegal): ...


class AlreadyStarted(AtTable, Stale): ...


class GameOver(AtTable, Stale): ...


class OnlyWatching(AtTable, NotAllowed): ...


class NoSeatOffered(NotAllowed): ...


class AlreadyPaused(Illegal): ...


class OtherVoteOpen(Illegal): ...


class VoteOver(Stale): ...
