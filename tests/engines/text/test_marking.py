import asyncio

import msgspec

from engines.refusals import Illegal
from engines.tables.seat import Seat
from engines.text import Text, _, lazy, ngettext, translated
from engines.text.language import ENGLISH, in_force, nearest, speaking
from tests.harness.made_up_language import made_up_language, transliterated


def test_what_fills_a_placeholder_stays_text():
    assert _("{name} has £{cash}.", name="{cash} %s", cash=1200) == "{cash} %s has £1,200."
    assert translated("{not a placeholder") == "{not a placeholder"


def test_a_count_chooses_its_sentence():
    assert [ngettext("{n} coin", "{n} coins", n) for n in (0, 1, 2000)] == ["0 coins", "1 coin", "2,000 coins"]


def test_a_refusal_is_worded_when_it_is_shown():
    refusal = Illegal(lazy("{card} is sold out.", card=Text("Ranch"))).followed_by("As it is.")
    with speaking(made_up_language()):
        assert str(refusal) == f"{transliterated('Ranch is sold out.')} As it is."
    assert str(refusal) == "Ranch is sold out. As it is."


def test_why_an_order_stopped_is_stored_unworded():
    stopped = lazy("The price of {stock} fell to ¥{price}.", stock=Text("mint"), price=1000)
    stored = msgspec.json.encode(Seat("Ada", "ada", 1, stopped=stopped))
    with speaking(made_up_language()):
        assert str(msgspec.json.decode(stored, type=Seat).stopped) == transliterated(
            "The price of mint fell to ¥1.000."
        )


def test_a_reason_that_was_stored_in_english_still_opens():
    stored = b'{"name":"Ada","username":"ada","joined_with":1,"stopped":"Ranch is sold out."}'
    assert msgspec.json.decode(stored, type=Seat).stopped == "Ranch is sold out."


def test_a_dialect_gets_its_language_and_an_unknown_one_english():
    other = made_up_language()
    assert [nearest(code, [ENGLISH, other]) for code in ("el", "el-CY", "en-US", "ko")] == [
        other,
        other,
        ENGLISH,
        ENGLISH,
    ]


async def test_each_task_keeps_its_own_language():
    async def speak(language):
        with speaking(language):
            await asyncio.sleep(0)
            return in_force()

    assert await asyncio.gather(speak(made_up_language()), speak(ENGLISH)) == [made_up_language(), ENGLISH]
