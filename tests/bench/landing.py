"""Where a million of the arcade game's throws end, in percent; index 40 is in Hospital.

Passes are never kept, the pay-or-draw card is paid, and the decks are shuffled every 200 throws.
"""

from engines.arcade import GAME, hospital
from engines.arcade.board import MACHINES
from engines.arcade.moves import Choose, End, PayFine, Roll
from engines.arcade.play import Play
from engines.arcade.state import Holding, Options, Player
from engines.simulation import SeededChance
from engines.structs import replace

THROWS = 1_000_000


def shares(pays_at_once):
    chance, counts = SeededChance(0), [0] * 41
    state, _ = GAME.set_up(2, Options(), chance)
    state = replace(state, players=(Player(10**9),) * 2, machines=dict.fromkeys(MACHINES, Holding(0, pawned=True)))
    for throw in range(THROWS):
        seat = state.turn
        if throw % 200 == 0:
            state = replace(state, decks=GAME.set_up(2, Options(), chance)[0].decks)
        for move in [PayFine()] * (pays_at_once and state.players[seat].hospital > 0) + [Roll()]:
            state, _ = GAME.apply(state, seat, move, chance)
        for step, move in (("choose", Choose("pay")), ("end", End())):
            state = GAME.apply(state, seat, move, chance)[0] if state.step == step else state
        player = state.players[seat]
        counts[40 if player.hospital else player.at] += 1
        if player.passes:
            play = Play(state)
            play.set_player(seat, passes=())
            hospital.return_pass(play, player.passes[0])
            state = play.state
    return [round(100 * count / THROWS, 4) for count in counts]


def measure():
    return {"pay_at_once": shares(pays_at_once=True), "stay": shares(pays_at_once=False)}
