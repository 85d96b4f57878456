"""A table as a `Screen`. Start at `table_message.py`."""
