"""The Video Game Arcade Trading Game in words and pictures."""

from functools import partial

from engines.arcade.credits import worth
from engines.arcade.events import Event
from engines.arcade.options import SHORT
from engines.arcade.state import Options, State
from engines.text import N_
from render.arcade import board, pixel_art, position, story, summary, wording
from render.arcade.advice import advise
from render.arcade.foretelling import foretell
from render.arcade.icons import ICONS
from render.arcade.rules_page import pages
from render.arcade.shelves import shelves
from render.look import Look

LOOK = Look[State, Event, Options](
    pitch=wording.PITCH,
    credit=wording.CREDIT,
    rules=[(page.title, page.text) for page in pages(Options(**SHORT))],
    options=wording.options,
    pieces=pixel_art.CHARACTERS,
    pages=pages,
    shelves=shelves,
    icons=ICONS,
    tell=story.tell,
    tell_run=story.tell,
    sum_up=summary.sum_up,
    ask=position.ask,
    describe=position.describe,
    score=position.score,
    fortune=worth,
    fortune_title=N_("Worth in pounds"),
    draw=board.draw,
    draw_stopped=partial(board.draw, is_stopped=True),
    foretell=foretell,
    advise=advise,
    days={Options(rounds=30, deal=2): 6.1}.get,
)
