"""The Video Game Arcade Trading Game in words and pictures."""

from engines.arcade.credits import worth
from engines.arcade.events import Event
from engines.arcade.state import Options, State
from render.arcade import board, sprites, story, text, wording
from render.look import Look

LOOK = Look[State, Event, Options](
    pitch=wording.PITCH,
    credit=wording.CREDIT,
    rules=wording.RULES,
    options=wording.options,
    pieces=sprites.CHARACTERS,
    tell=story.tell,
    sum_up=story.sum_up,
    prompt=text.prompt,
    describe=text.describe,
    score=text.score,
    fortune=worth,
    fortune_title="Worth in pounds",
    draw=board.draw,
)
