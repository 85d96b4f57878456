"""Positions into pictures, events into sentences."""

import engines  # noqa: F401 - so that released names can be found
