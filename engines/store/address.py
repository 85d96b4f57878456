"""A PostgreSQL server's address, which never shows its password."""

import re

from engines.store.errors import StoreError

_HOST = r"(\[[\da-f:.]+\]|[^\s:@/?#,\[\]]*)(:\d{1,5})?"
_ADDRESS = re.compile(
    r"postgres(ql)?(\+asyncpg)?://"
    r"(?P<rest>((?P<user>[^\s:@/?#]*)(:[^\s@/?#\[\]]*)?@)?"
    rf"(?P<place>{_HOST}(,{_HOST})*(/[^\s@?#]*)?)(\?[^\s@#]*)?)",
    re.IGNORECASE,
)
_ASTRAY = re.compile("=|%3[ad]", re.IGNORECASE)
"""In a part that is shown, the sign of a password or an option that was meant for another."""
_MAY_HAVE_A_PASSWORD = re.compile(r"postgres(ql)?:|\w\w:/.*@|:[^/\\]*@|password\s*=", re.IGNORECASE | re.DOTALL)
MISWRITTEN = (
    "The database's address is miswritten, and is not shown since it may hold a password. Write it as "
    "postgresql://user:password@host:5432/name with no quotes. In the password, write @ as %40, / as %2F, "
    "? as %3F, # as %23, % as %25, a space as %20, and [ ] as %5B %5D."
)


class Address:
    def __init__(self, typed: str) -> None:
        parts = _ADDRESS.fullmatch(typed.strip())
        if not parts or _ASTRAY.search(f"{parts['user']} {parts['place']}"):
            raise StoreError(MISWRITTEN)
        self.in_full = f"postgresql://{parts['rest']}"
        self._shown = f"postgresql://{parts['user'] + '@' if parts['user'] else ''}{parts['place']}"

    def __repr__(self) -> str:
        return self._shown


def is_meant_as_one(typed: str) -> bool:
    """Rather than as a file's path, which a message may quote."""
    return bool(_MAY_HAVE_A_PASSWORD.search(typed))
