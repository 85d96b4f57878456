"""The controls that belong to no one game. `cogs/router.py` says what each does."""

from typing import Any

from cogs.kit.controls import Control, OrderChange
from engines.game import Move
from engines.tables.lobby import Level
from engines.tables.settings import Reminders


class Join(Control, frozen=True, tag="join"): ...


class StandUp(Control, frozen=True, tag="stand_up"): ...


class AddComputer(Control, frozen=True, tag="add_computer"):
    seen: int
    """How many the lobby showed, so that a double tap counts once."""


class RemoveComputer(Control, frozen=True, tag="remove_computer"):
    seen: int


class ChooseOptions(Control, frozen=True, tag="options"):
    options: dict[str, Any]


class ChoosePiece(Control, frozen=True, tag="piece"):
    piece: int


class ChooseTimeLimit(Control, frozen=True, tag="deadline"):
    typed: str


class ChooseLevel(Control, frozen=True, tag="level"):
    level: Level


class Start(Control, frozen=True, tag="start"): ...


LobbyControl = (
    Join | StandUp | AddComputer | RemoveComputer | ChooseOptions | ChoosePiece | ChooseTimeLimit | ChooseLevel | Start
)


class MakeMove(Control, frozen=True, tag="move"):
    """Good only for that seat, at that decision."""

    seat: int
    decision: int
    move: Move


class GuardedMove(Control, frozen=True, tag="guarded"):
    """For whoever taps, at any decision. The move must itself name what it answers, such as an offer."""

    move: Move


class ShowOrders(Control, frozen=True, tag="plan"): ...


class SetOrders(OrderChange, frozen=True, tag="set"):
    fields: dict[str, Any]


class ClearOrders(OrderChange, frozen=True, tag="clear"): ...


PlayControl = MakeMove | GuardedMove | ShowOrders | SetOrders | ClearOrders


class Resume(Control, frozen=True, tag="resume"): ...


class Agree(Control, frozen=True, tag="agree"):
    vote: int


class Oppose(Control, frozen=True, tag="oppose"):
    vote: int


class Leave(Control, frozen=True, tag="leave"): ...


class ComeBack(Control, frozen=True, tag="back"): ...


class TakeSeat(Control, frozen=True, tag="take_seat"): ...


class DeclineSeat(Control, frozen=True, tag="decline_seat"): ...


class Rematch(Control, frozen=True, tag="rematch"): ...


class HistoryPage(Control, frozen=True, tag="history"):
    page: int | None = None


TableControl = Resume | Agree | Oppose | Leave | ComeBack | TakeSeat | DeclineSeat | Rematch | HistoryPage


class SetZone(Control, frozen=True, tag="setting|zone"):
    typed: str = ""


class SetQuietHours(Control, frozen=True, tag="setting|quiet"):
    typed: tuple[str, ...] = ()
    """One text for both ends, or one for each."""


class SetReminders(Control, frozen=True, tag="setting|reminders"):
    how: Reminders


class SetTextBoards(Control, frozen=True, tag="setting|text"):
    wanted: bool


SettingControl = SetZone | SetQuietHours | SetReminders | SetTextBoards


class Close(Control, frozen=True, tag="close"):
    """Dismisses the private screen that it is on."""


class Forget(Control, frozen=True, tag="forget"): ...


class OpenThread(Control, frozen=True, tag="thread"):
    game: str
    options: dict[str, Any]
    time_limit: int
    """0 for none."""


TablelessControl = SettingControl | Close | Forget | OpenThread


class OpenForm(Control, frozen=True, tag="form"):
    form: str
    then: tuple[str, ...]
    """The words of the control to which the form's answers are added."""
