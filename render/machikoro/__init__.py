"""Machi Koro in words and pictures."""

from functools import partial

from engines.machikoro.events import Event
from engines.machikoro.state import Options, State
from engines.text import N_
from render.look import Look
from render.machikoro import board, position, story, summary, wording
from render.machikoro.advice import advise
from render.machikoro.foretelling import foretell
from render.machikoro.icons import ICONS
from render.machikoro.pages import pages
from render.machikoro.shelves import shelves

LOOK = Look[State, Event, Options](
    pitch=wording.PITCH,
    credit=wording.CREDIT,
    rules=tuple((page.title, page.text) for page in pages(Options(harbor=True, millionaire=True))),
    pages=pages,
    shelves=shelves,
    icons=tuple(ICONS.values()),
    options=wording.options,
    tell=story.tell,
    tell_run=story.tell_run,
    sum_up=summary.sum_up,
    ask=position.ask,
    describe=position.describe,
    score=position.score,
    fortune=position.fortune,
    fortune_title=N_("Coins, plus the cost of all that is built"),
    draw=board.draw,
    draw_stopped=partial(board.draw, is_stopped=True),
    foretell=foretell,
    advise=advise,
    days={Options(False, "all"): 3.4}.get,
)
