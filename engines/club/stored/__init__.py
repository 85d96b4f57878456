"""Where the club meets the store. Start at `club.py`."""
