"""One seat's building, selling, pawning and buying back: a line for each, however many steps it took."""

from collections.abc import Sequence

from engines.arcade.board import EMPORIUM, MACHINES
from engines.arcade.events import Built, Event, Paid, Sold
from engines.text import Phrase, _, listed, ngettext, semicolons
from render.arcade.wording import buildings, square_name


def manager(event: Event) -> int | None:
    """The seat whose run the event belongs to, if it is of such a kind."""
    match event:
        case Built(seat) | Sold(seat) | Paid(int(seat), reason="building" | "buy_back"):
            return seat
        case Paid(payee=payee, reason="sale" | "pawn"):
            return payee
    return None


def in_lines(events: Sequence[Event], name: str) -> list[str]:
    """What raised cash comes before what spent it, unless a machine was dealt with both ways."""
    lines, stretch = [], list[Event]()
    for event in events:
        if any(_undoes(event, earlier) for earlier in stretch):
            lines += _told(stretch, name)
            stretch = []
        stretch.append(event)
    return lines + _told(stretch, name)


def _undoes(event: Event, earlier: Event) -> bool:
    match event, earlier:
        case (Sold(square=square), Built(square=other)):
            return square == other
        case (Paid(reason="pawn", square=pawned), Paid(reason="buy_back", square=bought_back)):
            return pawned == bought_back
    return False


def _told(events: Sequence[Event], name: str) -> list[str]:
    sold, built = [e for e in events if isinstance(e, Sold)], [e for e in events if isinstance(e, Built)]
    pawned, redeemed = ([e for e in events if isinstance(e, Paid) and e.reason == why] for why in ("pawn", "buy_back"))
    return [
        *([_sold(sold, name)] if sold else []),
        *([_pawned(pawned, name)] if pawned else []),
        *([_bought_back(redeemed, name)] if redeemed else []),
        *([_built(built, name)] if built else []),
    ]


def _standing(steps: Sequence[Built | Sold]) -> str:
    levels = {step.square: step.level for step in steps}
    parts = []
    for level in sorted(set(levels.values()), reverse=True):
        alike = [square_name(square) for square in sorted(levels) if levels[square] == level]
        told = Phrase("{buildings} each on {machines}") if level and alike[1:] else Phrase("{buildings} on {machines}")
        parts.append(told(buildings=buildings(level), machines=listed(alike)))
    return semicolons(parts)


def _built(steps: Sequence[Built], name: str) -> str:
    cost, machine, level = sum(step.cost for step in steps), square_name(steps[0].square), steps[0].level
    if steps[1:]:
        return ngettext(
            "🏗️ {name} put up {n} building for £{cost}, leaving {machines}.",
            "🏗️ {name} put up {n} buildings for £{cost}, leaving {machines}.",
            len(steps),
            name=name,
            cost=cost,
            machines=_standing(steps),
        )
    if level == EMPORIUM:
        return _("🏗️ {name} built an emporium on {machine} for £{cost}.", name=name, machine=machine, cost=cost)
    return _(
        "🏗️ {name} built arcade {level} on {machine} for £{cost}.", name=name, level=level, machine=machine, cost=cost
    )


def _sold(steps: Sequence[Sold], name: str) -> str:
    return ngettext(
        "🏚️ {name} sold {n} building to the Bank for £{price}, leaving {machines}.",
        "🏚️ {name} sold {n} buildings to the Bank for £{price}, leaving {machines}.",
        sum(step.proceeds // MACHINES[step.square].sale_price() for step in steps),
        name=name,
        price=sum(step.proceeds for step in steps),
        machines=_standing(steps),
    )


def _pawned(steps: Sequence[Paid], name: str) -> str:
    each = (_("{machine} for £{amount}", machine=square_name(step.square or 0), amount=step.amount) for step in steps)
    return _("🏷️ {name} pawned {machines}.", name=name, machines=listed(each))


def _bought_back(steps: Sequence[Paid], name: str) -> str:
    each = (_("{machine} for £{amount}", machine=square_name(step.square or 0), amount=step.amount) for step in steps)
    if any(step.amount > MACHINES[step.square or 0].pawn for step in steps):
        return _("🏷️ {name} bought back {machines}, interest included.", name=name, machines=listed(each))
    return _("🏷️ {name} bought back {machines}.", name=name, machines=listed(each))
