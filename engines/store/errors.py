"""How the store fails."""


class StoreError(Exception):
    """The database cannot be used. The message is for whoever hosts the bot."""


class Unconfirmed(StoreError):
    """The connection or the disk failed during a commit, which may have been carried out."""


class Conflict(Exception):
    """The table changed after it was read, so the write was not made."""


class Changed(StoreError):
    """The database is no longer one that this process may use, and no wait would put that right."""
