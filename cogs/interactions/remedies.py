"""The command or control that helps after each of the table's refusals."""

from engines.refusals import Refused
from engines.tables import refusals
from engines.text import N_, sentences, translated

_REMEDIES: dict[type[Refused], str] = {
    refusals.NoSuchTable: N_("`/turntable help` says how to start a game."),
    refusals.AlreadySeated: N_("Tap Start when everyone is here."),
    refusals.NoComputerSeated: N_("Tap Add computer for one."),
    refusals.TooFewPlayers: N_("Wait for a friend, or tap Add computer."),
    refusals.TableFull: N_("Open another table with `/{game} new`."),
    refusals.NotStarted: N_("Tap Start, or use `/{game} start`."),
    refusals.AlreadyStarted: N_("`/{game} board` shows where it stands."),
    refusals.GameOver: N_("Start another with `/{game} new`."),
    refusals.OnlyWatching: N_("For one of your own, use `/{game} new`."),
    refusals.NoSeatOffered: N_("A player can offer one with `/table replace`."),
    refusals.AlreadyPaused: N_("`/table resume` starts it again."),
    refusals.OtherVoteOpen: N_("Settle that one first, with the buttons under the board."),
    refusals.VoteOver: N_("The command calls a new one."),
}


def explained(refusal: Refused) -> str:
    game = refusal.game if isinstance(refusal, refusals.AtTable) else ""
    return sentences(refusal, translated(_REMEDIES.get(type(refusal), ""), game=game))
