"""A game as it is typed into a command that is for all of them."""

from collections.abc import Mapping

from cogs.kit.box import AnyBox
from engines.text import Phrase
from engines.typed.names import Kind, as_understood, read

_GAME = Kind(Phrase("Which game do you mean: {candidates}?"), Phrase("I have no game of that name."))


def titles(boxes: Mapping[str, AnyBox]) -> dict[str, str]:
    return {game: box.title for game, box in boxes.items()}


def read_game(typed: str, boxes: Mapping[str, AnyBox]) -> AnyBox:
    return boxes[
        read(typed, {game: (*as_understood(box.game.title), game) for game, box in boxes.items()}, _GAME).clear
    ]
