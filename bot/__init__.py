"""The process: command line, settings, client, background loop and demo."""

import engines  # noqa: F401 - so that released names can be found
