"""The one list of games."""

from cogs.arcade import Arcade
from cogs.chocolatemilk import ChocolateMilk
from cogs.game import GameCog
from cogs.machikoro import MachiKoro

COGS: tuple[type[GameCog], ...] = (MachiKoro, Arcade, ChocolateMilk)

BOXES = {cog.box.game.id: cog.box.erased() for cog in COGS}
GAMES = {game_id: box.game for game_id, box in BOXES.items()}
