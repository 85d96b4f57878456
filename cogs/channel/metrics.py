"""What is counted for the host as the bot works. Nothing here names a person, a server or a channel."""

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()

ANSWER_SECONDS = Histogram(
    "turntable_answer_seconds",
    "From taking up a command or tap until Discord has its first answer",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
    registry=REGISTRY,
)
POST_SECONDS = Histogram(
    "turntable_post_seconds",
    "From a table's last change until its channel shows it",
    buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 3600),
    registry=REGISTRY,
)
ERRORS = Counter(
    "turntable_discord_errors",
    "Failed requests, by HTTP status and Discord's code; both are 0 where no answer came",
    ("status", "code"),
    registry=REGISTRY,
)
