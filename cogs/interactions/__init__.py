"""One interaction: answering it, and finding the table that it is about. Start at `answering.py`."""
