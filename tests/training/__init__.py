"""Trains the hard players' networks: `python -m tests.training NETWORK`."""
