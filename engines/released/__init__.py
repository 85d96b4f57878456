"""What an earlier release offered stays importable. `names.py` is the one table of where it all is now."""
