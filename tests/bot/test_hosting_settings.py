"""What a host is told about PostgreSQL, shards and the rest. No message shows a password."""

import shutil

import pytest

from bot.settings import Listening, read_listening, read_shards
from engines.store.address import Address
from engines.store.database import open_database
from engines.store.shards import Shards
from tests.bot.host import refusal
from tests.harness.postgres import PASSWORD, free_port
from tests.test_formats import FORMATS


def said_by_every_command(host, address):
    said = [
        refusal(host, "run", TURNTABLE_DATABASE=address),
        refusal(host, "backup", "new.db", TURNTABLE_DATABASE=address),
        refusal(host, "copy", address, "new.db"),
        host.types("doctor", TURNTABLE_DATABASE=address).output,
    ]
    assert [line for line in said if "hunter2" in line or "secret" in line] == []
    return said


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://turntable:hunter2@secret@127.0.0.1:1/games",
        "postgresql://turntable:hunter2/secret@127.0.0.1:1/games",
        "postgresql://turntable:1?secret@127.0.0.1:1/games",
        "postgresql://turntable:hunter2#secret@127.0.0.1:1/games",
        "postgresql://turntable:hunter2",
        "postgresql://turntable@127.0.0.1:1/games?hunter2",
        "postgress://turntable:hunter2@127.0.0.1:1/games",
        "postgresql:/turntable:hunter2@127.0.0.1:1/games",
        '"postgresql://turntable:hunter2@127.0.0.1:1/games"',
        "turntable:hunter2@127.0.0.1:1/games",
        "host=127.0.0.1 port=1 password=hunter2",
        "postgresql://a@127.0.0.1:1/b&password=hunter2",
        "postgresql://a@127.0.0.1:1/b;user=a;password=hunter2",
        "postgresql://a%3Ahunter2@127.0.0.1:1/b",
    ],
)
def test_a_miswritten_address_is_not_quoted(host, address):
    assert all("Write it as postgresql://" in line for line in said_by_every_command(host, address))


def test_a_wrong_password_or_name_a_server_that_is_down_and_a_newer_database_are_each_named(host, cluster):
    address = cluster.new_database()
    cluster.ask("CREATE TABLE progress AS SELECT 999 AS migrations", address)
    for wrong, reason in {
        address.replace(PASSWORD, "hunter2"): "refused the login",
        address + "x": "does not exist",
        f"postgres://turntable@127.0.0.1:{free_port()}/games?password={PASSWORD}": "the server is running",
        address + "?connect_timeout=10": "Take that option out",
        address + "?sslmode=verify-full": "sslrootcert",
        address.replace(PASSWORD, "${hunter2}"): "not set here",
        address: "newer Turntable",
    }.items():
        assert all(reason in line for line in said_by_every_command(host, wrong)), reason


@pytest.mark.parametrize("before", [["run"], ["copy", "a", "b"], []])
def test_an_address_in_the_wrong_place_is_not_quoted(host, before):
    result = host.types(*before, "postgresql://a:hunter2@127.0.0.1:1/b")
    assert (result.exit_code, "hunter2" in result.output, "<address>" in result.output) == (2, False, True)


def test_a_missing_extra_is_named(host, monkeypatch):
    monkeypatch.setattr("engines.store.database.importlib.util.find_spec", lambda _name: None)
    assert all('".[postgres]"' in line for line in said_by_every_command(host, "postgresql://a:hunter2@127.0.0.1:1/b"))


def test_copy_doctor_and_backup_know_postgresql_and_clashing_shards_are_refused(host, cluster):
    address = cluster.new_database()
    assert "will be set up" in host.types("doctor", TURNTABLE_DATABASE=address).output
    shutil.copy(FORMATS[0] / "turntable.db", "old.db")
    assert "Copied and checked 3 tables" in host.types("copy", "old.db", address).output
    host.start(open_database(Address(address), Shards((0,), 2)))
    said = host.types("doctor", TURNTABLE_DATABASE=address).output
    assert ("3 of its tables open" in said, "No process serves shards 1/2" in said, PASSWORD in said) == (
        True,
        True,
        False,
    )
    assert host.types("backup", "new.db", TURNTABLE_DATABASE=address).exit_code == 0
    assert "3 of its tables open" in host.types("doctor", TURNTABLE_DATABASE="new.db").output
    assert "same count" in refusal(host, "run", "--shards", "1/3", TURNTABLE_DATABASE=address)


@pytest.mark.parametrize(
    ("setting", "value", "remedy"),
    [
        *(
            ("SHARDS", value, "0-3/8")
            for value in ("3", "0-3", "2/2", "3-1/8", "0/0", "a/2", "0/2/4", "0/9999", "0,/2")
        ),
        ("SHARDS", "0/2", "SQLite file serves one process"),
        ("SHARDS", "0/64", "requests a second"),
        ("WORKERS", "-1", "from 0 to 32"),
        ("KEEP_DAYS", "0", "Unset it to keep everything"),
        ("METRICS", "yes", "127.0.0.1:9100"),
        ("METRICS", "127.0.0.1:99999", "127.0.0.1:9100"),
        ("PRIVACY_URL", "example.org/privacy", "https://"),
    ],
)
def test_a_bad_setting_gets_its_remedy(host, setting, value, remedy):
    assert remedy in refusal(host, **{f"TURNTABLE_{setting}": value})


def test_a_port_that_is_taken_is_named(host):
    assert "Cannot listen on" in refusal(host, TURNTABLE_METRICS=host.standin.address)


@pytest.mark.parametrize("typed", ["0-2,5/8", " 0 – 2 , 5 / 8", "5,2,1,0,1/8"])
def test_shards_can_be_written_in_any_usual_way(typed):
    assert (shards := read_shards(typed), str(shards)) == (Shards((0, 1, 2, 5), 8), "0-2,5/8")


def test_a_port_alone_is_on_loopback():
    assert {read_listening(typed) for typed in ("9100", ":9100", "http://127.0.0.1:9100/")} == {
        Listening("127.0.0.1", 9100)
    }
    assert read_listening("[::1]:9100").host == "::1"
