"""Whatever changes a player's money is told to them in the channel, or behind one tap."""

import pytest

from bot.games import BOXES
from cogs.kit import names
from cogs.messages import abridging
from engines.simulation import random_steps
from engines.tables.entries import MoveMade
from engines.tables.stored import history
from tests.harness.controls import labels


async def reachable(server, member, posts):
    page = await server.tap(member, "What happened")
    return "\n".join([*(post.content for post in posts), page.embeds[0]["description"]])


@pytest.mark.parametrize(
    ("game", "options"), [("machikoro", {"harbor": True, "millionaire": True}), ("arcade", {}), ("chocolatemilk", {})]
)
async def test_against_three_computers_every_line_about_me_is_shown_or_one_tap_away(server, game, options):
    """Each game's own tests show that those lines account for all of a player's money."""
    await server.game(game, people=1, computers=3, **options)
    look, checked = BOXES[game].look, 0
    for _ in range(25):
        before, first = await server.table(), len(server.posts()) - 1
        await server.move_as_computer(before, 0)
        if not (table := await server.table()).is_open:
            break
        called, entries = names.in_text(table), await history.entries(server.tables, table, before.version)
        told = [line for entry in entries if isinstance(entry, MoveMade) for line in look.tell(entry.events, called)]
        shown = await reachable(server, server.ada, server.posts()[first:])
        assert [line for line in told if called[0] in line and line not in shown] == []
        checked += len(told)
    assert checked > 20


async def test_a_long_round_keeps_my_own_throw_and_what_i_was_paid_in_the_message_itself(server):
    rich = {
        "coins": 9,
        "cards": {"wheat_field": 1, "ranch": 1, "corn_field": 1, "forest": 1},
        "landmarks": ["radio_tower"],
    }
    await server.game(people=1, computers=4, harbor=True, millionaire=True, position={"players": [rich] * 5})
    for label in ("Roll", "Keep"):
        await server.tap(server.ada, label)
    before = await server.table()
    await server.tap(server.ada, "Pass")
    table, message = await server.table(), server.newest().content
    entries = await history.entries(server.tables, table, before.version)
    called = names.in_text(table)
    told = [line for e in entries if isinstance(e, MoveMade) for line in BOXES["machikoro"].look.tell(e.events, called)]
    assert any(line not in message for line in told), "the round was too long to tell in full"
    assert all(line in message for line in told if called[0] in line)


@pytest.mark.pictures
async def test_the_final_chart_has_a_place_of_its_own_so_that_discord_crops_neither_picture(server):
    nearly = {"coins": 9, "landmarks": ["shopping_mall", "amusement_park", "radio_tower"]}
    await server.game(position={"players": [nearly, {}]})
    for label in ("Roll", "Keep", "Train Station"):
        await server.tap(server.ada, label)
    final = server.newest()
    assert [file["filename"] for file in final.attachments] == ["board.png", "chart.png"]
    assert final.embeds[0]["image"]["url"].endswith("chart.png")
    assert "Replay" in labels(final)


@pytest.mark.parametrize("is_terse", [False, True])
@pytest.mark.parametrize("game", ["machikoro", "arcade"])
def test_a_shortened_story_keeps_its_order_and_tells_nothing_twice(game, is_terse):
    box, called = BOXES[game], ["**Ann**", "**Ben**", "**Cat**", "**Dan**"]
    steps = list(random_steps(box.game, box.game.variants[0], 4, seed=1, most=200))[1:]
    moves = [MoveMade(at=0, seat=seat, state=state, move=move, events=tuple(new)) for state, seat, move, new in steps]
    whole, short = (
        abridging.in_runs(box.look, moves, called),
        abridging.for_readers(box.look, moves, called, {0}, is_terse),
    )
    assert [line for line in short if called[0] in line] == [line for line in whole if called[0] in line] != []
    assert len(short) < len(whole)
