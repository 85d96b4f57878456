"""Machi Koro in words and pictures."""

from engines.machikoro.events import Event
from engines.machikoro.state import Options, State
from render.look import Look
from render.machikoro import board, story, text, wording

LOOK = Look[State, Event, Options](
    pitch=wording.PITCH,
    credit=wording.CREDIT,
    rules=wording.RULES,
    options=wording.options,
    tell=story.tell,
    sum_up=story.sum_up,
    prompt=text.prompt,
    describe=text.describe,
    score=text.score,
    fortune=text.fortune,
    fortune_title="Coins, plus the cost of all that is built",
    draw=board.draw,
)
