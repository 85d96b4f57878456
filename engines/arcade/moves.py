"""What a player can do.

`auction` and `revision` are optional. A move that names one is refused unless that very one is open.
"""

from typing import ClassVar, Literal

from engines import game
from engines.arcade.state import Goods


class Roll(game.Move, frozen=True, tag="roll"):
    pass


class Buy(game.Move, frozen=True, tag="buy"):
    pass


class Decline(game.Move, frozen=True, tag="decline"):
    pass


class Choose(game.Move, frozen=True, tag="choose"):
    option: Literal["pay", "draw"]


class PayFine(game.Move, frozen=True, tag="pay_fine"):
    pass


class UsePass(game.Move, frozen=True, tag="use_pass"):
    pass


class End(game.Move, frozen=True, tag="end"):
    pass


class Bid(game.Move, frozen=True, tag="bid", omit_defaults=True):
    max: int
    auction: int | None = None

    def recorded(self) -> "Bid":
        return Bid(self.max)


class Build(game.Move, frozen=True, tag="build"):
    square: int


class WaitToBuild(game.Move, frozen=True, tag="wait"):
    square: int


class Redeem(game.Move, frozen=True, tag="redeem"):
    square: int


class Sell(game.Move, frozen=True, tag="sell"):
    square: int


class SellSet(game.Move, frozen=True, tag="sell_set"):
    square: int


class Pawn(game.Move, frozen=True, tag="pawn"):
    square: int


class Offer(game.Move, frozen=True, tag="offer"):
    to: int
    give: Goods = Goods()
    take: Goods = Goods()


class Accept(game.Move, frozen=True, tag="accept", omit_defaults=True):
    is_final: ClassVar[bool] = True
    offerer: int
    revision: int | None = None

    def recorded(self) -> "Accept":
        return Accept(self.offerer)


class Reject(game.Move, frozen=True, tag="reject", omit_defaults=True):
    offerer: int
    revision: int | None = None

    def recorded(self) -> "Reject":
        return Reject(self.offerer)


class Withdraw(game.Move, frozen=True, tag="withdraw", omit_defaults=True):
    to: int
    revision: int | None = None

    def recorded(self) -> "Withdraw":
        return Withdraw(self.to)


class Bankrupt(game.Move, frozen=True, tag="bankrupt"):
    is_final: ClassVar[bool] = True


class Resign(game.Move, frozen=True, tag="resign"):
    is_final: ClassVar[bool] = True


EstateMove = Build | WaitToBuild | Redeem | Sell | SellSet | Pawn
Move = (
    Roll
    | Buy
    | Decline
    | Choose
    | PayFine
    | UsePass
    | End
    | EstateMove
    | Bid
    | Offer
    | Accept
    | Reject
    | Withdraw
    | Bankrupt
    | Resign
)
