"""Gathers all marked text for translators.

`python -m bot.assets.messages de fr` begins those catalogues, or brings them up to date. With no language, it prints
the template.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "engines" / "text" / "catalogues"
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


def read(code: str) -> Catalog:
    if not (path := FOLDER / f"{code}.po").exists():
        return Catalog(code.replace("-", "_"), project="Turntable", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def update(code: str) -> None:
    """A reworded message keeps its translation, marked as fuzzy."""
    catalogue = read(code)
    catalogue.update(template(), update_creation_date=False)
    write(code, catalogue)


def _files(pattern: str) -> Iterator[Path]:
    """What earlier releases worded stays English."""
    paths = (path for package in PACKAGES for path in sorted((ROOT / package).rglob(pattern)))
    return (path for path in paths if "released" not in _shown(path))


def _shown(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


if __name__ == "__main__":
    for language in sys.argv[1:]:
        update(language)
    if not sys.argv[1:]:
        write_po(sys.stdout.buffer, template())
