"""Discord's documented limits, for every request that the bot makes."""

import re


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def check_request(method, path, body):
    if method == "PUT" and path.endswith("/commands"):
        for command in body:
            assert check_command(command) <= 8000
    elif path.endswith("/callback"):
        check_callback(body)
    elif path.endswith("/threads"):
        assert 1 <= size(body["name"]) <= 100
        if "message" in body:
            check_message(body["message"])
    elif method == "PATCH" and re.fullmatch(r"/channels/\d+", path):
        assert 1 <= size(body.get("name", "as it was")) <= 100
    elif method in ("POST", "PATCH") and ("/messages" in path or path.startswith("/webhooks/")):
        check_message(body)


def check_command(node):
    """Returns the characters that count towards a group's total."""
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
    descriptions = [node["description"], *(node.get("description_localizations") or {}).values()]
    assert all(1 < size(description) <= 100 for description in descriptions), descriptions
    assert not node.get("name_localizations")
    options, choices = node.get("options") or [], node.get("choices") or []
    assert len(options) <= 25
    assert len({option["name"] for option in options}) == len(options)
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    check_choices(choices)
    own = (
        size(node["name"]) + max(map(size, descriptions)) + sum(_name_size(c) + size(str(c["value"])) for c in choices)
    )
    return own + sum(map(check_command, options))


def check_choices(choices):
    assert len(choices) <= 25
    assert all(1 <= _name_size(choice) <= 100 and size(str(choice["value"])) <= 100 for choice in choices)


def _name_size(choice):
    """Only its longest translation counts."""
    return max(map(size, [choice["name"], *(choice.get("name_localizations") or {}).values()]))


def check_callback(body):
    data = body.get("data") or {}
    if body["type"] == 8:
        check_choices(data["choices"])
    elif body["type"] == 9:
        assert size(data["custom_id"]) <= 100
        assert size(data["title"]) <= 45
        assert 1 <= len(data["components"]) <= 5
        assert all(size(field["label"]) <= 45 for field in data["components"])
    elif body["type"] in (4, 7):
        check_message(data)


def check_message(body):
    assert body["allowed_mentions"]["parse"] == [], "only named users may be pinged"
    assert size(body.get("content")) <= 2000
    assert size(body.get("nonce")) <= 25
    embeds = body.get("embeds") or []
    assert all(size(embed.get("description")) <= 4096 and size(embed["title"]) <= 256 for embed in embeds)
    assert sum(size(embed["title"] + embed.get("description", "")) for embed in embeds) <= 6000
    assert len(body.get("attachments") or []) <= 10
    assert all(1 <= size(file.get("description")) <= 1024 for file in body.get("attachments") or [])
    check_rows(body.get("components") or [])


def check_rows(rows):
    assert len(rows) <= 5
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    controls = [control for row in rows for control in row["components"]]
    assert all(size(control["url"]) <= 512 and size(control["label"]) <= 80 for control in controls if "url" in control)
    controls = [control for control in controls if "url" not in control]
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert size(control["custom_id"]) <= 100
        assert size(control.get("label")) <= 80
        assert size(control.get("placeholder")) <= 150
        assert len(control.get("default_values") or []) <= control.get("max_values", 1) <= 25
        if (options := control.get("options")) is not None:
            assert 1 <= len(options) <= 25
            assert control["max_values"] <= len(options)
            assert len({option["value"] for option in options}) == len(options)
            assert all(size(o.get(key)) <= 100 for o in options for key in ("label", "value", "description"))


def check_requests(backend):
    for request in backend.http_requests:
        check_request(request.method, request.path, request.json)


def check_backend(backend):
    """Every request so far kept the limits, and every interaction was answered in full."""
    check_requests(backend)
    messages = [message for channel in backend.messages.values() for message in channel.values()]
    assert all(file["size"] <= 10 * 2**20 for message in messages for file in message.attachments)
    assert [sent for sent in backend.interactions.values() if not sent.responded] == []
    assert [message for message in messages if message.flags & 1 << 7] == [], "a placeholder was left"
