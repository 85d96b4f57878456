"""All that a player reads is marked, and comes out in the language in force."""

import ast
import re
from unittest import mock

import pytest
from PIL import ImageDraw

from bot.assets.messages import ROOT, template
from bot.games import GAMES
from engines.tables.lobby import COMPUTER_NAMES
from engines.text.language import ENGLISH
from render.drawing.cache import BoundedCache
from render.drawing.lettering import Lettering
from tests.harness import unmarked
from tests.harness.controls import labels
from tests.harness.made_up_language import made_up_language, transliterated
from tests.harness.server import NAMES, running_server
from tests.harness.transcript import Transcript
from tests.harness.wanderer import Wanderer

NOT_FOR_PLAYERS = re.compile(
    r"/released|/computer/|/metrics|^engines/(learning/|store/|records|proof|\w+/position|text/marking)"
)
"""What reports to the host, what earlier releases worded, and the markers themselves."""
SOURCES = {
    name: path.read_text(encoding="utf-8")
    for package in ("cogs", "engines", "render")
    for path in sorted((ROOT / package).rglob("*.py"))
    if not NOT_FOR_PLAYERS.search(name := path.relative_to(ROOT).as_posix())
}
NOT_WORDS = ("RGB", "RGBA", "PNG", "Medium", "Bold", "Black", "UTC", *COMPUTER_NAMES)


@pytest.fixture(scope="module")
def marked():
    return {text for message in template() for text in (message.id if message.pluralizable else [message.id])}


def test_no_text_is_unmarked():
    found = [
        f"{name}:{line} {what}"
        for name, source in SOURCES.items()
        for line, what in unmarked.faults(source)
        if what.removeprefix("unmarked: ").strip("'") not in NOT_WORDS
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('raise Illegal("It is not your turn.")', "unmarked"),
        ('text = f"{name} wins"', "unmarked"),
        ('text = "⏰ By " + time', "unmarked"),
        ('label = "Roll"', "unmarked"),
        ('canvas.write("out", 0, 0)', "unmarked"),
        ('_("{name} left", name=name or "the Bank")', "unmarked"),
        ('_("{name} left", name="nobody")', "unmarked"),
        ('Screen(text="paused")', "unmarked"),
        ('Button(N_("Roll"), control)', "not translated"),
        ('_(f"{name} left")', "no plain string"),
        ('_("{name} left", player=name)', "not given exactly"),
        ('_("{n} left")', "not given exactly"),
        ('first, _ = _("Roll")', "as a variable"),
    ],
)
def test_the_check_notices(source, fault):
    assert any(fault in what for _line, what in unmarked.faults(source))


def test_all_that_is_marked_reaches_translators(marked):
    calls = [call for source in SOURCES.values() for call in unmarked.marker_calls(ast.parse(source))]
    texts = {[arg.value for arg in call.args[:2] if isinstance(arg, ast.Constant)][-1] for call in calls}
    assert texts - marked == set()


def test_engines_name_no_command_or_button():
    for message in template():
        if any(place.startswith("engines/") for place, _line in message.locations):
            assert not re.search(r"`/|\bTap\b|button|command", str(message.id))


async def test_every_commands_description_and_choice_is_marked(server, marked):
    def descriptions(node):
        choices = [choice["name"] for choice in node.get("choices") or () if not choice["name"].isdigit()]
        return [
            node["description"],
            *choices,
            *(text for option in node.get("options") or () for text in descriptions(option)),
        ]

    assert {text for group in server.backend.commands[None].values() for text in descriptions(group)} <= marked


@pytest.fixture
async def bilingual(tmp_path, unhurried):  # noqa: ARG001
    async with running_server(tmp_path / "turntable.db", [ENGLISH, made_up_language()]) as server:
        yield server


@pytest.fixture
def lettered():
    """Gives every text that has been drawn."""
    with (
        mock.patch.object(ImageDraw.ImageDraw, "text", autospec=True, side_effect=ImageDraw.ImageDraw.text) as by_pen,
        mock.patch.object(Lettering, "__init__", autospec=True, side_effect=Lettering.__init__) as by_letter,
    ):
        yield lambda: [call.args[2] for call in by_pen.mock_calls] + [call.args[1] for call in by_letter.mock_calls]


def english_in(texts):
    """Names, initials, commands, time zones, hashes, links and Discord's markup are in no language."""
    names = "|".join((*NAMES, *COMPUTER_NAMES, "watcher", "English"))
    neutral = re.compile(rf"`[^`]*`|<[^>]*>|https://[\w./]+|\b(?:{names})\b|#table|\b[A-Za-z_]+/[\w/-]+|UTC|^[A-Za-z]$")
    return sorted({text for text in texts if re.search("[A-Za-z]", neutral.sub("", text))})


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_a_made_up_language_shows_no_english(bilingual, lettered, game):
    play = Transcript(bilingual, locale="el")
    await Wanderer(play, game, seed=0).play(acts=60)
    assert any("🏆" in text for text in play.read)
    assert english_in(play.read) == []
    assert any(re.search("[α-ω]", text) for text in lettered())
    assert english_in(lettered()) == []


async def test_a_table_speaks_its_openers_language_and_each_person_is_answered_in_their_own(bilingual):
    english, other = Transcript(bilingual), Transcript(bilingual, locale="el")
    await other.command(bilingual.ada, "machikoro new")
    await english.command(bilingual.bo, "machikoro join")
    assert labels(bilingual.newest())[0] == transliterated("Join")
    refusal = "You already have a seat. Tap Start when everyone is here."
    assert (await english.command(bilingual.bo, "machikoro join")).content == refusal
    assert (await other.command(bilingual.ada, "machikoro join")).content == transliterated(refusal)


@pytest.mark.parametrize("game", GAMES)
async def test_two_tables_in_different_languages_share_no_cached_drawing(bilingual, game):
    async def board(locale):
        """All that was kept or found for a new table's first board."""
        channel, play, used = bilingual.guild.create_text_channel(locale), Transcript(bilingual, locale), []

        def noting(cache, key, make):
            used.append(get(cache, key, make))
            return used[-1]

        await play.command(bilingual.ada, f"{game} new", channel)
        await play.command(bilingual.bo, f"{game} join", channel)
        with mock.patch.object(BoundedCache, "get", noting):
            await play.command(bilingual.ada, f"{game} start", channel)
        return used

    get = BoundedCache.get
    english, other, english_again = await board("en-US"), await board("el"), await board("en-GB")
    assert set(map(id, english)) & set(map(id, english_again))
    assert not set(map(id, english)) & set(map(id, other))
