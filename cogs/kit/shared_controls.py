"""The controls that belong to no one game. `cogs/router.py` says what each does."""

from hashlib import blake2b
from typing import Any, Literal

from msgspec import json

from cogs.kit.controls import Control, OrderChange
from engines.game import Move
from engines.tables.lobby import Level
from engines.tables.settings import Pings, Reminders


class Join(Control, frozen=True, tag="join"): ...


class StandUp(Control, frozen=True, tag="stand_up"): ...


class AddComputer(Control, frozen=True, tag="add_computer"):
    seen: int
    """How many the lobby showed, so that a double tap counts once."""


class RemoveComputer(Control, frozen=True, tag="remove_computer"):
    seen: int


class ChooseOptions(Control, frozen=True, tag="options"):
    """All of them at once, for a game that does not declare them one by one."""

    options: dict[str, Any]


class ChangeOptions(Control, frozen=True, tag="change"):
    changes: dict[str, Any]


class TypeOption(Control, frozen=True, tag="option"):
    field: str
    typed: str = ""


class ChoosePiece(Control, frozen=True, tag="piece"):
    piece: int


class ChooseTimeLimit(Control, frozen=True, tag="deadline"):
    typed: str


class ChooseLevel(Control, frozen=True, tag="level"):
    level: Level


class ChangeComputers(Control, frozen=True, tag="computers"):
    seen: int
    how: Literal["easy", "normal", "hard", "remove"]


class ChooseFriendly(Control, frozen=True, tag="friendly"):
    wanted: bool


class Start(Control, frozen=True, tag="start"): ...


OptionControl = ChooseOptions | ChangeOptions | TypeOption
ComputerControl = AddComputer | RemoveComputer | ChooseLevel | ChangeComputers
LobbyControl = Join | StandUp | ComputerControl | ChoosePiece | ChooseTimeLimit | ChooseFriendly | Start


class MakeMove(Control, frozen=True, tag="move"):
    """Good only for that seat, at that decision."""

    seat: int
    decision: int
    move: Move


class MakeListedMove(Control, frozen=True, tag="listed"):
    """The same for one of `Game.moves` that is too long to be written out in a control."""

    seat: int
    decision: int
    digest: str


def digest_of(move: Move) -> str:
    return blake2b(json.encode(move), digest_size=8).hexdigest()


class GuardedMove(Control, frozen=True, tag="guarded"):
    """For whoever taps, at any decision. The move must itself name what it answers, such as an offer."""

    move: Move


class ShowOrders(Control, frozen=True, tag="plan"): ...


class SetOrders(OrderChange, frozen=True, tag="set"):
    fields: dict[str, Any]


class ClearOrders(OrderChange, frozen=True, tag="clear"): ...


class ShowHint(Control, frozen=True, tag="hint"): ...


MoveControl = MakeMove | MakeListedMove | GuardedMove
PlayControl = MoveControl | ShowHint | ShowOrders | SetOrders | ClearOrders


class SuggestPlan(Control, frozen=True, tag="suggest"): ...


class AcceptPlan(Control, frozen=True, tag="accept_plan"):
    version: int
    """At which the suggestion was made."""
    turns: int
    """How many the seat had had by then."""
    to_change: bool = False


class CarryOn(Control, frozen=True, tag="carry_on"): ...


class MoreOrders(Control, frozen=True, tag="more_orders"): ...


class KeepOrders(Control, frozen=True, tag="keep_orders"):
    wanted: bool


AheadControl = SuggestPlan | AcceptPlan | CarryOn | MoreOrders | KeepOrders


class Resume(Control, frozen=True, tag="resume"): ...


class Agree(Control, frozen=True, tag="agree"):
    vote: int


class Oppose(Control, frozen=True, tag="oppose"):
    vote: int


class Leave(Control, frozen=True, tag="leave"): ...


class ComeBack(Control, frozen=True, tag="back"): ...


class TakeSeat(Control, frozen=True, tag="take_seat"): ...


class DeclineSeat(Control, frozen=True, tag="decline_seat"): ...


class Undo(Control, frozen=True, tag="undo"): ...


class Rematch(Control, frozen=True, tag="rematch"): ...


class HistoryPage(Control, frozen=True, tag="history"):
    page: int | None = None


class WhatHappened(Control, frozen=True, tag="since"):
    after: int | None = None
    """A version; by default the last that whoever taps has seen."""


class ShowRules(Control, frozen=True, tag="rules"):
    game: str
    page: int = 0


class LookUp(Control, frozen=True, tag="look_up"):
    game: str
    key: str = ""


GuideControl = ShowRules | LookUp


class ShowReplay(Control, frozen=True, tag="replay"): ...


class Export(Control, frozen=True, tag="export"): ...


class ShowReview(Control, frozen=True, tag="review"):
    page: int = 0
    """From 1, one of the costliest decisions of whoever taps."""


TableControl = Resume | Agree | Oppose | Leave | ComeBack | TakeSeat | DeclineSeat | Undo | Rematch
LookBackControl = HistoryPage | WhatHappened | ShowReplay | Export | ShowReview
"""These work wherever their table is."""


class SetZone(Control, frozen=True, tag="setting|zone"):
    typed: str = ""


class SetQuietHours(Control, frozen=True, tag="setting|quiet"):
    typed: tuple[str, ...] = ()
    """One text for both ends, or one for each."""


class SetReminders(Control, frozen=True, tag="setting|reminders"):
    how: Reminders


class SetTextBoards(Control, frozen=True, tag="setting|text"):
    wanted: bool


class SetPings(Control, frozen=True, tag="setting|pings"):
    how: Pings


class SetOwnLanguage(Control, frozen=True, tag="setting|language"):
    typed: str


class SetPlanAhead(Control, frozen=True, tag="setting|plan_ahead"):
    wanted: bool


class SetThrows(Control, frozen=True, tag="setting|throws"):
    wanted: bool


class SetTurnsAhead(Control, frozen=True, tag="setting|turns_ahead"):
    turns: int


class ShowSettings(Control, frozen=True, tag="setting|page"):
    page: Literal["times", "ahead", "language"]
    """The last has all that is about messages."""


AheadSetting = SetPlanAhead | SetThrows | SetTurnsAhead
MessageSetting = SetOwnLanguage | SetPings | SetReminders | SetTextBoards
SettingControl = SetZone | SetQuietHours | MessageSetting | AheadSetting | ShowSettings


class SetHoliday(Control, frozen=True, tag="holiday"):
    typed: str = ""


class Close(Control, frozen=True, tag="close"):
    """Dismisses the private screen that it is on."""


class ShowHelp(Control, frozen=True, tag="help"):
    is_more: bool = False


class Forget(Control, frozen=True, tag="forget"): ...


class OpenThread(Control, frozen=True, tag="thread"):
    game: str
    options: dict[str, Any] | list[int]
    """As a record has them, or packed."""
    time_limit: int
    """0 for none."""
    seats: int = 0
    reliability: int = 0
    language: str = ""


TablelessControl = SettingControl | SetHoliday | ShowHelp | Close | Forget | OpenThread


class OpenForm(Control, frozen=True, tag="form"):
    form: str
    then: tuple[str, ...]
    """The words of the control to which the form's answers are added."""
