"""Rules, tables and the store. Nothing here knows of Discord."""
