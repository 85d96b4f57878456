"""What a player can do."""

from engines import game


class Buy(game.Move, frozen=True, tag="buy", omit_defaults=True):
    site: int
    drink: str
    crate: int | None = None
    """By default, the first with room."""


class Sell(game.Move, frozen=True, tag="sell", omit_defaults=True):
    attribute: str
    drinks: tuple[str, ...] | None = None
    """By default, all that match."""


class BuyCrate(game.Move, frozen=True, tag="crate"):
    pass


class Pass(game.Move, frozen=True, tag="pass"):
    pass


Move = Buy | Sell | BuyCrate | Pass
