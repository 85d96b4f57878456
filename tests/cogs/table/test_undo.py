import pytest

from engines.times import DAY, HOUR
from tests.engines.arcade.tables import owned

THREE = {"people": 3, "position": {"players": [{}, {}, {}]}}


async def test_undo_takes_back_a_purchase_and_its_routine_end_but_not_the_deadline(server):
    await server.game("arcade", **THREE)
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    before, old = await server.table(), server.newest()
    await server.tap(server.ada, "Buy")
    await server.skip(HOUR)
    assert "no move to take back" in (await server.slash(server.bo, "table undo")).content
    await server.slash(server.ada, "table undo")
    after = await server.table()
    assert (after.state, after.seats[0].wait.deadline) == (before.state, before.seats[0].wait.deadline)
    assert "already been made" in (await server.at_once((server.ada, "Buy", old)))[0].content
    assert "no move to take back" in (await server.slash(server.ada, "table undo")).content


async def test_autopilot_leaves_an_undone_decision_alone(server):
    await server.game("arcade", **THREE)
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Buy")
    await server.tap(server.ada, "Pay up to 100%", await server.tap(server.ada, "Plan"))
    await server.slash(server.ada, "table undo")
    assert (await server.table()).state.step == "buy"


@pytest.mark.parametrize(
    ("game", "options", "position", "moves"),
    [
        ("machikoro", {}, {}, [(0, "roll", {})]),
        (
            "machikoro",
            {"piles": "ten"},
            {"market": {"ranch": 1}, "deck": ["mine"]},
            [(0, "roll", {}), (0, "build", {"card": "ranch"})],
        ),
        (
            "arcade",
            {},
            {},
            [(0, "roll", {}), (0, "decline", {}), (1, "bid", {"amount": "5"}), (0, "bid", {"amount": "9"})],
        ),
        (
            "arcade",
            {},
            {"machines": owned(0, [1]) | owned(1, [39])},
            [(0, "pawn", {"machine": "space inv"}), (1, "pawn", {"machine": "donkey"})],
        ),
    ],
    ids=["dice", "a dealt pile", "the last bid", "another's move"],
)
async def test_no_undo_after(server, game, options, position, moves):
    await server.game(game, position={"players": [{}, {}], **position}, **options)
    await server.next_throw(1, 2)
    for seat, command, typed in moves:
        await server.slash(server.members[seat], f"{game} {command}", **typed)
    async with server.nothing_changes():
        assert "no move to take back" in (await server.slash(server.ada, "table undo")).content


async def test_undoing_an_offer_cannot_turn_its_accept_button_to_another(server):
    await server.game("arcade", position={"players": [{}, {}], "machines": owned(0, [1])})
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take="£1"))
    shown = await server.slash(server.bo, "arcade offers")
    await server.slash(server.ada, "table undo")
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take="1400"))
    assert "was changed" in (await server.tap(server.bo, "Accept", shown)).content
    await server.tap(server.bo, "Accept", await server.slash(server.bo, "arcade offers"))
    assert "no move to take back" in (await server.slash(server.bo, "table undo")).content


async def test_moving_and_undoing_over_and_over_pings_once(server):
    await server.game("chocolatemilk", position={"players": [{}, {}]})
    posts = len(server.posts())
    for _ in range(3):
        await server.tap(server.ada, "Pass")
        await server.slash(server.ada, "table undo")
    await server.tap(server.ada, "Pass")
    assert sum(server.bo.id in server.notified(post) for post in server.posts()[posts:]) == 1
    await server.skip(600)
    assert server.notified() == [server.bo.id]


async def test_undo_keeps_the_time_that_a_pause_gave_back(server):
    await server.game("chocolatemilk", position={"players": [{}, {}]})
    deadline = (await server.table()).seats[0].wait.deadline
    await server.tap(server.ada, "Pass")
    await server.slash(server.bo, "table pause")
    await server.skip(2 * DAY)
    await server.slash(server.bo, "table resume")
    await server.slash(server.ada, "table undo")
    assert (await server.table()).seats[0].wait.deadline == deadline + 2 * DAY
