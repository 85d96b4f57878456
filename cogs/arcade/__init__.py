"""The Video Game Arcade Trading Game's commands and controls."""

from cogs.arcade.commands import Arcade

__all__ = ["Arcade"]
