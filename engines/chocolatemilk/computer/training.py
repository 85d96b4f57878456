"""How the network is made."""

from collections.abc import Callable, Sequence
from random import Random

from engines.chocolatemilk import GAME
from engines.chocolatemilk.computer import judge, players
from engines.chocolatemilk.computer.positions import position
from engines.chocolatemilk.moves import Move
from engines.chocolatemilk.state import Options, State
from engines.learning.futures import Future
from engines.learning.training import Training, by_odds

_SEATS = {2: 38, 3: 10, 4: 40, 5: 5, 6: 3, 7: 2, 8: 2}
_RIVALS = {None: 7, players.normal: 9, players.greedy: 3, players.easy: 1}
"""Each with its odds."""


def _table(random: Random) -> tuple[Options, Sequence[Callable[[State, int, Random], Move] | None]]:
    seats, rival = by_odds(_SEATS, random), by_odds(_RIVALS, random)
    options = GAME.variants[0] if random.random() < 0.7 else random.choice(GAME.variants)
    return options, [None, *[rival] * (seats - 1)]


def _choice(view: State, seat: int, _random: Random) -> dict[Move, Future]:
    return judge.futures(view, seat, players.candidates(view, seat))


TRAININGS = {
    "chocolatemilk": Training(
        game=GAME,
        rater=judge.RATER,
        games=50_000,
        hidden=(96, 32),
        reuse=6,
        trace=0.6,
        table=_table,
        position=position,
        choice=_choice,
    )
}
