"""Gathers all marked text for translators: `python -m bot.assets.messages > turntable.pot`."""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "cogs", "engines", "render")

_KEYWORDS = {**DEFAULT_KEYWORDS, "lazy": None, "Phrase": None}
_NAMING_KEYS = ("name", "indefinite", "set")
"""The keys in a game's data whose values players read."""


def template() -> Catalog:
    catalogue = Catalog(project="Turntable", header_comment="# All that Turntable's players read.")
    for path in _files("*.py"):
        for line, message, comments, context in extract_from_file("python", path, _KEYWORDS, ["Translators:"]):
            catalogue.add(message, locations=[(_shown(path), line)], auto_comments=comments, context=context)
    for path in _files("*.toml"):
        for things in tomllib.loads(path.read_text(encoding="utf-8")).values():
            for name in (thing[key] for thing in things for key in _NAMING_KEYS if key in thing):
                catalogue.add(name, locations=[(_shown(path), 0)])
    return catalogue


def _files(pattern: str) -> Iterator[Path]:
    return (path for package in PACKAGES for path in sorted((ROOT / package).rglob(pattern)))


def _shown(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
