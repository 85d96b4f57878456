"""Every bad setting gets one line with its cause and remedy, and leaves nothing behind."""

import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager
from unittest import mock

import discord
import pytest
from aiohttp import web

from bot.connecting import reaching_discord
from bot.demo.standin import json_response
from bot.settings import HostSettings, SetupProblem, database_path
from tests.bot.host import refusal


@pytest.mark.parametrize(
    ("setting", "value", "remedy"),
    [
        ("DISCORD_TOKEN", "", "put DISCORD_TOKEN=<token> in .env"),
        ("DISCORD_TOKEN", "wrong", "Discord refused the token. Reset it"),
        ("DISCORD_TOKEN", "two words", "Paste the token by itself"),
        ("TURNTABLE_DATABASE", "file/turntable.db", "Set TURNTABLE_DATABASE"),
        ("TURNTABLE_DATABASE", "folder", "is a folder"),
        ("TURNTABLE_DATABASE", "data/", "names no file. Set TURNTABLE_DATABASE"),
        ("TURNTABLE_DATABASE", "~nobody-here/x.db", "home folder that does not exist"),
        ("TURNTABLE_API_URL", "nonsense", "TURNTABLE_API_URL must be an address"),
        ("TURNTABLE_GATEWAY_URL", "http://127.0.0.1", "TURNTABLE_GATEWAY_URL must be an address"),
        ("TURNTABLE_REQUESTS_A_SECOND", "0", "TURNTABLE_REQUESTS_A_SECOND must be 5 or more"),
        pytest.param("TURNTABLE_REQUESTS_A_SECOND", "9" * 400, "more than Discord grants", id="400 digits"),
    ],
)
def test_a_bad_setting_gets_its_remedy(host, setting, value, remedy):
    (host.folder / "file").touch()
    (host.folder / "folder").mkdir()
    assert remedy in refusal(host, **{setting: value})


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (".", "names no file"),
        ("data/..", "names no file"),
        ("", "names no file"),
        ("$NOT_SET_HERE/games.db", "variable that is not set"),
        ("%APPDATA%/games.db", "variable that is not set"),
        ('"games.db"', "has quotes"),
        ("games\\old.db", "Windows path"),
        ("C:/games/old.db", "Windows path"),
        ("sqlite:///games.db", "not a file's path"),
        (":memory:", "not a file's path"),
        pytest.param("x" * 300, "File name too long", id="long"),
        ("loop", "Cannot use loop"),
    ],
)
def test_a_path_that_nobody_can_have_meant_is_refused(tmp_path, monkeypatch, typed, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(SetupProblem, match=cause):
        database_path(typed)


@pytest.mark.parametrize(
    ("written", "made"),
    [
        ("$HOME/games.db", "home/games.db"),
        ("${HOME}/games.db", "home/games.db"),
        ("${NOT_SET_HERE:-spare}/games.db", "spare/games.db"),
        ("${PLACE}/games.db\nPLACE=here", "here/games.db"),
        ('"~/my games.db" # a comment', "home/my games.db"),
        ("", "home/turntable/turntable.db"),
    ],
)
def test_the_database_is_made_where_dotenv_means_it(host, written, made):
    (host.folder / ".env").write_text(f"TURNTABLE_DATABASE={written}\n")
    assert host.types("run", TURNTABLE_DATABASE=None).exit_code == 0
    assert [name for name in host.files() if name.endswith(".db")] == [made]


def test_a_database_that_an_earlier_release_put_in_an_odd_place_is_still_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "$HOME").mkdir()
    (tmp_path / "$HOME" / "games.db").touch()
    assert database_path("$HOME/games.db").absolute() == tmp_path / "$HOME" / "games.db"


@pytest.mark.parametrize(
    ("saved", "remedy"),
    [
        (b"A=1\n" + "TURNTABLE_DATABASE=x.db\r\n".encode("utf-16-le"), "save it as UTF-8"),
        ("TURNTABLE_DATABASE=x.db\r\n".encode("utf-16"), "save it as UTF-8"),
        (b"TURNTABLE_DATABASE=x\0.db", "save it as UTF-8"),
        (rb'TURNTABLE_DATABASE="games\turntable\v2.db"', "Write it without the quotes"),
        (b'TURNTABLE_DATABASE="games.db', "as TURNTABLE_DATABASE=value"),
        (b"set TURNTABLE_DATABASE=games.db", "as TURNTABLE_DATABASE=value"),
        (b"TURNTABLE_DATABASE=games${NOT_SET_HERE}/x.db", "variable that is not set"),
    ],
)
@pytest.mark.parametrize("words", [["run"], ["backup", "copy.db"]], ids=["run", "backup"])
def test_a_bad_dotenv_file_gets_its_remedy(host, words, saved, remedy):
    (host.folder / ".env").write_bytes(saved)
    assert remedy in refusal(host, *words, TURNTABLE_DATABASE=None)


def test_a_flag_goes_before_the_environment_and_that_before_dotenv(host):
    lines = f'DISCORD_TOKEN="{host.standin.token}"\r\nTURNTABLE_DATABASE=file.db\r\nnot ours at all\r\n'
    (host.folder / ".env").write_text(lines, encoding="utf-8-sig")
    assert "file.db will be made" in host.types("doctor", DISCORD_TOKEN=None, TURNTABLE_DATABASE=None).stdout
    assert "accepts the token" in host.types("doctor", DISCORD_TOKEN=None).stdout
    assert "set.db will be made" in host.types("doctor", TURNTABLE_DATABASE="set.db").stdout
    assert "flag.db will be made" in host.types("doctor", "--database", "flag.db").stdout


@pytest.mark.parametrize(("setting", "scheme"), [("TURNTABLE_API_URL", "http"), ("TURNTABLE_GATEWAY_URL", "ws")])
def test_an_address_where_nothing_listens_is_named(host, setting, scheme):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        line = refusal(host, **{setting: f"{scheme}://127.0.0.1:{unanswered.getsockname()[1]}"})
    assert f"Check {setting}" in line


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: web.Response(text="<html>\nWelcome\n</html>"), "not that of Discord's API"),
        (lambda: json_response({"hello": 1}), "not that of Discord's API"),
        (lambda: web.Response(status=404, text="<p>\nNo such page\n" * 500), "HTTP 404"),
    ],
)
def test_an_address_that_is_not_discords_is_named(host, answer, cause):
    async def meddle(_request, _handler):
        return answer()

    host.meddle = meddle
    line = refusal(host)
    assert (cause in line, "Check TURNTABLE_API_URL" in line, len(line) < 500) == (True, True, True)


@pytest.mark.parametrize("hung", ["/users/@me", "/gateway/bot", "/commands"])
def test_a_start_up_request_that_hangs_is_given_up(host, hung):
    async def meddle(request, handler):
        return await (host.hang() if request.path.endswith(hung) else handler(request))

    host.meddle = meddle
    result = host.types("run")
    assert (result.exit_code, "no answer in 40 seconds" in result.stderr) == (2, True)


def test_work_on_the_database_at_start_up_has_no_time_limit(host, monkeypatch):
    async def setup_hook(_bot):
        limits.append(repr(host.limit))

    limits = []
    monkeypatch.setattr("bot.client.Turntable.setup_hook", setup_hook)
    assert (host.types("run").exit_code, limits) == (0, ["<Timeout [finished]>"])


def test_commands_that_discord_refuses_are_not_blamed_on_the_network(host):
    async def meddle(request, handler):
        if request.method == "PUT":
            return json_response({"code": 50035, "message": "Invalid Form Body"}, 400)
        return await handler(request)

    host.meddle = meddle
    assert "refused the slash commands (HTTP 400, code 50035: Invalid Form Body)" in host.types("run").stderr


@asynccontextmanager
async def behind_tls(app, certificate, key):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    runner = web.AppRunner(app, shutdown_timeout=0)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
        yield f"https://127.0.0.1:{runner.addresses[0][1]}/api/v10"
    finally:
        await runner.cleanup()


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_certificate_is_trusted_only_if_the_system_trusts_it(host):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=stand-in"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out root.pem"
    subprocess.run(["openssl", *request.split(), *files.split()], check=True, capture_output=True)
    url = host.start(behind_tls(host.standin.app, host.folder / "root.pem", host.folder / "key.pem"))
    assert "does not trust the certificate of 127.0.0.1" in refusal(host, TURNTABLE_API_URL=url)
    assert "update its root certificates" in host.types("doctor", TURNTABLE_API_URL=url).stdout
    if sys.platform == "linux":
        # aiohttp made its own context on import, so only truststore's can know of this file.
        trusting = {"TURNTABLE_API_URL": url, "SSL_CERT_FILE": str(host.folder / "root.pem")}
        assert [host.types(command, **trusting).exit_code for command in ("doctor", "run")] == [0, 0]


def test_a_gateway_that_refuses_the_token_is_not_blamed_on_the_network(tmp_path):
    with pytest.raises(SetupProblem, match="refused the token"), reaching_discord(HostSettings("token", tmp_path)):
        raise discord.ConnectionClosed(mock.Mock(), shard_id=0, code=4004)
