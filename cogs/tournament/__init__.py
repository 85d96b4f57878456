"""`/tournament`. Once one has started, `cogs/club/steward.py` runs it."""
