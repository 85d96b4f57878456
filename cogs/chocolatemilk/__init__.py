"""Chocolate Milk's commands and controls."""

from cogs.chocolatemilk.commands import ChocolateMilk

__all__ = ["ChocolateMilk"]
