"""The process: command line, settings, client, background loop and demo."""

import os

# The networks are so small that numpy's threads would only burn time. It reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import engines  # noqa: F401 - so that released names can be found
