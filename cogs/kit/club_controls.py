"""The controls of all that lies above the table. Each union is answered by one part, which `bot/client.py` names."""

from typing import Literal

from cogs.kit.controls import Control
from engines.club.periods import Period


class ShowManaging(Control, frozen=True, tag="manage"): ...


class TakeOut(Control, frozen=True, tag="manage|take_out"):
    user_id: int


class ChooseSeats(Control, frozen=True, tag="manage|seats"):
    seats: int
    """0 for any number."""


class AskReliability(Control, frozen=True, tag="manage|reliability"):
    least: int


class Invite(Control, frozen=True, tag="manage|invite"):
    user_ids: tuple[int, ...] = ()


class Lock(Control, frozen=True, tag="manage|lock"):
    wanted: bool


class SeatComputer(Control, frozen=True, tag="manage|computer"):
    seen: int


class Moderate(Control, frozen=True, tag="manage|table"):
    what: Literal["nudge", "pause", "resume", "end"]
    is_sure: bool = False


class GiveToComputer(Control, frozen=True, tag="manage|remove"):
    is_sure: bool
    user_id: int


HostingControl = TakeOut | ChooseSeats | AskReliability | Invite | Lock | SeatComputer
ManagingControl = ShowManaging | HostingControl | Moderate | GiveToComputer


class FindGame(Control, frozen=True, tag="club|find"):
    page: int = 0


class JoinLobby(Control, frozen=True, tag="club|join"):
    table_id: int


class OpenTable(Control, frozen=True, tag="club|open"):
    game: str = ""
    """With none, it asks."""


FindingControl = FindGame | JoinLobby | OpenTable


class ShowQueue(Control, frozen=True, tag="queue"): ...


class WishGames(Control, frozen=True, tag="queue|games"):
    games: tuple[str, ...]


class WishSizes(Control, frozen=True, tag="queue|sizes"):
    sizes: tuple[int, ...]


class WishPaces(Control, frozen=True, tag="queue|paces"):
    paces: tuple[int, ...]


class JoinQueue(Control, frozen=True, tag="queue|join"):
    seen: int
    """How often its person had joined when it was shown."""


class LeaveQueue(Control, frozen=True, tag="queue|leave"): ...


class AcceptFewer(Control, frozen=True, tag="queue|fewer"):
    game: str
    size: int
    pace: int


QueueControl = ShowQueue | WishGames | WishSizes | WishPaces | JoinQueue | LeaveQueue | AcceptFewer


class ShowLeaders(Control, frozen=True, tag="leaders|game"):
    period: Period
    game: str
    """`*` for all."""


class ShowLeadersOf(Control, frozen=True, tag="leaders|period"):
    game: str
    period: Period


class PostLeaders(Control, frozen=True, tag="leaders|post"):
    game: str
    period: Period


LeadersControl = ShowLeaders | ShowLeadersOf | PostLeaders


class ShowServer(Control, frozen=True, tag="server|page"):
    page: Literal["channels", "roles", "tables", "language"]


class SetGamesChannel(Control, frozen=True, tag="server|games_channel"):
    channel_ids: tuple[int, ...] = ()


class SetChannels(Control, frozen=True, tag="server|channels"):
    channel_ids: tuple[int, ...] = ()


class SetOrganisers(Control, frozen=True, tag="server|organisers"):
    role_ids: tuple[int, ...] = ()


class SetPingRole(Control, frozen=True, tag="server|ping"):
    role_ids: tuple[int, ...] = ()


class SetDeadline(Control, frozen=True, tag="server|deadline"):
    typed: str


class SetLanguage(Control, frozen=True, tag="server|language"):
    typed: str


class SetTablesEach(Control, frozen=True, tag="server|tables"):
    most: int


class ClearServer(Control, frozen=True, tag="server|clear"):
    is_sure: bool = False


ChannelSetting = SetGamesChannel | SetChannels
RoleSetting = SetOrganisers | SetPingRole
TableSetting = SetDeadline | SetTablesEach
ServerControl = ShowServer | ChannelSetting | RoleSetting | TableSetting | SetLanguage | ClearServer


class ListTables(Control, frozen=True, tag="tables"):
    page: int = 0


class ManageTable(Control, frozen=True, tag="tables|manage"):
    table_id: int


OversightControl = ListTables | ManageTable


class SignUp(Control, frozen=True, tag="tournament|sign_up"):
    tournament_id: int


class StartTournament(Control, frozen=True, tag="tournament|start"):
    tournament_id: int


class Withdraw(Control, frozen=True, tag="tournament|withdraw"):
    tournament_id: int
    is_sure: bool = False


class RemoveEntrant(Control, frozen=True, tag="tournament|remove"):
    tournament_id: int
    user_id: int
    is_sure: bool = False


class CancelTournament(Control, frozen=True, tag="tournament|cancel"):
    tournament_id: int
    is_sure: bool = False


class ShowStandings(Control, frozen=True, tag="tournament|standings"):
    tournament_id: int
    page: int | None = None
    """From 0; by default the one with whoever taps."""


TournamentControl = SignUp | StartTournament | Withdraw | RemoveEntrant | CancelTournament | ShowStandings
