"""SQLite storage. Snapshots and log entries are opaque JSON here."""
