"""What a move would do for the player on turn, as menus tell it."""

from engines.chocolatemilk import turn
from engines.chocolatemilk.moves import Move
from engines.chocolatemilk.scoring import score
from engines.chocolatemilk.state import State
from engines.text import _, signed


def score_after(view: State, move: Move) -> int:
    return score(turn.foreseen(view, move)[0].players[view.turn])


def effect(view: State, move: Move) -> str:
    change = signed(score_after(view, move) - score(view.player))
    if turn.foreseen(view, move)[0].ending:
        return _("score {change}, ending the game", change=change)
    return _("score {change}", change=change)
