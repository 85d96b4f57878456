"""What the host sets, and the error for whatever the host must put right."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import platformdirs
import yarl

from bot.throttle import LEAST_REQUESTS_A_SECOND, REQUESTS_A_SECOND
from engines.store.address import Address, is_meant_as_one
from engines.store.database import Location
from engines.store.shards import MOST as MOST_SHARDS
from engines.store.shards import Shards

_MOST_REQUESTS_A_SECOND = 1_000_000
_MOST_WORKERS, _MOST_DAYS, _LONGEST_LINK = 32, 36_500, 512
_MISWRITTEN_PATHS = {
    r"[\x00-\x1f\u202a]": (
        "has an invisible character, as a backslash makes inside double quotes in .env. Write it without the quotes"
    ),
    r"^['\"]|['\"]$": "has quotes as part of it. Write it without them",
    r"^~": "begins with a home folder that does not exist. Write the path in full",
    r"\$\{|(?<!\w)\$\w|%\w+%": "has a variable that is not set here. Write the path in full",
    r"^\w\w+:/|^:memory:$": "is not a file's path. Name a file, such as games/turntable.db, or a postgresql:// address",
    r"^[\w.-]+:\d+/": "looks like a server's. For PostgreSQL, write postgresql://user@host:port/name",
    r"(^|[/\\])\.{0,2}$": "names no file. Set TURNTABLE_DATABASE to one, such as games/turntable.db",
    **({} if os.name == "nt" else {r"\\|^[A-Za-z]:/": "is a Windows path. Write one for this system, with /"}),
}


class SetupProblem(Exception):
    """The message says what is wrong and how to mend it. It is shown with no traceback."""


def default_database() -> Path:
    return platformdirs.user_data_path("turntable", appauthor=False) / "turntable.db"


def database_location(typed: str | None) -> Location:
    if typed is None or not is_meant_as_one(typed) or os.path.isfile(typed):  # noqa: PTH113 - Path's raises for a long name
        return database_path(typed)
    return Address(re.sub(r"\$\{(\w+)\}", lambda found: _variable(found[1]), typed))


def _variable(name: str) -> str:
    if name not in os.environ:
        raise SetupProblem("The database's address has a ${…} variable that is not set here. Set it, or write it out.")
    return os.environ[name]


def database_path(typed: str | None) -> Path:
    """The file that the host means. A slip is refused, since it would start an empty database somewhere else."""
    if typed is None:
        return default_database()
    try:
        # Whatever its name, a file that is there may hold games.
        if (as_typed := Path(os.path.expanduser(typed))).is_file():  # noqa: PTH111 - Path's raises for an unknown user
            return as_typed
        meant = os.path.expanduser(os.path.expandvars(typed.strip()))  # noqa: PTH111
        for slip, remedy in _MISWRITTEN_PATHS.items():
            if re.search(slip, meant):
                raise SetupProblem(f"The database's path {typed!r} {remedy}.")
        if Path(meant).resolve().is_dir():
            raise SetupProblem(f"{meant} is a folder. Set TURNTABLE_DATABASE to a file in it, such as turntable.db.")
    except (OSError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupProblem(f"Cannot use {typed} ({cause}). Set TURNTABLE_DATABASE to another file.") from error
    return Path(meant)


def read_shards(typed: str) -> Shards:
    example = "Write it as 0-3/8 for shards 0 to 3 of 8, or as 0/2 or 0,2/4."
    tidied = "".join(typed.split()).replace("–", "-")
    if not re.fullmatch(r"(\d{1,5}(-\d{1,5})?[,/]){1,4096}(?<=/)\d{1,5}", tidied) or tidied.count("/") > 1:
        raise SetupProblem(f"Cannot read --shards or TURNTABLE_SHARDS. {example}")
    *runs, [count] = ([int(end) for end in run.split("-")] for run in re.split("[,/]", tidied))
    if not 1 <= count <= MOST_SHARDS or any(not run[0] <= run[-1] < count for run in runs):
        raise SetupProblem(
            f"Shards count from 0 to one less than their number, which is {MOST_SHARDS} at most. {example}"
        )
    return Shards(tuple(sorted({shard for run in runs for shard in range(run[0], run[-1] + 1)})), count)


class Listening(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def read_listening(typed: str) -> Listening:
    """A port alone is on loopback."""
    parts = re.fullmatch(r"(?:http://)?(?:(?:\[([\da-f:]+)\]|([\w.-]*)):)?(\d{1,5})/?", typed.strip(), re.IGNORECASE)
    if not parts or not 0 < int(parts[3]) < 2**16:
        raise SetupProblem(
            "TURNTABLE_METRICS must be a host and port, such as 127.0.0.1:9100. Correct it, or unset it."
        )
    return Listening(parts[1] or parts[2] or "127.0.0.1", int(parts[3]))


@dataclass(frozen=True)
class HostSettings:
    token: str = field(repr=False)
    database: Location
    api_url: str | None = None
    gateway_url: str | None = None
    requests_a_second: int = REQUESTS_A_SECOND
    emojis: bool = True
    shards: Shards | None = None
    """By default all, and as many as Discord recommends."""
    workers: int = 0
    metrics: Listening | None = None
    privacy_url: str | None = None
    keep_days: int | None = None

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
        if self.requests_a_second > _MOST_REQUESTS_A_SECOND:
            raise SetupProblem("TURNTABLE_REQUESTS_A_SECOND is more than Discord grants. Correct it, or unset it.")
        self._check_hosting()

    def _check_hosting(self) -> None:
        if (shards := self.shards) and self.requests_a_second * len(
            shards.ids
        ) < LEAST_REQUESTS_A_SECOND * shards.count:
            raise SetupProblem(
                f"Shards {shards} would get under {LEAST_REQUESTS_A_SECOND} of the {self.requests_a_second} requests a "
                "second. Give each process more shards, or set TURNTABLE_REQUESTS_A_SECOND to what Discord has granted."
            )
        if not 0 <= self.workers <= _MOST_WORKERS:
            raise SetupProblem(f"TURNTABLE_WORKERS must be from 0 to {_MOST_WORKERS}. Correct it, or unset it.")
        if self.keep_days is not None and not 1 <= self.keep_days <= _MOST_DAYS:
            raise SetupProblem(f"TURNTABLE_KEEP_DAYS must be from 1 to {_MOST_DAYS:,}. Unset it to keep everything.")
        _check_url("TURNTABLE_PRIVACY_URL", self.privacy_url, "http", "https://example.org/privacy")
        if (url := self.privacy_url) and (len(url) > _LONGEST_LINK or re.search(r"\s", url)):
            raise SetupProblem(f"TURNTABLE_PRIVACY_URL can have {_LONGEST_LINK} characters at most, and no spaces.")


def _check_url(setting: str, url: str | None, scheme: str, example: str) -> None:
    try:
        parsed = yarl.URL(url or example)
    except ValueError:
        parsed = yarl.URL()
    if parsed.scheme not in (scheme, scheme + "s") or not parsed.host:
        raise SetupProblem(f"{setting} must be an address such as {example}. Correct it, or unset it.")
