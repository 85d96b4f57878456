from tests.harness.controls import labels


async def test_a_queue_saves_up_unless_told_to_ask(server):
    await server.game(position={"players": [{}, {}]})
    await server.give_orders(server.ada, "Radio Tower", "Roll one die")
    assert server.told("**ada** built nothing") == 1
    await server.give_orders(server.bo, "Radio Tower", "Ask me when", "Roll one die")
    assert "Pass" in labels(server.newest())


async def test_an_order_for_a_sold_out_pile_stops_and_asks(server):
    await server.game(position={"players": [{}, {}], "market": {"ranch": 1}})
    await server.give_orders(server.bo, "Roll one die", "Ranch", "Bakery")
    await server.skip(90)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Ranch")
    table = await server.table()
    assert (table.waiting, table.state.step, server.notified()) == ((1,), "build", [server.bo.id])
    assert "Ranch is sold out" in (await server.give_orders(server.bo)).content
    assert "sold out" not in server.newest().content
