"""How the store fails."""


class StoreError(Exception):
    """The database cannot be used. The message is for whoever hosts the bot."""


class Conflict(Exception):
    """The table changed after it was read, so the write was not made."""
