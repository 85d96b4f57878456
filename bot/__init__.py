"""The process: command line, settings, client, background loop and demo."""
