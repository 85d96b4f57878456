import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.games import GAMES
from tests.test_fuzz import honest_record

PRETTY = (Path(__file__).parents[1] / "data" / "machikoro.json").read_text(encoding="utf-8")
RECORD = json.loads(PRETTY)
LINE = json.dumps(RECORD)


@pytest.fixture
def replay(tmp_path):
    def run(content, *flags):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["replay", str(path), *flags], catch_exceptions=False)

    return run


def altered(**fields):
    return json.dumps(RECORD | fields)


def test_json_gives_the_final_position(replay):
    result = replay(PRETTY, "--json")
    summary = json.loads(result.stdout)
    assert result.exit_code == 0
    assert summary.pop("position")["players"] == [
        {"coins": 0, "cards": {"wheat_field": 1, "ranch": 1, "bakery": 1}, "landmarks": []},
        {"coins": 4, "cards": {"bakery": 1, "cafe": 2}, "landmarks": []},
    ]
    assert summary == {"waiting": [1], "winners": [], "scores": None, "refused": []}


def test_words_tell_what_was_paid_beside_what_was_due(replay):
    assert "Ada could pay Bø only 1 of 2 coins: 2 Cafes" in replay(PRETTY).stdout


def test_the_final_board_is_drawn(replay, tmp_path):
    replay(PRETTY, "--image", str(tmp_path / "board.png"))
    assert Image.open(tmp_path / "board.png").width == 1200
    assert "Give --image another path" in replay(PRETTY, "--image", str(tmp_path / "no" / "a.png")).stderr


@pytest.mark.parametrize(
    "wrong", [{"chance": []}, {"chance": [3, 3]}, {"chance": [7]}, {"seat": 1}, {"seat": 2}, {"seat": -2}]
)
def test_a_refused_move_changes_nothing_and_the_next_is_tried(replay, wrong):
    result = replay(altered(moves=[RECORD["moves"][0] | wrong, *RECORD["moves"]]), "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == json.loads(replay(PRETTY, "--json").stdout) | {"refused": [0]}


@pytest.mark.parametrize(
    "saved",
    [
        PRETTY.encode("utf-8-sig"),
        PRETTY.replace("\n", "\r\n").encode("utf-16"),
        PRETTY.encode("utf-16-be"),
        f"\n\n{LINE}\r\n\r\n".encode(),
    ],
)
def test_a_file_as_an_editor_saves_it_reads_like_a_clean_one(replay, saved):
    assert replay(saved).stdout == replay(PRETTY).stdout


def test_each_record_gets_a_line(replay):
    assert len(replay(f"{LINE}\n{PRETTY}\n{LINE}", "--json").stdout.splitlines()) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1: it is empty"),
        (PRETTY.replace('"names":', '"names"'), "line 4, column 11: not JSON"),
        (PRETTY.encode("cp1252"), "line 4: it is not UTF-8"),
        (f"{LINE}\n\n[]", "line 3: a record is a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        (altered(format=2), "newer Turntable"),
        (altered(game="chess"), "`game` must be machikoro, "),
        (altered(names=["Ada"]), "1 names for 2 players"),
        (altered(options={"colour": "red"}), "in `options`"),
        (altered(position={"players": [{}] * 5}), "2 to 4 players, not 5"),
        (altered(position={"players": [{}, {}], "turn": 2}), "`turn` must be"),
        (altered(position={"players": [{"coins": -1}, {}]}), "players[0].coins"),
        (altered(position={"players": [{"cards": {"castle": 1}}, {}]}), "'castle' is not an establishment"),
        (altered(moves=[{"seat": 0, "do": "dance"}]), "in move 0"),
        (altered(game="arcade", position={"players": [{}, {}], "round": int("9" * 4300)}), "a number is too long"),
        (altered(game="arcade", position={"players": [{}, {}], "round": 10**10}), "$.round"),
        (altered(moves=[{"seat": 10**40, "do": "pass"}]), "a number is too long"),
        (altered(position={"players": "?"}).replace('"?"', f"[{'{},' * 2_000_000}{{}}]"), "2,000,000 lists and"),
        (altered(position={"players": [{}, {}], "deck": ["ranch"] * 1001}), "$.deck"),
        (altered(position={"players": [{}, {}], "a\n" * 10_000: 1}), "unknown field"),
        (altered(names=["Ada", "o" * 1001]), "$.names[1]"),
        (altered(moves=[{"seat": 0, "do": "roll", "chance": [1] * 10_001}]), "$.chance"),
        (altered(proof={"sha256": "", "secret": "0" * 64, "joins": ["1"] * 101}), "$.joins"),
        (" " * 20_000_001, "over 20 MB"),
    ],
    ids=lambda value: repr(value[-25:]),
)
def test_an_unreadable_file_gets_its_line_and_cause(replay, content, cause):
    result = replay(content, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert len(result.stderr) < 1000


@pytest.mark.parametrize("command", ["replay", "verify"])
@pytest.mark.parametrize("game", GAMES)
def test_a_crowd_is_refused_before_its_players_are_read(tmp_path, game, command):
    (tmp_path / "record.json").write_text(altered(game=game, options={}, position={"players": [None] * 1000}))
    result = CliRunner().invoke(app, [command, str(tmp_path / "record.json")], catch_exceptions=False)
    assert (result.exit_code, "players, not 1000" in result.stderr) == (2, True)


def verify(tmp_path, record):
    (tmp_path / "record.json").write_text(json.dumps(record))
    return CliRunner().invoke(app, ["verify", str(tmp_path / "record.json")], catch_exceptions=False)


def test_a_proof_without_renewals_has_the_three_fields_of_the_first_release(tmp_path):
    record = honest_record(GAMES["machikoro"], renewed_at=())
    assert list(record["proof"]) == ["sha256", "secret", "joins"]
    assert verify(tmp_path, record).stdout.endswith(f"lobby showed its hash, {record['proof']['sha256']}.\n")


def test_verify_prints_every_hash_and_where_its_secret_took_over(tmp_path):
    record = honest_record(GAMES["machikoro"], renewed_at=(5, 12, 12))
    drew = [index for index, move in enumerate(record["moves"]) if move["chance"]]
    first, *later = verify(tmp_path, record).stdout.splitlines()
    assert record["proof"]["sha256"] in first
    for line, renewal, at in zip(later, record["proof"]["renewals"], (5, 12, 12), strict=True):
        assert renewal["sha256"] in line
        assert f"after {min(index for index in drew if index >= at)} of the moves" in line
    del record["proof"]["renewals"]
    assert verify(tmp_path, record).exit_code == 1


def test_a_missing_file_is_named():
    result = CliRunner().invoke(app, ["replay", "nowhere.json"])
    assert result.exit_code == 2
    assert "Cannot read nowhere.json" in result.stderr


def test_a_record_is_told_and_drawn_in_the_language_that_is_asked_for(replay, tmp_path):
    english, japanese = tmp_path / "en.png", tmp_path / "ja.png"
    assert "Machi Koro" in replay(LINE, "--image", str(english)).output
    assert "街コロ" in replay(LINE, "--image", str(japanese), "--language", "Japanese").output
    assert english.read_bytes() != japanese.read_bytes()
    assert replay(LINE, "--json", "--language", "de").output == replay(LINE, "--json").output


def test_an_unknown_language_gets_the_list(replay):
    result = replay(LINE, "--language", "xx")
    assert (result.exit_code, "de (Deutsch), es (Español)" in result.output) == (2, True)
