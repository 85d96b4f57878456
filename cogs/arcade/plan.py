"""The arcade game's standing orders, set by taps."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.arcade import typed
from cogs.custom_ids import UnknownControl, action, number
from cogs.forms import Field, Form
from cogs.place import Place
from cogs.planning import order, settings_menu
from cogs.screens import Button, Choice, Menu, Screen, menus
from engines.arcade.board import MACHINES, pounds
from engines.arcade.orders import Orders
from engines.arcade.state import State
from render.arcade.wording import MARKS

FORM = Form("arcade_maximum", "Your maximum for this machine", [Field("The most that you will pay", "£300")])

_HABITS: dict[tuple[str, object], str] = {
    ("rolls", False): "I roll myself",
    ("rolls", True): "Roll for me",
    ("hospital", "ask"): "In Hospital, ask me",
    ("hospital", "leave"): "Leave Hospital at once, by pass or fine",
    ("hospital", "stay"): "Stay in Hospital, and roll for a double",
    ("raises_cash", False): "When I owe, ask me",
    ("raises_cash", True): "When I owe, raise the cash for me",
}
_SPENDING: dict[tuple[str, object], str] = {
    ("percent", None): "Ask me before buying or bidding",
    ("percent", 0): "Never buy or bid",
    **{("percent", share): f"Pay up to {share}% of the price" for share in (50, 75, 100, 110, 125, 150, 200)},
    **{("keep", cash): f"Keep {pounds(cash)} in cash" for cash in (0, 50, 100, 200, 300, 500, 750, 1000)},
}
_NONE = "none"


def plan(place: Place[State], orders: Orders, page: Sequence[str]) -> Screen:
    if page:
        return _maximum_page(_square(page[0]))
    unowned = [machine for square, machine in MACHINES.items() if square not in place.view.machines]
    lines = [f"• {label}" for (field, value), label in (_HABITS | _SPENDING).items() if getattr(orders, field) == value]
    limits = [f"{m.name} {pounds(orders.maximums[m.index])}" for m in unowned if m.index in orders.maximums]
    lines += [f"• Whatever that says, my maximums are: {', '.join(limits)}"] * bool(limits)
    machines = (Choice(f"{m.name} · {pounds(m.price)}", str(m.index), emoji=MARKS[m.set]) for m in unowned)
    rows = [
        settings_menu("Rolling, Hospital and debts…", orders, _HABITS),
        settings_menu("Buying and bidding…", orders, _SPENDING),
        *menus("A maximum for one machine…", action("plan"), machines),
    ]
    return Screen("\n".join(lines), [*rows, []])


def maximum(_place: Place[State], orders: Orders, square: str, amount: str) -> Orders:
    others = {other: most for other, most in orders.maximums.items() if other != _square(square)}
    return replace(orders, maximums=others if amount == _NONE else others | {_square(square): typed.amount(amount)})


def _maximum_page(square: int) -> Screen:
    machine, sets = MACHINES[square], order("maximum", square)
    sums = (machine.price * share // 100 for share in (0, 50, 100, 125, 150, 200, 300, 400))
    choices = [*(Choice(pounds(most), str(most)) for most in sums), Choice("No maximum of its own", _NONE)]
    buttons = [Button("Type an amount…", FORM.then(sets)), Button("Back", action("plan"))]
    return Screen(f"{machine.name} lists at {pounds(machine.price)}.", [Menu("Pay at most…", sets, choices), buttons])


def _square(argument: str) -> int:
    if number(argument) not in MACHINES:
        raise UnknownControl
    return number(argument)
