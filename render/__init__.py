"""Positions into pictures, events into sentences."""
