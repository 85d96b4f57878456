import json
import re

import pytest

from cogs.arcade import typed
from engines.arcade import GAME
from engines.arcade.board import CARDS, MACHINES
from engines.arcade.state import Goods
from engines.refusals import Refused
from tests.engines.arcade.tables import ALL_ARCADES_OUT, KONAMI, NINTENDO, SEGA, TAITO, owned
from tests.harness.controls import taps


async def table_of(server, *players, **position):
    await server.game("arcade", people=len(players), position={"players": list(players), **position})


async def roll(server, member, *faces):
    await server.next_throw(*faces)
    assert await server.tap(member, "Roll") is None


async def state(server):
    return (await server.table()).state


async def walk(server, member, *path):
    """Taps from the public message through private panels, and returns the last."""
    panel = None
    for label in path:
        panel = await server.tap(member, label, panel)
    return panel


def public_record(server):
    return json.dumps([r.json for r in server.env.http_requests if r.path.startswith("/channels/")], ensure_ascii=False)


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


async def test_an_ordinary_turn_is_two_taps_and_the_decision_shows_the_set(server):
    await table_of(server, {}, {}, machines=owned(1, [1]))
    await roll(server, server.ada, 1, 2)
    shown = server.newest().content
    assert "It lists at £60. The rest of 🟫 Taito: Space Invaders (**bo**). You have £1,500." in shown
    await server.tap(server.ada, "Buy Bubble Bobble · £60")
    assert server.newest().ping_user_ids == [server.bo.id]


async def test_four_players_by_controls_alone_to_a_winner(server):
    ada, bo, cy, di = server.members[:4]
    players = {}, {"at": 34, "cash": 50}, {"at": 34, "cash": 100}, {"at": 34, "cash": 90}
    await table_of(server, *players, machines=owned(0, [37]) | owned(1, [39, 21, 23]) | owned(2, [1]))
    # An auction, across a restart.
    await roll(server, ada, 1, 2)
    await server.tap(ada, "Auction it")
    assert set(server.notified()) == {bo.id, cy.id, di.id}
    assert "Your maximum is £1,137" in (await server.fill(ada, "Type", await server.tap(ada, "Bid"), "£1,137")).content
    panel = await server.tap(bo, "Bid")
    await server.restart()
    await server.tap(bo, "£45", panel)
    assert f"👉 {cy.mention} and {di.mention}, you have yet to bid" in server.newest().content
    assert await server.at_once((cy, "No bid", server.newest()), (di, "No bid", server.newest())) == [None, None]
    assert "**ada** won Bubble Bobble for £46" in server.newest().content
    # A trade out of turn, across a restart.
    await server.skip(90)
    panel = await walk(server, ada, "Trade", "bo", "Donkey Kong", "You pay £100", "Review")
    assert "It completes Nintendo for you" in panel.content
    assert await server.tap(ada, "Send", panel) is None
    assert server.newest().ping_user_ids == [bo.id]
    offer = await server.tap(bo, "Offers")
    await server.restart()
    assert await server.tap(bo, "Accept", offer) is None
    # A whole set in one step, out of turn.
    await walk(server, ada, "Manage", "All of Nintendo to 1 arcade")
    # A debt that can be raised, and two that cannot.
    await roll(server, bo, 2, 3)
    assert await walk(server, bo, "Raise £50", "Raise £110 that way") is None
    await walk(server, ada, "Manage", "All of Nintendo to 3 arcades")
    for member in (cy, di):
        await roll(server, member, 2, 3)
        assert await walk(server, member, "Go bankrupt", "Go bankrupt") is None
    await roll(server, ada, 3, 4)
    await server.tap(ada, "End turn")
    await roll(server, bo, 1, 1)
    assert "**bo** paid **ada** £4 to play Space Invaders" in server.newest().content
    await walk(server, bo, "Manage", "Resign", "Resign")
    assert "🏆 **ada** wins" in server.newest().content
    assert not re.findall("|".join([r"\b1,?137\b", r"£45\b", *CARDS]), public_record(server))


async def test_a_short_game_of_random_taps_reaches_a_winner(server):
    await server.game("arcade", people=3, computers=1, rounds=6, deal=3)
    await server.tap_at_random_to_the_end()


async def test_two_bids_that_arrive_at_once_both_count(server):
    await table_of(server, {}, {})
    await roll(server, server.ada, 1, 2)
    await server.tap(server.ada, "Auction it")
    mine, theirs = await server.tap(server.ada, "Bid"), await server.tap(server.bo, "Bid")
    await server.at_once((server.ada, "£30", mine), (server.bo, "£90", theirs))
    assert "**bo** won Bubble Bobble for £31" in server.newest().content
    async with server.nothing_changes():
        [reply] = await server.at_once((server.ada, "£60", mine))
    assert "That auction is over" in reply.content


async def test_another_players_move_does_not_spoil_my_buttons(server):
    await table_of(server, {}, {}, machines=owned(1, [39]))
    mine = server.newest()
    await server.slash(server.bo, "arcade pawn", machine="donkey")
    assert await server.at_once((server.ada, "Roll", mine)) == [None]


async def test_a_debtor_sees_what_each_step_raises_and_can_raise_it_all_in_one_tap(server):
    await table_of(server, {"cash": 20, "at": 36}, {}, machines=owned(0, [21, 23]) | owned(1, NINTENDO, arcades=1))
    await roll(server, server.ada, 1, 2)
    panel = await server.tap(server.ada, "Raise £180")
    assert "You owe £200" in panel.content
    assert "Dig Dug · +£110" in taps(panel)
    assert await server.tap(server.ada, "Raise £220 that way", panel) is None
    assert [player.cash for player in (await state(server)).players] == [40, 1700]


async def test_a_double_tap_in_manage_builds_once(server):
    await table_of(server, {}, {}, machines=owned(1, SEGA))
    tap = server.bo, "All of Sega to 1 arcade", await server.tap(server.bo, "Manage")
    assert "already been made" in (await server.at_once(tap, tap))[1].content
    assert (await state(server)).players[1].cash == 1200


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


async def test_every_move_has_its_command(server):
    ada, bo = server.ada, server.bo
    patient = {"at": 10, "hospital": 1}
    decks = {"collectors": ["c_pay_or_draw_10"]}
    await table_of(server, patient, patient | {"passes": ["p_pass"]}, machines=owned(0, KONAMI), decks=decks)
    for member, command, options, throw in [
        (ada, "hospital", {}, ()),
        (ada, "build", {"machine": "frogger", "level": 2}, ()),
        (ada, "build", {"machine": "Track and Field"}, ()),
        (ada, "sell", {"machine": "track"}, ()),
        (ada, "sell", {"machine": "track", "whole_set": True}, ()),
        (ada, "pawn", {"machine": "scramble"}, ()),
        (ada, "redeem", {"machine": "scramble"}, ()),
        (ada, "roll", {}, (3, 4)),
        (ada, "choose", {"option": "pay"}, ()),
        (ada, "done", {}, ()),
        (bo, "hospital", {"by": "pass"}, ()),
        (bo, "roll", {}, (2, 2)),
        (bo, "buy", {}, ()),
        (bo, "roll", {}, (2, 3)),
        (bo, "decline", {}, ()),
    ]:
        await server.next_throw(*throw)
        assert await server.slash(member, f"arcade {command}", **options) is None, command
    assert "Your maximum is £1,200" in (await server.slash(ada, "arcade bid", amount="£1,200")).content
    await server.slash(bo, "arcade bid", amount="0")
    assert "You owe nothing" in (await server.slash(bo, "arcade bankrupt")).content
    await server.tap(bo, "Resign", await server.slash(bo, "arcade resign"))
    assert (await server.table()).result.scores == (1500 - 50 - 175 - 5 - 10 - 1 + 320 + 200, 0)


async def test_build_offers_to_wait_in_a_shortage(server):
    await table_of(server, {}, {}, machines=owned(0, TAITO) | owned(1, ALL_ARCADES_OUT))
    await server.tap(server.ada, "Wait", await server.slash(server.ada, "arcade build", machine="bubble"))
    await server.slash(server.bo, "arcade sell", machine="mario")
    assert "**ada** built arcade 1 on Bubble Bobble" in server.newest().content


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("bid", {"amount": "lots"}, "whole number of pounds"),
        ("bid", {"amount": "1,501"}, "up to your cash"),
        ("pawn", {"machine": "pacman"}, "Pac-Man is not yours"),
        ("pawn", {"machine": "space"}, "Space Invaders or Space Harrier?"),
        ("trade", {"take": "galaga"}, "They do not own Galaga"),
        ("trade", {"player": "nobody", "give": "pass"}, "no player of that name"),
    ],
)
async def test_bad_input_gets_a_reason_and_changes_nothing(server, command, options, reason):
    await table_of(server, {}, {}, machines=owned(1, [24]))
    await roll(server, server.ada, 1, 2)
    await server.tap(server.ada, "Auction it")
    async with server.nothing_changes():
        assert reason in (await server.slash(server.ada, f"arcade {command}", **options)).content


async def test_autocomplete_and_papers(server):
    await table_of(server, {}, {}, machines=owned(0, TAITO) | owned(0, [39], pawned=True))
    for command, offered in [
        ("build", "Space Invaders · £50"),
        ("pawn", "Space Invaders · £30"),
        ("redeem", "Donkey Kong · £220"),
    ]:
        assert (await server.ada.autocomplete(server.channel, f"arcade {command}", "machine", ""))[0]["name"] == offered
    assert len(await server.watcher.autocomplete(server.channel, "arcade machine", "machine", "")) == 25
    [papers] = (await server.slash(server.watcher, "arcade machine", machine="pacman")).attachments
    assert "With an emporium: £1,100." in papers["description"]
    assert GAME.title in (await server.slash(server.ada, "machikoro roll")).content


@pytest.mark.parametrize("text", ["£1,200", "1200", " £ 1 200 ", "1.2k", "1200.00", "1200 pounds", "１２００"])
def test_a_sum_is_taken_as_typed(text):
    assert typed.amount(text) == 1200


@pytest.mark.parametrize("text", ["", "-5", "1.200", "12,00", "1e3", "9" * 30, "12.50"])
def test_a_doubtful_sum_is_refused(text):
    with pytest.raises(Refused, match="such as 120"):
        typed.amount(text)


def test_goods_are_a_list_in_which_1942_is_a_machine():
    assert typed.goods("pacman,1942, £1,200 + 2 passes") == Goods(1200, (11, 24), 2)


@pytest.mark.parametrize(("pawner", "machine"), [("ada", "donkey"), ("bo", "pacman")])
async def test_neither_side_can_pawn_a_machine_out_of_an_offer(server, pawner, machine):
    await table_of(server, {}, {}, machines=owned(0, [39]) | owned(1, [24]))
    await server.tap(server.ada, "Send", await server.slash(server.ada, "arcade trade", give="donkey", take="pacman"))
    shown = await server.slash(server.bo, "arcade offers")
    await server.slash(getattr(server, pawner), "arcade pawn", machine=machine)
    assert "has been pawned since" in (await server.tap(server.bo, "Accept", shown)).content
    assert "Accept" not in taps(await server.slash(server.bo, "arcade offers"))
