from typing import get_args, get_type_hints

import pytest

from engines.arcade import GAME
from engines.arcade.moves import Bid, Roll
from engines.refusals import Ambiguous, Illegal, NotAllowed, Stale, TooFast
from engines.tables import lobby, pings, play, snapshots, votes
from engines.tables.entries import Replaced, SeatNews, SeatNote, TableNews, TableNote, Undone
from engines.tables.seat import Seat, SeatFields, Wait, WaitFields
from engines.tables.settings import Settings
from engines.tables.table import Person, Request
from engines.text import Phrase
from engines.typed.names import Kind, find

ADA, BO, CY = (Request(number, Person(number, name, name), 0) for number, name in enumerate(("ada", "bo", "cy"), 1))


@pytest.fixture
def table():
    opened = lobby.open_table(GAME, lobby.Terms(GAME.variants[0]), 1, (2, 3), ADA).table
    return play.start(GAME, lobby.join(GAME, opened, BO).table, ADA).table


@pytest.mark.parametrize(("fields", "struct"), [(SeatFields, Seat), (WaitFields, Wait)])
def test_the_fields_that_may_be_changed_have_their_structs_types(fields, struct):
    assert get_type_hints(fields).items() <= get_type_hints(struct).items()


def test_each_kind_of_refusal_can_be_told_from_the_others(table):
    [mover] = table.waiting
    waiter = (ADA, BO)[1 - mover]
    for kind, ask in {
        Illegal: lambda: play.make_moves(GAME, table, 1 - mover, [Roll()], "player", 0),
        Stale: lambda: play.make_moves(GAME, table, mover, [Bid(0, auction=7)], "player", 0),
        NotAllowed: lambda: votes.end(table, CY),
        TooFast: lambda: pings.nudge(table, waiter, {1: Settings(), 2: Settings()}),
        Ambiguous: lambda: find("a", {1: ("ab",), 2: ("ac",)}, Kind(Phrase("{candidates}?"), Phrase("No."))),
    }.items():
        with pytest.raises(kind) as raised:
            ask()
        assert raised.type is kind


def test_every_kind_of_entry_survives_saving_and_loading(table):
    notes = [
        *(TableNote(what, 1) for what in get_args(TableNews)),
        *(SeatNote(what, 1, 0) for what in get_args(SeatNews)),
    ]
    for entry in (*notes, Undone(1, 0, table.state, back_to=3, pings=(1,)), Replaced(1, 0, table.state)):
        assert snapshots.load_entry(GAME, snapshots.dump(GAME, entry)) == entry


@pytest.mark.parametrize(
    ("stored", "entry"),
    [
        ('"what":"paused","at":1.0', TableNote("paused", 1)),
        ('"what":"paused","at":1.0,"seat":0', SeatNote("paused", 1, 0)),
        ('"what":"pinged","at":1.0,"seat":2,"calls":[2]', SeatNote("pinged", 1, 2, calls=(2,))),
        ('"what":"opened","at":1.0,"invites":[0,1]', TableNote("opened", 1, invites=(0, 1))),
    ],
)
def test_an_entry_of_format_1_opens_as_its_kind(stored, entry):
    assert snapshots.load_entry(GAME, f'{{"format":1,"game_format":1,{stored}}}') == entry
