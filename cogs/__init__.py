"""Slash commands and controls into moves; tables into messages."""
