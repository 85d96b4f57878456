"""msgspec's `replace`, typed as that of dataclasses so that mypy checks the names and types of the fields."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace  # noqa: TID251

__all__ = ["replace"]
