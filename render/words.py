"""Small pieces of English."""


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 coin`, `3 coins`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
