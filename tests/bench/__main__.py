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
    "cpu",
    "scale",
    "disk",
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
parser.add_argument("--postgres", action="store_true", help="for faults and load: on a server of its own")
parser.add_argument("--kills", type=int, help="for faults")
parser.add_argument("--workers", type=int, help="for cpu and load")
parser.add_argument("--only", help="for load: 50, 500 or 500_limited")
arguments = parser.parse_args()

measure = importlib.import_module(f"tests.bench.{arguments.name}").measure
options = {name: value for name, value in vars(arguments).items() if value and name not in ("name", "json")}
if unknown := options.keys() - inspect.signature(measure).parameters.keys():
    parser.error(f"{arguments.name} takes no --{unknown.pop()}")
figures = measure(**options)
if inspect.iscoroutine(figures):
    figures = asyncio.run(figures)
sys.stdout.write(json.dumps(figures, indent=None if arguments.json else 2) + "\n")
