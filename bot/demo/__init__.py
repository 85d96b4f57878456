"""The real bot against a stand-in for Discord on loopback, with a browser page for its users."""
