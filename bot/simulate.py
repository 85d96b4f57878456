"""`turntable simulate`: computer players against each other, and their shares of the wins."""

import json
import time
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct
from rich.console import Console
from rich.progress import track

from bot.games import GAMES
from bot.settings import SetupProblem
from engines.game import AnyGame, AnyOptions
from engines.refusals import Refused
from engines.simulation import interval, simulate, strategies
from engines.text import listed
from engines.typed.options import converted


class Tally(Struct):
    games: int
    wins: list[float]
    unfinished: int = 0
    turns: int = 0
    seconds: float = 0


def run(game_id: str, seats: Sequence[str], games: int, seed: int, settings: Sequence[str]) -> Tally:
    if game_id not in GAMES:
        raise SetupProblem(f"There is no such game. Choose {listed(GAMES, 'or')}.")
    game = GAMES[game_id]
    known, options = strategies(game), _options(game, settings)
    if unknown := [seat for seat in seats if seat not in known]:
        raise SetupProblem(f"There is no player {unknown[0]!r}. For {game_id}, --seats takes {listed(known)}.")
    if len(seats) not in (counts := game.seats(options)):
        raise SetupProblem(f"Give {counts[0]} to {counts[-1]} players in --seats, separated by commas.")
    tally, started, console = Tally(games, [0] * len(seats)), time.perf_counter(), Console(stderr=True)
    played = simulate(game, options, [known[seat] for seat in seats], games, seed)
    for one in track(played, "Playing", games, console=console, transient=True, disable=not console.is_terminal):
        for winner in one.winners:
            tally.wins[winner] += 1 / len(one.winners)
        tally.unfinished += not one.winners
        tally.turns += one.turns
    tally.wins = [int(wins) if wins == int(wins) else round(wins, 6) for wins in tally.wins]
    tally.seconds = round(time.perf_counter() - started, 3)
    return tally


def _options(game: AnyGame, settings: Sequence[str]) -> AnyOptions:
    """Those of a record, but for each `name=value`."""
    typed = {name.strip(): value.strip() for name, _, value in (setting.lower().partition("=") for setting in settings)}
    try:
        return game.read_options(converted(game, typed))
    except Refused as refusal:
        raise SetupProblem(f"Bad --option. {refusal}") from refusal


def as_json(tally: Tally) -> str:
    return json.dumps(msgspec.to_builtins(tally))


def in_words(tally: Tally, seats: Sequence[str]) -> Iterator[str]:
    for seat, wins in zip(seats, tally.wins, strict=True):
        low, high = interval(wins, tally.games)
        yield f"{seat:<8} {wins / tally.games:6.1%}  (95% interval {abs(low):.1%} to {high:.1%})"
    yield f"{tally.games:,} games, {tally.unfinished:,} unfinished; {tally.turns:,} turns in {tally.seconds:.1f} s"
