import asyncio
import dataclasses
import json

import pytest

from engines.machikoro import GAME
from engines.machikoro.moves import Roll
from engines.refusals import Refused
from engines.structs import replace
from engines.tables import lobby, play, snapshots
from engines.tables.change import Change
from engines.tables.entries import SeatNote
from engines.tables.stored import history
from engines.tables.stored import tables as stored_tables
from engines.tables.stored.tables import AlreadyDone, Tables
from engines.tables.table import Person, Request

ADA, BO = Person(1, "Ada", "ada"), Person(2, "Bo", "bo")


@pytest.fixture
def tables(database):
    return Tables(database, {GAME.id: GAME}, clock=lambda: 1000.0)


@pytest.fixture
async def table(tables):
    opening, joining, starting = Request(11, ADA, 0), Request(12, BO, 0), Request(13, ADA, 0)
    await tables.create(lobby.open_table(GAME, lobby.Terms(GAME.variants[0]), 11, (5, 6), opening), opening)
    await tables.change(11, joining, lambda table, _: lobby.join(GAME, table, joining))
    return await tables.change(11, starting, lambda table, _: play.start(GAME, table, starting))


def roll(table, _everyone):
    return play.make_moves(GAME, table, table.waiting[0], [Roll()], "player", 0)


@pytest.mark.both_stores
async def test_the_joining_interactions_are_mixed_into_the_dice(table):
    assert table.dice.joins == (11, 12)


@pytest.mark.both_stores
async def test_a_move_is_logged_with_its_draws_events_and_state(tables, table):
    after = await tables.change(table.id, Request(14, ADA, 0), roll)
    [entry] = await history.entries(tables, after, table.version)
    assert (entry.move, entry.cause, entry.state) == (Roll(), "player", after.state)
    assert entry.draws == ((6, entry.events[0].dice[0]),)
    assert await tables.get(table.id) == after


async def test_news_is_the_log_with_the_tables_state_in_each_move(tables, table):
    after = await tables.change(table.id, None, roll)
    later = replace(after, state=table.state)
    *before, move = await history.entries(tables, after, 0)
    assert await history.news(tables, later, 0) == [*before, replace(move, state=table.state)]
    assert move.state != table.state


async def test_a_table_is_not_given_out_for_showing_until_it_is_on_the_disk(tables, table, monkeypatch):
    is_flushed = asyncio.Event()
    monkeypatch.setattr(tables.database, "flushed", is_flushed.wait)
    reading = asyncio.create_task(tables.standing(table.id))
    assert not (await asyncio.wait([reading], timeout=0.02))[0]
    is_flushed.set()
    assert (await reading).table == table


@pytest.mark.both_stores
async def test_an_interaction_counts_once(tables, table):
    after = await tables.change(table.id, Request(14, ADA, 0), roll)
    with pytest.raises(AlreadyDone):
        await tables.change(table.id, Request(14, ADA, 0), roll)
    assert await tables.get(table.id) == after


@pytest.mark.both_stores
async def test_a_refused_move_draws_nothing(tables, table):
    with pytest.raises(Refused):
        await tables.change(
            table.id, Request(14, ADA, 0), lambda t, _: play.make_moves(GAME, t, 0, [Roll(2)], "player", 0)
        )
    assert await tables.get(table.id) == table


@pytest.mark.both_stores
async def test_autopilot_makes_a_bounded_run_of_marked_moves_and_stays_due(tables, table, monkeypatch):
    monkeypatch.setattr(stored_tables, "AUTOPILOT_BURST", 7)
    seats = tuple(replace(seat, has_left=True) for seat in table.seats)
    table = await tables.change(
        11, Request(14, ADA, 0), lambda t, _: Change(replace(t, seats=seats), SeatNote("left", 0, 0))
    )
    after, _ = await tables.run_autopilot(table.id)
    entries = await history.entries(tables, after, table.version)
    assert len(entries) == 7
    assert {entry.cause for entry in entries} <= {"computer", "routine"}
    assert await tables.due(10) == [table.id]


def test_opening_a_table_runs_its_upgraders_and_no_rules(table):
    def double_coins(document):
        for town in document["state"]["towns"]:
            town["coins"] *= 2
        return document

    later = dataclasses.replace(GAME, upgraders=(*GAME.upgraders, double_coins), apply=None, waiting=None, result=None)
    upgraded = snapshots.load_table(later, snapshots.dump(GAME, table))
    assert [town.coins for town in upgraded.state.towns] == [6, 6]
    assert snapshots.load_table(later, snapshots.dump(later, upgraded)) == upgraded


@pytest.mark.parametrize("mark", ["format", "game_format"])
def test_a_snapshot_from_a_newer_release_is_refused(table, mark):
    document = json.loads(snapshots.dump(GAME, table))
    document[mark] += 1
    with pytest.raises(Refused, match="newer Turntable"):
        snapshots.load_table(GAME, json.dumps(document))


@pytest.mark.both_stores
async def test_a_change_waits_for_one_of_autopilots_moves_and_not_for_all(tables, table):
    seats = tuple(replace(seat, has_left=True) for seat in table.seats)
    table = await tables.change(11, None, lambda t, _: Change(replace(t, seats=seats), SeatNote("left", 0, 0)))
    flying = asyncio.create_task(tables.run_autopilot(table.id))
    while (await tables.get(table.id)).version == table.version:
        pass
    seen = await tables.get(table.id)
    changed = await tables.change(11, None, lambda t, _: Change(t, SeatNote("nudged", 0, 0)))
    assert changed.version <= seen.version + 3
    assert (await flying)[0].version > changed.version + 10


async def test_finding_a_games_positions_costs_no_more_for_a_long_log(tables, table):
    async def cost(notes):
        def played_on(table, everyone):
            [moved] = roll(table, everyone).entries
            return Change(table, *[moved, SeatNote("nudged", 0, 0)] * notes)

        longer, steps = await tables.change(table.id, None, played_on), []
        async with tables.database.transaction(write=False) as db:
            db.connection.set_progress_handler(lambda: steps.append(1), 10)
        assert len(await history.positions(tables, longer, 20)) == 20
        return len(steps)

    assert await cost(100) * 1.5 > await cost(2000)
