"""Chocolate Milk in words and pictures."""

from functools import partial

from engines.chocolatemilk.events import Event
from engines.chocolatemilk.scoring import score
from engines.chocolatemilk.state import Options, State
from engines.text import N_
from render.chocolatemilk import board, position, rules, story, wording
from render.chocolatemilk.advice import advise
from render.chocolatemilk.foretelling import foretell
from render.chocolatemilk.icons import ICONS
from render.chocolatemilk.shelves import shelves
from render.look import Look

LOOK = Look[State, Event, Options](
    pitch=wording.PITCH,
    credit=wording.CREDIT,
    rules=rules.RULES,
    options=wording.options,
    pages=rules.pages,
    shelves=shelves,
    icons=tuple(ICONS.values()),
    tell=story.tell,
    sum_up=story.sum_up,
    ask=position.ask,
    describe=position.describe,
    score=position.final_score,
    fortune=lambda view, seat: score(view.players[seat]),
    fortune_title=N_("Score in yen"),
    draw=board.draw,
    draw_stopped=partial(board.draw, is_stopped=True),
    foretell=foretell,
    advise=advise,
    days={Options(): 3.7}.get,
)
