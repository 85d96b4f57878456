"""Every catalogue is complete and sound, and every game can be played in its language."""

import re

import pytest
from babel.messages import Message

from bot.assets import messages
from bot.games import GAMES
from engines.text.catalogue import forms
from engines.text.language import ENGLISH, LANGUAGES
from tests.harness.proofreading import faults
from tests.harness.transcript import Transcript
from tests.harness.wanderer import Wanderer

CODES = [language.code for language in LANGUAGES if language is not ENGLISH]
LOCALES = {"es": "es-419"}
"""Where Discord's name for it is another."""


@pytest.fixture(scope="module")
def template():
    return {(message.context, message.id) for message in messages.template() if message.id}


def test_there_are_five():
    assert set(CODES) >= {"de", "es", "fr", "ja", "pt-BR"}


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_message_with_its_placeholders_and_forms(template, code):
    catalogue = messages.read(code)
    entries = [message for message in catalogue if message.id]
    assert {(message.context, message.id) for message in entries} ^ template == set()
    assert [(message.id, fault) for message in entries for fault in faults(message, catalogue.num_plurals)] == []


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("{name} left.", "{Name} ging."),
        ("{name} left.", "Jemand ging."),
        ("Roll", ""),
        ("🎲 **Roll**", "**Würfeln**"),
        ("Use `/table end`.", "Nutze `/tisch ende`."),
        ("Roll", "Würfeln " * 20),
        (("{n} coin", "{n} coins"), ("{n} Münze",)),
    ],
)
def test_the_proofreader_notices(english, translation):
    assert list(faults(Message(english, translation), 2))


def untranslated(code, texts):
    """The English sentences, of three words or more, that are among the texts."""
    catalogue = messages.read(code)
    translations = "\n".join(form for message in catalogue for form in forms(message.string))
    pieces = (
        piece.strip()
        for message in catalogue
        for form in forms(message.id)
        for piece in re.split(r"\{\w+}|`[^`]*`", form)
        if len(re.findall("[a-z]{2,} ", piece)) >= 3 and piece not in translations
    )
    shown = "\n".join(set(texts))
    return [piece for piece in pieces if piece in shown]


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", CODES)
async def test_a_game_is_played_to_its_end_within_discords_limits(server, code, game):
    play = Transcript(server, LOCALES.get(code, code))
    await Wanderer(play, game, seed=CODES.index(code)).play(acts=40)
    assert any("🏆" in text for text in play.read)
    assert untranslated(code, play.read) == []
