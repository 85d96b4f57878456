"""What can be looked up: any machine, any other square, and any player."""

from functools import partial

from engines.arcade.board import CARDS, MACHINES, SQUARES, Square
from engines.arcade.credits import is_waived, worth
from engines.arcade.pawning import buy_back_price
from engines.arcade.state import Options, State
from engines.text import _, commas, ngettext, sentences
from render.arcade import earnings, illustrations, position, rules_page
from render.arcade.icons import emoji, pictured
from render.arcade.papers import papers
from render.arcade.wording import buildings, instruction, one_stop, pounds, set_name, square_name, terms
from render.guide import Leaf, Shelf, Topic
from render.look import Names

_MARKS = {"go": "🪙", "card": "🃏", "tax": "💸", "hospital": "🏥", "free": "⚽", "go_to_hospital": "🚑"}
_OTHER_SQUARES = tuple({square.name: square for square in reversed(SQUARES) if not square.price}.values())


def shelves(options: Options, view: State | None, names: Names, labels: Names) -> list[Shelf]:
    def machines(are_video: bool) -> list[Topic]:
        return [_machine(s, view, names, labels) for s, m in MACHINES.items() if (m.kind == "video") == are_video]

    others = sorted(_OTHER_SQUARES, key=lambda square: square.index)
    found = [
        Shelf(_("A video game…"), machines(are_video=True)),
        Shelf(_("A pinball table or an amusement…"), machines(are_video=False)),
        Shelf(_("Another square…"), [_other_square(square, options) for square in others]),
    ]
    if view:
        found.append(Shelf(_("A player…"), [_player(view, seat, names, labels) for seat in range(len(names))]))
    return found


def _machine(square: int, view: State | None, names: Names, labels: Names) -> Topic:
    facts = [set_name(square), pounds(MACHINES[square].price)]
    if view and square in view.machines:
        facts += [labels[view.machines[square].owner], earnings.earns(view, square)]
    elif view:
        facts.append(_("unowned"))
    leaf = partial(machine_leaf, square, view, names, labels)
    return Topic(f"m{square}", square_name(square), " · ".join(facts), leaf, emoji(square))


def machine_leaf(square: int, view: State | None, names: Names, labels: Names) -> Leaf:
    figures = (_("{what}: {amount}.", what=what, amount=amount) for what, amount in terms(square))
    alt = sentences(f"{square_name(square)}.", _ownership(view, square, labels) if view else None, *figures)
    lines = [
        *([_ownership(view, square, names), earnings.rest_of_set(view, square, names)] if view else []),
        _("Credits are what a rival pays the owner for landing on it."),
    ]
    return Leaf(pictured(square), "\n".join(lines), partial(papers, square, view, labels), one_stop(alt))


def _ownership(view: State, square: int, names: Names) -> str:
    if not (holding := view.machines.get(square)):
        return _("Nobody owns it yet. Whoever lands on it may buy it for £{price}.", price=MACHINES[square].price)
    name, due = names[holding.owner], earnings.credits_of(view, square)
    if holding.pawned:
        price = buy_back_price(view, square)
        return _("{name} has pawned it, so it is free to play until bought back for £{price}.", name=name, price=price)
    if is_waived(view, holding.owner):
        return _("{name} owns it, but is in Hospital, so it is free to play instead of {due}.", name=name, due=due)
    if holding.arcades:
        built = buildings(holding.arcades)
        return _("{name} owns it, with {buildings}. Landing on it costs {due}.", name=name, buildings=built, due=due)
    return _("{name} owns it. Landing on it costs {due}.", name=name, due=due)


def _other_square(square: Square, options: Options) -> Topic:
    name, about = square_name(square.index), rules_page.what_it_does(square, options)

    def leaf() -> Leaf:
        picture = partial(illustrations.one_square, square.index, options)
        return Leaf(name, "\n".join([about, *_in_detail(square, options)]), picture, name)

    return Topic(f"s{square.index}", name, about, leaf, _MARKS[square.kind])


def _in_detail(square: Square, options: Options) -> list[str]:
    if square.kind in ("hospital", "go_to_hospital"):
        return [rules_page.leaving_hospital(options)]
    if square.kind != "card":
        return []
    cards = [card for card in CARDS.values() if card.deck == square.deck]
    return [_("Its cards say:"), *dict.fromkeys(f"• {instruction(card)}" for card in cards)]


def _player(view: State, seat: int, names: Names, labels: Names) -> Topic:
    player, owned = view.players[seat], view.owned_by(seat)
    facts = (
        _("£{cash} cash", cash=player.cash),
        _("worth £{worth}", worth=worth(view, seat)),
        ngettext("{n} machine", "{n} machines", len(owned)),
    )

    def leaf() -> Leaf:
        standing = position.standing(view, seat, names[seat])
        if not owned:
            return Leaf(names[seat], sentences(standing, _("They own no machines.")))
        lines = [standing, _("Their machines, with what a rival pays to land there:"), *position.estate(view, seat)]
        alt = commas(position.machine_state(view, square) for square in owned)
        return Leaf(names[seat], "\n".join(lines), partial(illustrations.estate, view, seat, labels), alt)

    return Topic(f"p{seat}", labels[seat], _("Out of the game") if player.out else commas(facts), leaf)
