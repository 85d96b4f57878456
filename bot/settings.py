"""What the host sets, and the error for whatever the host must put right."""

from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
import yarl

from bot.throttle import LEAST_REQUESTS_A_SECOND, REQUESTS_A_SECOND


class SetupProblem(Exception):
    """The message says what is wrong and how to mend it. It is shown with no traceback."""


def default_database() -> Path:
    return platformdirs.user_data_path("turntable", appauthor=False) / "turntable.db"


@dataclass(frozen=True)
class HostSettings:
    token: str = field(repr=False)
    database: Path
    api_url: str | None = None
    gateway_url: str | None = None
    requests_a_second: int = REQUESTS_A_SECOND

    def __post_init__(self) -> None:
        if not self.token:
            raise SetupProblem(
                "No bot token. Copy it from your application's Bot page at "
                "https://discord.com/developers/applications, and put DISCORD_TOKEN=<token> in .env or the "
                "environment. To try Turntable without Discord, run the demo."
            )
        if not self.token.isascii() or any(not c.isprintable() or c in " '\"" for c in self.token):
            raise SetupProblem("DISCORD_TOKEN has spaces, quotes or odd characters. Paste the token by itself.")
        _check_url("TURNTABLE_API_URL", self.api_url, "http", "http://127.0.0.1:8080/api/v10")
        _check_url("TURNTABLE_GATEWAY_URL", self.gateway_url, "ws", "ws://127.0.0.1:8080/gateway")
        if self.requests_a_second < LEAST_REQUESTS_A_SECOND:
            raise SetupProblem(
                f"TURNTABLE_REQUESTS_A_SECOND must be {LEAST_REQUESTS_A_SECOND} or more. Correct it, or unset it."
            )


def _check_url(setting: str, url: str | None, scheme: str, example: str) -> None:
    try:
        parsed = yarl.URL(url or example)
    except ValueError:
        parsed = yarl.URL()
    if parsed.scheme not in (scheme, scheme + "s") or not parsed.host:
        raise SetupProblem(f"{setting} must be an address such as {example}. Correct it, or unset it.")
