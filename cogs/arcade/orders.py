"""The arcade game's standing orders, set by taps."""

from cogs.arcade import typed
from cogs.arcade.controls import DropMaximum, MaximumPage, SetMaximum
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.forms import Field, Form
from cogs.kit.orders import OrderLabels, labels_of, orders_menu
from cogs.kit.place import Place
from cogs.kit.screens import Button, Choice, Menu, Screen, menus
from cogs.kit.shared_controls import ShowOrders
from engines.arcade.board import MACHINES, Square
from engines.arcade.house_rules import RULEBOOK, HouseRules
from engines.arcade.orders import Orders
from engines.arcade.state import State
from engines.structs import replace
from engines.text import N_, _, commas, ngettext, sentences
from render.arcade.earnings import about_machine
from render.arcade.icons import emoji, pictured
from render.arcade.wording import pounds, square_name

FORM = Form(
    "arcade_maximum", N_("Your maximum for this machine"), [Field(N_("The most that you will pay"), N_("£300"))]
)
_PERCENTAGES = (50, 75, 100, 110, 125, 150, 200)
_KEPT = (0, 50, 100, 200, 300, 500, 750, 1000)
_MAXIMUM_PERCENTAGES = (0, 50, 100, 125, 150, 200, 300, 400)
_LISTED_PRICE = 100
"""As a percentage. With no auctions, a machine is bought for this or not at all."""


def orders_panel(place: Place[State], orders: Orders) -> Screen:
    unowned = [machine for square, machine in MACHINES.items() if square not in place.view.machines]
    house = place.view.house
    orders, habits, spending = _in_effect(house, orders), _habits(house), _spending(house)
    lines = [*labels_of(orders, habits), *labels_of(orders, spending)]
    if limits := [
        f"{square_name(m.index)} {pounds(orders.maximums[m.index])}" for m in unowned if m.index in orders.maximums
    ]:
        lines.append("• " + _("Whatever that says, my maximums are: {limits}", limits=commas(limits)))
    machines = (
        Choice(f"{square_name(m.index)} · {pounds(m.price)}", MaximumPage(m.index), emoji=emoji(m.index))
        for m in unowned
    )
    rows = [
        orders_menu(_("Rolling, building, Hospital and debts…"), orders, habits),
        orders_menu(_("Buying and bidding…") if house.auctions else _("Buying…"), orders, spending),
        *menus(_("A maximum for one machine…"), machines),
    ]
    return Screen("\n".join(lines), [*rows, []])


def in_words(place: Place[State], orders: Orders) -> list[str]:
    orders, habits = _in_effect(place.view.house, orders), _habits(place.view.house)

    def told(*fields: str) -> str:
        chosen = ((field, getattr(orders, field)) for field in fields)
        return " · ".join(habits[order] for order in chosen if order[1] not in (False, "ask"))

    lines = (_buying(place.view, orders), told("ending"), told("rolls", "hospital"), told("raises_cash", "pay_or_draw"))
    return [line for line in lines if line]


def _in_effect(house: HouseRules, orders: Orders) -> Orders:
    """Orders that were kept from a game with auctions may name any share of the price."""
    if house.auctions or orders.percent is None:
        return orders
    return replace(orders, percent=_LISTED_PRICE if orders.percent >= _LISTED_PRICE else 0)


def _buying(view: State, orders: Orders) -> str:
    if not orders.percent:
        rule = _spending(view.house)["percent", orders.percent]
    elif not view.house.auctions:
        rule = _("Buy what I land on, keeping £{cash}", cash=orders.keep)
    else:
        rule = _("Buy and bid up to {share}% of the price, keeping £{cash}", share=orders.percent, cash=orders.keep)
    own = sum(square not in view.machines for square in orders.maximums)
    but = ngettext("{n} machine has a maximum of its own", "{n} machines have maximums of their own", own)
    return f"{rule} · {but}" if own else rule


def maximum_page(place: Place[State], _orders: Orders, page: MaximumPage) -> Screen:
    square, price = page.square, _machine(page.square).price
    sums = (
        price * share // 100 for share in (_MAXIMUM_PERCENTAGES if place.view.house.auctions else (0, _LISTED_PRICE))
    )
    choices = [
        *(Choice(pounds(most), SetMaximum(square, str(most))) for most in sums),
        Choice(_("No maximum of its own"), DropMaximum(square)),
    ]
    buttons = [Button(_("Type an amount…"), FORM.then(SetMaximum(square))), Button(_("Back"), ShowOrders())]
    text = _("{machine} lists at £{price}.", machine=pictured(square), price=price)
    about = None if square in place.view.machines else about_machine(place.view, square, place.names, place.seat)
    return Screen(sentences(text, about), [Menu(_("Pay at most…"), choices), buttons])


def maximum(_place: Place[State], orders: Orders, chosen: DropMaximum | SetMaximum) -> Orders:
    square = _machine(chosen.square).index
    maximums = {other: most for other, most in orders.maximums.items() if other != square}
    if isinstance(chosen, SetMaximum):
        maximums[square] = typed.amount(chosen.typed)
    return replace(orders, maximums=maximums)


def _machine(square: int) -> Square:
    if square not in MACHINES:
        raise UnknownControl
    return MACHINES[square]


def _habits(house: HouseRules) -> OrderLabels:
    is_dear = house.fine > RULEBOOK.fine
    return {
        ("rolls", False): _("I roll myself"),
        ("rolls", True): _("Roll for me"),
        ("ending", "ask"): _("When I could build, ask me"),
        ("ending", "build"): _("When I can spare the cash, build and end my turn"),
        ("ending", "end"): _("End my turn without building"),
        ("hospital", "ask"): _("In Hospital, ask me"),
        ("hospital", "best"): _("Leave Hospital, unless it is safer or cheaper to stay")
        if is_dear
        else _("Leave Hospital, unless it is safer to stay"),
        ("hospital", "leave"): _("Leave Hospital at once, by pass or fine")
        if house.fine
        else _("Leave Hospital at once"),
        ("hospital", "stay"): _("Stay in Hospital, and roll for a double"),
        ("raises_cash", False): _("When I owe, ask me"),
        ("raises_cash", True): _("When I owe, raise the cash for me"),
        ("pay_or_draw", False): _("When a card says pay or draw, ask me"),
        ("pay_or_draw", True): _("When a card says pay or draw, choose for me"),
    }


def _spending(house: HouseRules) -> OrderLabels:
    shares: dict[int | None, str]
    if house.auctions:
        shares = {
            None: _("Ask me before buying or bidding"),
            0: _("Never buy or bid"),
            **{share: _("Pay up to {share}% of the price", share=share) for share in _PERCENTAGES},
        }
    else:
        shares = {None: _("Ask me before buying"), 0: _("Never buy"), _LISTED_PRICE: _("Buy what I land on")}
    return {
        **{("percent", share): label for share, label in shares.items()},
        **{("keep", cash): _("Keep £{cash} in cash", cash=cash) for cash in _KEPT},
    }
