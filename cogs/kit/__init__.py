"""What a game's commands and controls are made of."""
