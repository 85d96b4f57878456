"""A hint: a seat's best few moves, each with its chance to win and a reason."""

from collections.abc import Mapping

from msgspec import json

from cogs.kit.box import AnyBox
from cogs.kit.place import Place
from cogs.kit.screens import Button, ButtonStyle, Row, Screen
from cogs.kit.shared_controls import Close, MakeListedMove, MakeMove, digest_of
from engines.game import AnyState, Move
from engines.tables import results
from engines.tables.table import Table
from engines.text import _, percent, sentences
from render.look import Advice

_MOST_MOVES = 3
_LONGEST_MOVE = 60
"""As JSON. The rest of a control's 100 characters name its table, seat and decision."""


def has_hints(box: AnyBox, table: Table) -> bool:
    return box.gives_advice and not (results.is_rated(table) or table.fixture)


def hint_screen(box: AnyBox, place: Place[AnyState], weighed: Mapping[Move, float]) -> Screen:
    best = _best(box, place, weighed)
    lines = [_("💡 **Your best moves**") if len(best) > 1 else _("💡 **There is only one thing to do**")]
    rows: list[Row] = []
    for number, (move, (advice, label)) in enumerate(best.items(), start=1):
        lines += [
            _("`{n}` {move} · **{chance}** to win", n=number, move=advice.move, chance=percent(weighed[move])),
            sentences(advice.reason, _("It cannot be taken back.") if move.is_final else None),
        ]
        rows.append([Button(label, _control(place, move), ButtonStyle.PLAIN if rows else ButtonStyle.PRIMARY)])
    lines.append("-# " + _("These are the computer's estimates, from what you can see."))
    return Screen("\n".join(lines), [*rows, [Button(_("Close"), Close())]])


def _control(place: Place[AnyState], move: Move) -> MakeMove | MakeListedMove:
    is_short = len(json.encode(move)) <= _LONGEST_MOVE
    return place.makes(move) if is_short else MakeListedMove(place.seat, place.decision, digest_of(move))


def _best(box: AnyBox, place: Place[AnyState], weighed: Mapping[Move, float]) -> dict[Move, tuple[Advice, str]]:
    """Each with its button's label. Moves that read the same, such as closing any card that nobody has, count once."""
    assert box.look.advise
    best: dict[Move, tuple[Advice, str]] = {}
    for move in sorted(weighed, key=weighed.__getitem__, reverse=True):
        advice, plain = (box.look.advise(place.view, place.seat, move, names) for names in (place.names, place.labels))
        if (advice, plain.move) not in best.values():
            best[move] = advice, plain.move
        if len(best) == _MOST_MOVES:
            break
    return best
