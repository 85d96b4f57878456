"""The `turntable` command."""

import asyncio
import importlib.util
import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot import env_file, memory
from bot import replay as replays
from bot import simulate as simulations
from bot.doctor import examine
from bot.doctor.channel import try_channel
from bot.doctor.channel_id import read_channel_id
from bot.doctor.report import Report
from bot.games import GAMES
from bot.run import serve, until_stopped
from bot.settings import HostSettings, SetupProblem, database_location, read_listening, read_shards
from bot.throttle import REQUESTS_A_SECOND
from engines.refusals import Refused
from engines.replay import replay as play_through
from engines.store import copying
from engines.store.address import is_meant_as_one
from engines.store.errors import StoreError
from engines.text.language import LANGUAGES, Language, nearest, speaking
from engines.typed.languages import own_name, read_language


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A complaint about the arguments quotes them, and one may be an address with its password."""
        try:
            return super().invoke(ctx)
        except typer.TyperException as error:
            error.message = re.sub(
                r"\S+", lambda word: "<address>" if is_meant_as_one(word[0]) else word[0], error.message
            )
            raise


app = typer.Typer(cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

DatabaseOption = Annotated[
    str | None,  # A Path would lose the slash that ends a folder's name.
    typer.Option(
        envvar="TURNTABLE_DATABASE",
        metavar="PATH",
        help="The SQLite file, by default in your data folder; or a postgresql:// address.",
    ),
]
TokenOption = Annotated[str, typer.Option(envvar="DISCORD_TOKEN", help="The bot's token.", show_default=False)]
ApiOption = Annotated[str | None, typer.Option(envvar="TURNTABLE_API_URL", help="A proxy or stand-in, up to /api/v10.")]
GatewayOption = Annotated[str | None, typer.Option(envvar="TURNTABLE_GATEWAY_URL", help="Its gateway.")]
RateOption = Annotated[
    int, typer.Option(envvar="TURNTABLE_REQUESTS_A_SECOND", help="The global rate limit that Discord gives this bot.")
]


LanguageOption = Annotated[str, typer.Option(help=f"One of {', '.join(one.code for one in LANGUAGES)}.")]


@app.callback()
def main() -> None:
    """Board games on Discord, a turn at a time."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with _explained():
        env_file.load()


@app.command()
def run(
    token: TokenOption = "",
    database: DatabaseOption = None,
    api_url: ApiOption = None,
    gateway_url: GatewayOption = None,
    requests_a_second: RateOption = REQUESTS_A_SECOND,
    emojis: Annotated[
        bool, typer.Option(envvar="TURNTABLE_EMOJIS", help="Upload the games' pictures as the application's emojis.")
    ] = True,
    shards: Annotated[
        str | None, typer.Option(envvar="TURNTABLE_SHARDS", help="Serve only these, such as 0-3/8; needs PostgreSQL.")
    ] = None,
    workers: Annotated[int, typer.Option(envvar="TURNTABLE_WORKERS", help="Processes that draw and think.")] = 0,
    metrics: Annotated[
        str | None, typer.Option(envvar="TURNTABLE_METRICS", metavar="HOST:PORT", help="Serve /healthz and /metrics.")
    ] = None,
    privacy_url: Annotated[
        str | None, typer.Option(envvar="TURNTABLE_PRIVACY_URL", help="Your privacy policy, for help to link to.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(envvar="TURNTABLE_KEEP_DAYS", help="Delete finished games, and servers that left, after so many."),
    ] = None,
) -> None:
    """Run the bot, and log its invite link."""
    _log_from(logging.INFO)
    memory.tune()
    with _explained():
        settings = HostSettings(
            token.strip(),
            database_location(database),
            api_url,
            gateway_url,
            requests_a_second,
            emojis,
            shards=read_shards(shards) if shards else None,
            workers=workers,
            metrics=read_listening(metrics) if metrics else None,
            privacy_url=privacy_url and privacy_url.strip(),
            keep_days=keep_days,
        )
        until_stopped(serve(settings))


@app.command()
def doctor(
    token: TokenOption = "",
    database: DatabaseOption = None,
    api_url: ApiOption = None,
    gateway_url: GatewayOption = None,
    requests_a_second: RateOption = REQUESTS_A_SECOND,
    channel: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A channel's ID or link: post, edit and delete each kind of message there."),
    ] = None,
) -> None:
    """Check the set-up and every stored game. Exits 1 if anything needs mending."""
    _log_from(logging.ERROR)
    with _explained():
        channel_id = None if channel is None else read_channel_id(channel)
    report = Report(typer.echo)
    try:
        path = database_location(database)
        settings = partial(HostSettings, token.strip(), path, api_url, gateway_url, requests_a_second)
        for is_well, line in examine(settings, path):
            (report.ok if is_well else report.problem)(line)
        if channel_id is not None:
            until_stopped(try_channel(settings(), channel_id, report))
    except (SetupProblem, StoreError) as problem:
        report.problem(str(problem))
    raise typer.Exit(int(bool(report.problems)))


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="A new file.")], database: DatabaseOption = None) -> None:
    """Copy the database to a SQLite file, also while the bot runs."""
    with _explained():
        if is_meant_as_one(str(path)):
            raise SetupProblem("A backup goes to a new file. To move to another database, use `turntable copy`.")
        asyncio.run(copying.backup(database_location(database), path))
    typer.echo(f"Backed up to {path}. It holds the dice secrets of running games, so keep it private.")


@app.command()
def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file or a postgresql:// address.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same, but new or empty.")],
) -> None:
    """Copy everything to another database, and check it. Stop the bot first."""
    with _explained():
        counts = asyncio.run(copying.copy(database_location(source), new := database_location(target)))
    typer.echo(f"Copied and checked {counts['tables']:,} tables, in {sum(counts.values()):,} rows, to {new}.")
    typer.echo("Set TURNTABLE_DATABASE to it, and run no bot on the old one again.")


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    language: LanguageOption = "en",
) -> None:
    """Play in a browser page on this computer, with no Discord account."""
    # Importing simcord makes a throwaway client, whose warnings mean nothing here.
    _log_from(logging.ERROR)
    with _explained():
        if importlib.util.find_spec("simcord") is None:
            raise SetupProblem('The demo needs an extra. In a clone, run: pip install ".[demo]"')
        from bot.demo.main import serve_demo  # noqa: PLC0415 - it imports the extra

        _log_from(logging.WARNING)
        until_stopped(serve_demo(port, browser, announce=typer.echo, language=_language(language)))


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="One record, or one record a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each record.")] = False,
    image: Annotated[Path | None, typer.Option(help="Draw the last record's final board as a PNG.")] = None,
    language: LanguageOption = "en",
) -> None:
    """Play game records through the rules. Exits 1 if a move was refused, 2 if the file is unreadable."""
    with _explained(), speaking(_language(language)):
        played = [play_through(record) for record in replays.read_file(file)]
        if image:
            replays.save_board(played[-1], image)
        for game in played:
            typer.echo(replays.as_json(game) if as_json else "\n".join(replays.in_words(game)))
    raise typer.Exit(int(any(game.refused for game in played)))


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A record from /table export.")]) -> None:
    """Check a record's dice against its secret. Exits 1 if they differ, 2 if the file is unreadable."""
    with _explained():
        verdicts = [replays.verdict(record) for record in replays.read_file(file)]
    for _holds, line in verdicts:
        typer.echo(line)
    raise typer.Exit(int(not all(holds for holds, _line in verdicts)))


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    seats: Annotated[str, typer.Option(help="Computer players, such as hard,normal.")],
    games: Annotated[int, typer.Option(min=1, max=10_000_000)] = 1000,
    seed: int = 0,
    option: Annotated[list[str] | None, typer.Option(help="A game option as name=value; may be repeated.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Let computer players play each other, and print their shares of the wins."""
    players = [seat.strip().lower() for seat in seats.split(",")]
    with _explained():
        tally = simulations.run(game, players, games, seed, option or ())
    typer.echo(simulations.as_json(tally) if as_json else "\n".join(simulations.in_words(tally, players)))


def _language(typed: str) -> Language:
    try:
        return nearest(read_language(typed, LANGUAGES), LANGUAGES)
    except Refused as refusal:
        codes = ", ".join(f"{one.code} ({own_name(one)})" for one in LANGUAGES)
        raise SetupProblem(f"--language takes one of {codes}.") from refusal


def _log_from(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s", force=True)
    logging.getLogger("discord").setLevel(max(level, logging.WARNING))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (SetupProblem, StoreError) as problem:
        typer.echo(str(problem), err=True)
        raise typer.Exit(2) from None
