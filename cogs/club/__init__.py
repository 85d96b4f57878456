"""Above the table: finding a game, and the bulletins. `steward.py` does whatever is due."""
