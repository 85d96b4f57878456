"""Declaring a form, for what must be typed. `cogs/router.py` opens it, and reads its answers with `payloads`.

A form has to be an interaction's first answer, so it is opened without loading its table.

Titles, labels and examples are marked with `N_`.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple

from cogs.kit import custom_ids
from cogs.kit.controls import Control
from cogs.kit.shared_controls import OpenForm


class Field(Struct, frozen=True):
    label: str
    example: str
    required: bool = True


class Form(Struct, frozen=True):
    name: str
    """Posted controls hold it, so it never changes; no two forms share one."""
    title: str
    fields: Sequence[Field]

    def then(self, does: Control) -> OpenForm:
        """Opens the form. Its answers fill the control's last fields, which are left at their defaults."""
        filled = astuple(does)[-len(self.fields) :]
        if not (filled == ("",) * len(self.fields) or (filled and isinstance(filled[-1], tuple))):
            raise TypeError(f"{does} must end in an empty `str` for each of the form's answers, or in a tuple")
        return OpenForm(self.name, tuple(custom_ids.encode(does)))
