"""Machi Koro's commands and controls."""

from cogs.machikoro.commands import MachiKoro

__all__ = ["MachiKoro"]
