"""Chocolate Milk in words and pictures."""

from engines.chocolatemilk.events import Event
from engines.chocolatemilk.scoring import score
from engines.chocolatemilk.state import Options, State
from render.chocolatemilk import board, text
from render.look import Look

LOOK = Look[State, Event, Options](
    pitch=text.PITCH,
    credit=text.CREDIT,
    rules=text.RULES,
    options=text.options,
    tell=text.tell,
    sum_up=text.sum_up,
    prompt=text.prompt,
    describe=text.describe,
    score=text.final_score,
    fortune=lambda view, seat: score(view.players[seat]),
    fortune_title="Score in yen",
    draw=board.draw,
)
