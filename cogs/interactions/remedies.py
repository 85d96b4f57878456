"""The command or control that helps after each of the table's refusals."""

from engines.refusals import Refused
from engines.tables import refusals
from engines.text import Phrase, sentences

_REMEDIES: dict[type[Refused], Phrase] = {
    refusals.NoSuchTable: Phrase("`/turntable help` says how to start a game."),
    refusals.AlreadySeated: Phrase("Tap Start when everyone is here."),
    refusals.NoComputerSeated: Phrase("Tap Add computer for one."),
    refusals.TooFewPlayers: Phrase("Wait for a friend, or tap Add computer."),
    refusals.TableFull: Phrase("Open another table with `/{game} new`."),
    refusals.NotStarted: Phrase("Tap Start, or use `/{game} start`."),
    refusals.AlreadyStarted: Phrase("`/{game} board` shows where it stands."),
    refusals.GameOver: Phrase("Start another with `/{game} new`."),
    refusals.OnlyWatching: Phrase("For one of your own, use `/{game} new`."),
    refusals.NoSeatOffered: Phrase("A player can offer one with `/table replace`."),
    refusals.AlreadyPaused: Phrase("`/table resume` starts it again."),
    refusals.OtherVoteOpen: Phrase("Settle that one first, with the buttons under the board."),
    refusals.VoteOver: Phrase("The command calls a new one."),
}


def explained(refusal: Refused) -> str:
    game = refusal.game if isinstance(refusal, refusals.AtTable) else ""
    remedy = _REMEDIES.get(type(refusal))
    return sentences(refusal, remedy and remedy(game=game))
