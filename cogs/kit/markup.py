"""Text as Discord reads and counts it."""

import re
from typing import Literal

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]:/]")
_MENTION = re.compile(r"<@!?([1-9]\d{0,17}|[1-8]\d{18})>", re.ASCII)
_ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@" + _ZERO_WIDTH_SPACE)


def mention(user_id: int | None) -> str:
    return f"<@{user_id or 0}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def mentioned_in(text: str) -> tuple[list[int], str]:
    """The ids of the users, and the text without them."""
    return [int(digits) for digits in _MENTION.findall(text)], _MENTION.sub(" ", text)


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def moment(at: float, style: Literal["f", "R"] = "f") -> str:
    """Discord shows it in each reader's own time zone: in full, or with `R` from now."""
    return f"<t:{int(at)}:{style}>"


def length(text: str) -> int:
    """In UTF-16 units, the strictest way to count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
