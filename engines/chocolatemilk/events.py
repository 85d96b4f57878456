"""What can happen."""

from engines import game
from engines.chocolatemilk.state import Ending


class GoesFirst(game.Event, frozen=True, tag="goes_first"):
    seat: int


class Bought(game.TurnEnd, frozen=True, tag="bought"):
    start: int
    site: int
    drink: str
    stuck: bool


class KnockedOut(game.Event, frozen=True, tag="knocked_out"):
    """Stuck drinks came out with the bought one."""

    seat: int
    kept: tuple[str, ...]
    returned: tuple[str, ...]


class Refreshed(game.Event, frozen=True, tag="refreshed"):
    site: int
    drink: str


class Sold(game.TurnEnd, frozen=True, tag="sold"):
    attribute: str
    drinks: tuple[str, ...]
    price: int


class BoughtCrate(game.TurnEnd, frozen=True, tag="bought_crate"):
    pass


class Passed(game.TurnEnd, frozen=True, tag="passed"):
    pass


class Ended(game.Event, frozen=True, tag="ended"):
    how: Ending


Event = GoesFirst | Bought | KnockedOut | Refreshed | Sold | BoughtCrate | Passed | Ended
