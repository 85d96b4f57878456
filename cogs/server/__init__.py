"""`/server`: its settings, all its tables, and bans."""
