import pytest

from engines.arcade import GAME
from tests.cogs.arcade.steps import roll, table_of
from tests.engines.arcade.tables import KONAMI, TAITO, owned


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
