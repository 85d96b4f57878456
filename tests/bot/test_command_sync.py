import copy

import pytest

from bot.command_sync import differing

NUMBER = {"type": 4, "name": "max", "description": "At most", "required": False}
SENT = {
    "type": 1,
    "name": "arcade",
    "description": "The arcade",
    "options": [{"type": 1, "name": "bid", "description": "Bid", "options": [NUMBER]}],
    "nsfw": False,
    "dm_permission": True,
    "default_member_permissions": None,
    "contexts": None,
    "integration_types": [0],
}


def command(option=(), **fields):
    changed = copy.deepcopy(SENT) | fields
    changed["options"][0]["options"][0].update(option)
    return changed


def as_discord_keeps(node):
    """With fields of its own, permissions as a string, and nothing that is false or empty."""
    kept = {field: value for field, value in node.items() if value is not False and value != []}
    if node.get("dm_permission") is False:
        kept["dm_permission"] = False
    if node.get("default_member_permissions") is not None:
        kept["default_member_permissions"] = str(node["default_member_permissions"])
    kept |= {field: list(map(as_discord_keeps, kept[field])) for field in ("options", "choices") if field in kept}
    return {"name_localizations": None} | kept | {"id": "1", "version": "2", "added_next_year": True}


CHANGES = {
    "contexts": command(contexts=[0]),
    "installs": command(integration_types=[0, 1]),
    "permissions": command(default_member_permissions=8192),
    "admins only": command(default_member_permissions=0),
    "no DMs": command(dm_permission=False),
    "nsfw": command(nsfw=True),
    "description": command(description="Another"),
    "min_value of 0": command({"min_value": 0}),
    "max_value of 0": command({"max_value": 0}),
    "min_length of 0": command({"min_length": 0}),
    "required": command({"required": True}),
    "autocomplete": command({"autocomplete": True}),
    "channel_types": command({"channel_types": [0, 11]}),
    "a choice of 0": command({"choices": [{"name": "none", "value": 0}]}),
    "a translation": command({"description_localizations": {"de": "Höchstens"}}),
    "a translated choice": command({"choices": [{"name": "none", "value": 0, "name_localizations": {"de": "kein"}}]}),
    "type": command({"type": 3}),
}


@pytest.mark.parametrize("changed", CHANGES.values(), ids=CHANGES)
def test_a_change_and_its_reversal_are_each_registered_once(changed):
    assert differing([changed], [as_discord_keeps(SENT)]) == ["arcade"]
    assert differing([changed], [as_discord_keeps(changed)]) == []
    assert differing([SENT], [as_discord_keeps(changed)]) == ["arcade"]


def test_a_field_that_a_later_library_sends_is_compared_too():
    assert differing([command(handler=2)], [command(handler=1)]) == ["arcade"]


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ({}, {"contexts": [0, 1, 2]}),
        ({"contexts": [0, 1]}, {"contexts": [1, 0]}),
        ({"contexts": [0]}, {"contexts": [0], "dm_permission": False}),
        ({"integration_types": None}, {"integration_types": [0, 1]}),
        ({}, {"dm_permission": None}),
    ],
)
def test_what_discord_fills_in_is_no_change(sent, kept):
    assert differing([command(**sent)], [command(**kept)]) == []


def test_commands_that_are_new_or_gone_differ_and_their_order_does_not():
    table, old = command(name="table"), command(name="old")
    assert differing([SENT, table], [old, SENT]) == ["old", "table"]
    assert differing([SENT, table], [table, SENT]) == []


async def test_the_bot_syncs_only_when_discords_commands_differ(server):
    def syncs():
        return sum(request.method == "PUT" for request in server.env.http_requests)

    registered = server.backend.commands[None]
    registered.update({key: as_discord_keeps(node) for key, node in registered.items()})
    await server.restart()
    assert syncs() == 1
    registered["table", 1]["default_member_permissions"] = "0"
    await server.restart()
    assert syncs() == 2


async def test_descriptions_and_choices_are_translated_for_each_dialect_and_names_are_not(server):
    new = next(one for one in server.backend.commands[None]["machikoro", 1]["options"] if one["name"] == "new")
    assert set(new["description_localizations"]) == {"de", "es-ES", "es-419", "fr", "ja", "pt-BR"}
    assert any(
        "ja" in choice.get("name_localizations", ()) for one in new["options"] for choice in one.get("choices", ())
    )
    assert not new["name_localizations"]
    [listing] = (
        request for request in server.env.http_requests if request.method == "GET" and "commands" in request.path
    )
    assert listing.params == {"with_localizations": "true"}
