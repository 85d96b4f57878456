"""Getting a table shown in its channel. Start at `publisher.py`."""
