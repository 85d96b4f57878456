from engines.arcade.orders import Orders
from engines.tables import autopilot
from tests.engines.arcade.tables import NINTENDO, owned
from tests.engines.chocolatemilk.test_rules import MINT, sites
from tests.engines.machikoro.towns import town
from tests.harness.controls import labels


async def plan(server, member, *taps):
    panel = await server.tap(member, "Plan")
    for label in taps:
        panel = await server.tap(member, label, panel)
    return panel


async def test_orders_are_private_and_play_a_whole_turn(server):
    await server.game(position={"players": [{}, town(5, radio_tower=1, forest=1)]})
    posts = [(post.id, post.content, post.attachments) for post in server.posts()]
    panel = await plan(server, server.bo, "Roll one die", "Reroll when a throw pays me nothing", "Mine", "Ranch")
    assert "Queue: Mine, then Ranch" in panel.content
    assert [(post.id, post.content, post.attachments) for post in server.posts()] == posts
    await server.next_throw(4, 2, 5)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Pass")
    assert "**bo** built a Mine" in server.newest().content
    assert server.bo.id not in server.notified()
    assert "Queue: Ranch" in (await server.slash(server.bo, "machikoro plan")).content


async def test_a_queue_saves_up_unless_told_to_ask(server):
    await server.game(position={"players": [{}, {}]})
    await plan(server, server.ada, "Radio Tower", "Roll one die")
    assert server.told("**ada** built nothing") == 1
    await plan(server, server.bo, "Radio Tower", "Ask me when", "Roll one die")
    assert "Pass" in labels(server.newest())


async def test_an_order_for_a_sold_out_pile_stops_and_asks(server):
    await server.game(position={"players": [{}, {}], "market": {"ranch": 1}})
    await plan(server, server.bo, "Roll one die", "Ranch", "Bakery")
    await server.skip(90)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Ranch")
    table = await server.table()
    assert (table.waiting, table.state.step, server.notified()) == ((1,), "build", [server.bo.id])
    assert "Ranch is sold out" in (await plan(server, server.bo)).content
    assert "sold out" not in server.newest().content


async def test_orders_and_computers_stop_after_three_rounds_in_one_message(server):
    await server.game(people=2, computers=2, position={"players": [{}] * 4})
    await plan(server, server.bo, "Radio Tower", "Roll one die")
    posts = len(server.posts())
    await plan(server, server.ada, "Radio Tower", "Roll one die")
    await server.skip(5)
    table = await server.table()
    assert ([seat.unattended for seat in table.seats], table.waiting) == ([3] * 4, (0,))
    assert len(server.posts()) == posts + 1
    await server.tap(server.ada, "Roll")
    assert (await server.table()).seats[1].unattended == 3


async def test_computers_play_a_game_out_without_flooding_and_never_for_ever(server, monkeypatch):
    monkeypatch.setattr(autopilot, "ENDLESS_ROUNDS", 25)
    await server.game("arcade", people=1, computers=3, rounds=0, position={"players": [{"cash": 90_000}] * 4})
    posts = len(server.posts())
    await server.tap(server.ada, "Resign", await server.slash(server.ada, "arcade resign"))
    for _ in range(12):
        await server.skip(5)
    assert (await server.table()).stage == "ended"
    assert len(server.posts()) <= posts + 2


async def test_arcade_orders_buy_within_their_limits_and_bid_a_machines_own_maximum(server):
    await server.game("arcade", position={"players": [{"cash": 250}, {}]})
    panel = await plan(server, server.bo, "Never buy", "Bubble Bobble")
    await server.fill(server.bo, "Type an amount", panel, "£1,000")
    assert (await server.table()).seats[1].orders == Orders(percent=0, maximums={3: 1000})
    await server.next_throw(1, 2)
    await plan(server, server.ada, "Pay up to 100%", "Keep £200", "Roll for me")
    assert server.told("**bo** won Bubble Bobble for £51") == 1


async def test_arcade_orders_leave_hospital_and_raise_cash_but_never_go_bankrupt(server):
    machines = owned(0, [1]) | owned(1, [16, 18, 19], arcades=2) | owned(1, NINTENDO)
    await server.game(
        "arcade", position={"players": [{"at": 10, "hospital": 1, "cash": 240}, {"at": 10}], "machines": machines}
    )
    await server.next_throw(3, 3, 1, 2)
    await plan(server, server.ada, "When I owe, raise", "Roll for me", "Leave Hospital")
    state = (await server.table()).state
    assert (state.machines[1].pawned, state.debt.amount, state.players[0].out) == (True, 220, False)


async def test_a_queued_move_is_made_unless_its_drink_has_gone_or_its_price_has_fallen(server):
    players = [{"crates": [MINT[:1]]}, {"crates": [MINT[1:2]]}]
    await server.game(
        "chocolatemilk",
        machine=False,
        position={"players": players, "sites": sites(s0="red/stub"), "prices": {"mint": 300}},
    )
    for queued, first, why in (("Sell mint", "Mint ×", "fell to ¥0"), ("Buy the red stub", "Red stub", "has gone")):
        await plan(server, server.bo, queued)
        await server.tap(server.ada, first)
        assert why in (await plan(server, server.bo)).content
        await server.tap(server.bo, "Pass")
    await plan(server, server.bo, "Buy a crate")
    await server.tap(server.ada, "Buy a crate")
    assert len((await server.table()).state.players[1].crates) == 2
