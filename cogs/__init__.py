"""Slash commands and controls into moves; tables into messages."""

import engines  # noqa: F401 - so that released names can be found
