"""What a player can do."""

from engines import game


class Roll(game.Move, frozen=True, tag="roll"):
    dice: int = 1


class Keep(game.Move, frozen=True, tag="keep"):
    pass


class Reroll(game.Move, frozen=True, tag="reroll"):
    pass


class Harbor(game.Move, frozen=True, tag="harbor"):
    add: bool


class Take(game.Move, frozen=True, tag="take"):
    target: int


class Swap(game.Move, frozen=True, tag="swap"):
    target: int
    give: str
    take: str


class NoSwap(game.Move, frozen=True, tag="no_swap"):
    pass


class Build(game.Move, frozen=True, tag="build"):
    card: str


class Pass(game.Move, frozen=True, tag="pass"):
    pass


Move = Roll | Keep | Reroll | Harbor | Take | Swap | NoSwap | Build | Pass
