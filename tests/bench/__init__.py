"""Benchmarks: `python -m tests.bench NAME [--json]`. Each is bounded, and talks to loopback only."""
