import engines  # noqa: F401 - so that `python -m tests.training` and `tests.palettes` can be found
