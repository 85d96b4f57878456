"""`/turntable`: the bot itself, and what belongs to a person rather than to a table."""
