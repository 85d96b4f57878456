"""Whatever is typed, saved or tapped is understood or refused, and never crashes."""

import copy
import json
import random
from contextlib import suppress

import msgspec
import pytest
from cogs.settings import with_quiet
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import replay as telling
from bot.games import GAMES
from cogs.arcade import typed
from engines import proof, times
from engines.records import Unreadable, read_records
from engines.refusals import Refused
from engines.replay import replay
from engines.tables.settings import Settings
from tests.engines.arcade.tables import KONAMI, NINTENDO, owned
from tests.engines.chocolatemilk.test_rules import MINT, sites
from tests.engines.machikoro.towns import town
from tests.harness.controls import taps
from tests.harness.rules import random_steps

fuzz = settings(max_examples=300, deadline=None, derandomize=True, database=None)
nearly_right = st.text("0123456789£,.:+- kapmhdutc/²٣", max_size=12) | st.text(max_size=20)


@fuzz
@given(nearly_right)
def test_typed_text_gives_a_sound_value_or_a_refusal(text):
    checks = (
        lambda: typed.amount(text) >= 0,
        lambda: typed.goods(text).cash >= 0,
        lambda: times.read_time(text) in range(24 * 60),
        lambda: times.read_duration(text) >= 0,
        lambda: Settings(zone=times.read_zone(text)).awake_at(1e9) >= 1e9,
        lambda: with_quiet(Settings(zone="UTC"), text).awake_at(1e9) <= 1e9 + 12 * times.HOUR,
    )
    for check in checks:
        with suppress(Refused):
            assert check()


@fuzz
@given(st.binary(max_size=60))
def test_stray_bytes_are_unreadable(data):
    with pytest.raises(Unreadable, match=r"^line \d"):
        read_records(data, GAMES)


ODDITIES = (
    None,
    True,
    -1,
    0,
    1,
    3,
    5,
    39,
    10**30,
    1.5,
    "",
    "mint/stub",
    "ranch",
    "p_pass",
    "\ud800",
    [],
    [0],
    {},
    [[]],
)


def mutated(value, choices):
    if not (isinstance(value, dict | list) and value) or choices.random() < 0.15:
        return choices.choice(ODDITIES)
    key = choices.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if choices.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated(value[key], choices)
    return value


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_damaged_record_is_unreadable_or_plays(game):
    steps = list(random_steps(game, game.variants[1], 3, seed=0, most=80))
    moves = [
        {"seat": seat, "chance": [3, 2][: n % 3], **msgspec.to_builtins(move)}
        for n, (_, seat, move, _) in enumerate(steps[60:])
    ]
    record = {"format": 1, "game": game.id, "options": game.variants[1], "names": list("abc"), "moves": moves}
    record |= {
        "position": game.write_position(steps[59][0]),
        "proof": {"sha256": "", "secret": "0" * 64, "joins": ["1"]},
    }
    record, choices, outcomes = json.loads(msgspec.json.encode(record)), random.Random(0), set()
    for _ in range(1200):
        try:
            [read] = read_records(json.dumps(mutated(copy.deepcopy(record), choices)).encode(), GAMES)
        except Unreadable:
            outcomes.add("unreadable")
            continue
        played = replay(read)
        assert json.loads(telling.as_json(played))["position"]
        assert list(telling.in_words(played))
        assert proof.flaw(read)
        outcomes.add("played")
    assert outcomes == {"unreadable", "played"}


POSITIONS = {
    "machikoro": {"players": [town(9, ranch=1, business_center=1), {}]},
    "arcade": {"players": [{"passes": ["p_pass"]}, {}], "machines": owned(0, KONAMI) | owned(1, NINTENDO)},
    "chocolatemilk": {"players": [{"crates": [MINT[:3], []]}, {}], "sites": sites(s0="red/stub")},
}
STRAY = (
    "",
    "-1",
    "0",
    "7",
    "40",
    "9" * 19,
    "9" * 25,
    "x",
    "{}",
    "[]",
    "null",
    '{"do":"bid","max":1}',
    "set 1 9",
    "ranch",
)


@pytest.mark.parametrize("game", GAMES)
async def test_a_mangled_control_is_answered_without_an_error(server, game):
    """The server fails the test on any logged error, and on any payload over a limit."""
    await server.game(game, position=POSITIONS[game])
    choices, known = random.Random(0), list(taps(server.posts()[0]).values())
    panel = await server.slash(server.ada, "turntable settings")
    for _ in range(250):
        known += [
            tap for message in (panel, server.newest()) if message for tap in taps(message).values() if tap not in known
        ]
        custom_id, values = choices.choice(known[-40:])
        fields = [*custom_id.split("|"), *(values or ())]
        if choices.random() < 0.7:
            at = choices.randrange(3, len(fields) + 1)
            fields[at : at + 1] = choices.sample(STRAY, choices.randrange(3))
        sent = server.user(server.ada).tap(server.newest(), "|".join(fields[:5]), fields[5:])
        [panel] = await server.replies(sent)
        assert sent.responded
