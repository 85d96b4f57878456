from engines.arcade.orders import Orders
from tests.engines.arcade.tables import NINTENDO, owned


async def test_arcade_orders_buy_within_their_limits_and_bid_a_machines_own_maximum(server):
    await server.game("arcade", position={"players": [{"cash": 250}, {}]})
    panel = await server.give_orders(server.bo, "Never buy", "Bubble Bobble")
    await server.fill(server.bo, "Type an amount", panel, "£1,000")
    assert (await server.table()).seats[1].orders == Orders(percent=0, maximums={3: 1000})
    await server.next_throw(1, 2)
    await server.give_orders(server.ada, "Pay up to 100%", "Keep £200", "Roll for me")
    assert server.told("**bo** won Bubble Bobble for £51") == 1


async def test_arcade_orders_leave_hospital_and_raise_cash_but_never_go_bankrupt(server):
    machines = owned(0, [1]) | owned(1, [16, 18, 19], arcades=2) | owned(1, NINTENDO)
    await server.game(
        "arcade", position={"players": [{"at": 10, "hospital": 1, "cash": 240}, {"at": 10}], "machines": machines}
    )
    await server.next_throw(3, 3, 1, 2)
    await server.give_orders(server.ada, "When I owe, raise", "Roll for me", "Leave Hospital")
    state = (await server.table()).state
    assert (state.machines[1].pawned, state.debt.amount, state.players[0].out) == (True, 220, False)
