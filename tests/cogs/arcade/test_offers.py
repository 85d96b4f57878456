import pytest

from engines.arcade.board import MACHINES
from engines.arcade.state import Goods
from tests.cogs.arcade.steps import state, table_of, walk
from tests.engines.arcade.tables import ALL_ARCADES_OUT, TAITO, owned
from tests.harness.controls import taps


async def test_the_lobby_preselects_the_short_game_and_offers_the_full_one_and_characters(server):
    await server.lobby("arcade", people=2, computers=1)
    assert "**Short game**" in server.newest().content
    await server.tap(server.bo, "Full game")
    await server.tap(server.bo, "Skull")
    assert "2. **bo** as the Skull\n3. **Bolt 🤖** as the Rocket" in server.newest().content
    assert "Skull" not in taps(server.newest())
    await server.tap(server.ada, "Start")
    assert "Opening throws" in server.newest().content
    assert (await state(server)).rounds == 0


async def test_panels_hold_all_28_machines(server):
    await table_of(server, {"cash": 99_999}, {"passes": ["p_pass"]}, machines=owned(0, list(MACHINES)))
    assert {m.name for m in MACHINES.values()} <= {
        t.split(" · ")[0] for t in taps(await walk(server, server.ada, "Manage", "Pawn"))
    }
    panel = await server.tap(server.ada, "Trade")
    for half in ([m.name for m in MACHINES.values() if (m.index < 20) == low] for low in (True, False)):
        panel = await server.choose(server.ada, panel, *half)
    panel = await server.fill(server.ada, "Type cash", panel, "", "£1,200")
    for label in ("Ask for 1 pass", "Review", "Send"):
        panel = await server.tap(server.ada, label, panel)
    await walk(server, server.bo, "Offers", "Accept")
    after = await state(server)
    assert (after.owned_by(1), after.players[1].cash, after.players[0].passes) == (list(MACHINES), 300, ("p_pass",))


async def test_accept_takes_only_the_offer_that_was_shown(server):
    await table_of(server, {}, {}, machines=owned(0, [1]))
    for price in ("£10", "£1,400"):
        shown = await server.slash(server.bo, "arcade offers")
        await server.tap(
            server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take=price)
        )
    async with server.nothing_changes():
        assert "was changed" in (await server.tap(server.bo, "Accept", shown)).content
    assert sum("offers" in post.content and server.bo.id in server.notified(post) for post in server.posts()) == 1


async def test_a_counter_offer_replaces_the_offer_that_it_answers(server):
    await table_of(server, {}, {}, machines=owned(0, [1]))
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="space inv", take="900"))
    await walk(server, server.bo, "Offers", "Counter", "You pay £100", "Review", "Send")
    [offer] = (await state(server)).offers
    assert (offer.offerer, offer.give, offer.take) == (1, Goods(cash=100), Goods(squares=(1,)))
    await walk(server, server.bo, "Offers", "Withdraw")
    assert (await state(server)).offers == ()


async def test_the_computer_answers_an_offer_at_once(server):
    await server.game("arcade", people=1, computers=1, position={"players": [{}, {}], "machines": owned(1, [39])})
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="£1", take="donkey kong"))
    assert "**Bolt 🤖** rejected" in server.newest().content


async def test_build_offers_to_wait_in_a_shortage(server):
    await table_of(server, {}, {}, machines=owned(0, TAITO) | owned(1, ALL_ARCADES_OUT))
    await server.tap(server.ada, "Wait", await server.slash(server.ada, "arcade build", machine="bubble"))
    await server.slash(server.bo, "arcade sell", machine="mario")
    assert "**ada** built arcade 1 on Bubble Bobble" in server.newest().content


@pytest.mark.parametrize(("pawner", "machine"), [("ada", "donkey"), ("bo", "pacman")])
async def test_neither_side_can_pawn_a_machine_out_of_an_offer(server, pawner, machine):
    await table_of(server, {}, {}, machines=owned(0, [39]) | owned(1, [24]))
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="donkey", take="pacman"))
    shown = await server.slash(server.bo, "arcade offers")
    await server.slash(getattr(server, pawner), "arcade pawn", machine=machine)
    assert "has been pawned since" in (await server.tap(server.bo, "Accept", shown)).content
    assert "Accept" not in taps(await server.slash(server.bo, "arcade offers"))
