"""Rules, tables and the store. Nothing here knows of Discord."""

from engines.released.finder import install

install()
