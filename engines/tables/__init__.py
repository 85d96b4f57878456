"""A game at a table: lobby, seats, moves, autopilot and endings, the same for every game."""
