"""Reading a message as a player does: by what its controls say."""

ASIDE = ("Hint", "Plan", "Rules", "What happened")
"""The buttons under a board that make no move."""


def controls(message):
    """Those that send something to the bot."""
    return [control for row in message.components for control in row["components"] if "custom_id" in control]


def links(message):
    """By label, the channel and the message that each link button leads to."""
    buttons = (control for row in message.components for control in row["components"] if "url" in control)
    return {button["label"]: tuple(map(int, button["url"].split("/")[5:])) for button in buttons}


def is_pointer(message):
    """Whether it is only a ping that leads to the table's message."""
    return not message.components and "https://discord.com/channels/" in message.content


def labels(message):
    return [control.get("label") or control["placeholder"] for control in controls(message)]


def taps(message):
    """Each label that could be tapped or chosen, with the `custom_id` and values that it sends."""
    found = {}
    for control in controls(message):
        if "options" in control:
            found |= {o["label"]: (control["custom_id"], [o["value"]]) for o in control["options"]}
        elif "label" in control:
            found[control["label"]] = (control["custom_id"], None)
    return found


def find_picker(message, placeholder):
    """The `custom_id` of the menu of channels, roles or members whose placeholder starts so."""
    return next(one["custom_id"] for one in controls(message) if one.get("placeholder", "").startswith(placeholder))


def words(message):
    """Its text, with its embeds'."""
    return "\n".join([message.content, *(f"{embed['title']}\n{embed.get('description')}" for embed in message.embeds)])


def find_tap(message, label):
    """The tap with this label, or else the first whose label starts so."""
    offered = taps(message)
    starting = [tap for text, tap in offered.items() if text.startswith(label)]
    assert starting, f"no {label!r} among {list(offered)}"
    return offered.get(label, starting[0])
