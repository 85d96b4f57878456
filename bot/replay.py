"""`turntable replay`: a record's file in, words, JSON or a picture out."""

import json
from collections.abc import Iterator
from pathlib import Path

from bot.games import BOXES, GAMES
from bot.settings import SetupProblem
from cogs.names import plain
from engines.names import listed
from engines.records import MAX_BYTES, Record, Unreadable, read_records
from engines.replay import Replay
from render.players import Player, drawable


def read_file(path: Path) -> list[Record]:
    try:
        with path.open("rb") as file:
            return read_records(file.read(MAX_BYTES + 1), GAMES)
    except OSError as error:
        raise SetupProblem(f"Cannot read {path} ({error.strerror}). Check the file's name.") from error
    except Unreadable as error:
        raise SetupProblem(f"Cannot read {path}: {error}") from error


def as_json(played: Replay) -> str:
    return json.dumps(played.summary())


def in_words(played: Replay) -> Iterator[str]:
    game = played.record.game
    look = BOXES[game.id].look
    names = [plain(name, f"Player {seat + 1}") for seat, name in enumerate(played.record.names)]
    yield f"{game.title}: {listed(names)}"
    for index, outcome in enumerate(played.outcomes):
        yield from ([f"Move {index} was refused: {outcome}"] if isinstance(outcome, str) else look.tell(outcome, names))
    yield ""
    yield from look.describe(game.view(played.state, None), names)
    if result := game.result(played.state):
        yield f"Won by {listed(names[seat] for seat in result.winners)}."
    else:
        yield f"Waiting for {listed(names[seat] for seat in game.waiting(played.state))}."


def verified(record: Record) -> str:
    return (
        f"Verified: the set-up and all {len(record.moves):,} moves follow from the secret. "
        f"Check that the lobby showed its hash, {record.proof and record.proof.sha256}."
    )


def save_board(played: Replay, path: Path) -> None:
    game = played.record.game
    players = [
        Player(drawable(name, f"Player {seat + 1}"), piece=seat) for seat, name in enumerate(played.record.names)
    ]
    board = BOXES[game.id].look.draw(game.view(played.state, None), played.events, players)
    try:
        path.write_bytes(board.png())
    except OSError as error:
        raise SetupProblem(f"Cannot write {path} ({error.strerror}). Give --image another path.") from error
