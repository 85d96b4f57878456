"""Where a game stands. Nothing is hidden, so a view is the state itself."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from engines.chocolatemilk.components import CENTRE, DRINKS, STARTING_YEN, crates_in_all
from engines.structs import replace

Crate = tuple[str, ...]
Ending = Literal["full_set", "fortune", "passes"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    machine: bool = True
    refresh: Literal["dice", "draw"] = "dice"


class Player(Struct, frozen=True):
    yen: int = STARTING_YEN
    at: int = CENTRE
    crates: tuple[Crate, ...] = ((),)

    @property
    def drinks(self) -> list[str]:
        return [drink for crate in self.crates for drink in crate]


class State(Struct, frozen=True, kw_only=True):
    options: Options
    players: tuple[Player, ...]
    turn: int
    sites: tuple[tuple[str, ...], ...]
    prices: Mapping[str, int]
    stuck: tuple[str, ...] = ()
    """Oldest first."""
    passes: int = 0
    ending: Ending | None = None

    @property
    def player(self) -> Player:
        """The one on turn."""
        return self.players[self.turn]

    @property
    def supply(self) -> list[str]:
        """Every drink that lies nowhere else, in stock card order."""
        elsewhere = set(self.stuck).union(*self.sites, *(crate for player in self.players for crate in player.crates))
        return [drink for drink in DRINKS if drink not in elsewhere]

    @property
    def spare_crates(self) -> int:
        return max(0, crates_in_all(len(self.players)) - sum(len(player.crates) for player in self.players))

    def with_player(self, **fields: Any) -> "State":
        """Changes the player on turn."""
        changed = replace(self.player, **fields)
        return replace(self, players=(*self.players[: self.turn], changed, *self.players[self.turn + 1 :]))

    def with_site(self, site: int, drinks: tuple[str, ...]) -> "State":
        return replace(self, sites=(*self.sites[:site], drinks, *self.sites[site + 1 :]))
