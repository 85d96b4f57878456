"""`/table`, and what any game's table does. A command and its control share one handler."""
