import argparse
import asyncio
import importlib
import inspect
import json
import sys

NAMES = (
    "board",
    "waits",
    "load",
    "scale",
    "faults",
    "delivery",
    "walk",
    "days",
    "landing",
    "thinking",
    "calibration",
    "reviews",
    "tournament",
)

parser = argparse.ArgumentParser(prog="python -m tests.bench")
parser.add_argument("name", choices=NAMES)
parser.add_argument("--json", action="store_true", help="print the figures as one last line of JSON")
arguments = parser.parse_args()

figures = importlib.import_module(f"tests.bench.{arguments.name}").measure()
if inspect.iscoroutine(figures):
    figures = asyncio.run(figures)
sys.stdout.write(json.dumps(figures, indent=None if arguments.json else 2) + "\n")
