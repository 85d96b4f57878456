"""Forms for what must be typed. A form has to be an interaction's first answer, so it needs no table.

Titles, labels and examples are marked with `N_`.
"""

from collections.abc import Sequence

from msgspec import Struct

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

    def then(self, control: Control) -> OpenForm:
        """Opens the form. Its answers fill the control's last fields, which are left at their defaults."""
        return OpenForm(self.name, tuple(custom_ids.encode(control)))
