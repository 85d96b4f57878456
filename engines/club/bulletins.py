"""Messages that belong to no table: what is known of each, and what to send so that its channel shows it.

As with a table's, a request is noted before it is sent, and only success clears that.
"""

from typing import Literal, NamedTuple

from msgspec import Struct

from engines.structs import replace
from engines.tables.delivery.posting import MOST_FAILURES, Message
from engines.tables.delivery.retries import pause_after
from engines.times import HOUR, MINUTE

Kind = Literal["directory", "call", "offer", "card", "round"]
"""The games channel's message; the ping for lobbies that want players; the offer of a table that is one short;
a tournament's own message; and its standings after a round."""

CANCELLED = 100
"""In place of a round, for the word that there will be no more."""

_RESTS: dict[Kind, float] = {"directory": MINUTE, "call": HOUR, "card": 5}
"""The least time between two requests for one message."""
_KEPT_CURRENT: tuple[Kind, ...] = ("directory", "card")
_CHECKED_EVERY = HOUR
"""The `guilds` intent does not tell of a deleted message, so one that has not changed is edited all the same."""
_MOST_ATTEMPTS = 20


class Topic(NamedTuple):
    guild_id: int
    kind: Kind
    subject: int = 0
    """A tournament, or for an offer a user."""
    part: int = 0
    """A round."""


class Bulletin(Struct, frozen=True, omit_defaults=True):
    channel_id: int = 0
    """Where it was last wanted. In a forum, its message is in a post under that."""
    message: Message | None = None
    digest: str = ""
    """Of all that the message is known to show."""
    sent_at: float | None = None
    """When the last edit or post went out."""
    posted_at: float = 0
    """When the last message that arrived was worded."""
    nonce: str = ""
    attempts: tuple[str, ...] = ()
    """By which an unconfirmed post is known again in the channel. They share the nonce."""
    failures: int = 0
    lost: int = 0
    """The id of the last message that was deleted. No older one is taken for its successor."""


class Wait(Struct, frozen=True):
    until: float


class Look(Struct, frozen=True):
    """Search the channel for an unconfirmed post."""


class Edit(Struct, frozen=True):
    message: Message


class Post(Struct, frozen=True): ...


Step = Wait | Look | Edit | Post


def is_kept_current(topic: Topic) -> bool:
    """Any other is posted once each time that it is due, and never edited."""
    return topic.kind in _KEPT_CURRENT


def is_for_once(topic: Topic) -> bool:
    """Whether nothing need be known of it once it has been posted."""
    return topic.kind in ("offer", "round")


def rests_until(topic: Topic, bulletin: Bulletin, now: float) -> float | None:
    """Before which nothing is sent, whatever has changed."""
    if bulletin.sent_at is None or now < bulletin.sent_at:
        return None
    is_retry = bool(bulletin.attempts) and not is_kept_current(topic)
    rest = max(
        0 if is_retry else _RESTS.get(topic.kind, 0),
        min(MINUTE, pause_after(bulletin.failures)) * bool(bulletin.failures),
    )
    return bulletin.sent_at + rest if now < bulletin.sent_at + rest else None


def in_channel(bulletin: Bulletin, channel_id: int) -> Bulletin:
    """One that is now wanted elsewhere starts afresh."""
    if bulletin.channel_id == channel_id:
        return bulletin
    return Bulletin(channel_id, sent_at=bulletin.sent_at, posted_at=bulletin.posted_at)


def next_step(topic: Topic, bulletin: Bulletin, digest: str, has_looked: bool, now: float) -> Step:
    if bulletin.attempts and not has_looked:
        return Look()
    if not (bulletin.message and is_kept_current(topic)):
        return Post()
    checked_until = (bulletin.sent_at or 0) + _CHECKED_EVERY
    is_fresh = bulletin.digest == digest and now < checked_until <= now + _CHECKED_EVERY
    return Wait(checked_until) if is_fresh else Edit(bulletin.message)


def posting(bulletin: Bulletin, attempt: str, fresh_nonce: str, now: float) -> Bulletin:
    attempts = (*(other for other in bulletin.attempts if other != attempt), attempt)[-_MOST_ATTEMPTS:]
    return replace(bulletin, attempts=attempts, nonce=bulletin.nonce or fresh_nonce, sent_at=now)


def posted(bulletin: Bulletin, message: Message, digest: str, now: float) -> Bulletin:
    """With no digest, for an earlier attempt, which may show anything."""
    return Bulletin(bulletin.channel_id, message, digest, bulletin.sent_at, posted_at=now)


def editing(bulletin: Bulletin, now: float) -> Bulletin:
    return replace(bulletin, digest="", sent_at=now)


def edited(bulletin: Bulletin, digest: str) -> Bulletin:
    return replace(bulletin, digest=digest, failures=0)


def gone(bulletin: Bulletin) -> Bulletin:
    return replace(bulletin, message=None, digest="", lost=bulletin.message.id if bulletin.message else 0)


def failed(bulletin: Bulletin, is_nonce_spent: bool = False) -> Bulletin:
    """Discord refuses every repeat of a nonce whose message was deleted."""
    return replace(bulletin, failures=bulletin.failures + 1, nonce="" if is_nonce_spent else bulletin.nonce)


def retry_at(bulletin: Bulletin, now: float) -> float | None:
    """None after about a week. Any change then starts the tries again."""
    return now + pause_after(bulletin.failures) if bulletin.failures < MOST_FAILURES else None
