"""Comparing what was typed with a name, whatever its case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache

_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": " and "})  # not shown
"""Letters that Unicode does not take apart into a plain one and an accent."""
_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)}
_ENDINGS = (  # not shown
    (r"(?<=..)ies$", "y"),
    (r"(?<=[cs]h)es$|(?<=x|s)es$|(?<=..[^s])s$", ""),
    (r"(?<=...)our$", "or"),
    (r"(?<=..[tb])re$", "er"),
    (r"(?<=...)ise$", "ize"),
    (r"(?<=[赤青黄黒白])色?い?$", ""),
)
_ARTICLES = ("a", "an", "the")


def tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def words(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.casefold().translate(_LETTERS).translate(_HIRAGANA))


def joined(text: str) -> str:
    return "".join(words(text))


@lru_cache(maxsize=512)
def stems(text: str) -> tuple[str, ...]:
    """Its words in the singular and in American spelling, with no articles, and a Japanese colour as its kanji."""
    found = ["and" if word == "n" else word for word in words(text) if word not in _ARTICLES]
    for ending, plain in _ENDINGS:
        found = [re.sub(ending, plain, word) for word in found]
    return tuple(found)


def slips(typed: str, name: str, most: int) -> int:
    """How many letters are wrong, missing, extra or swapped with the next. Over `most`, it stops counting."""
    if abs(len(typed) - len(name)) > most:
        return most + 1
    same = next((at for at, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    if same is None:
        return abs(len(typed) - len(name))
    if not most:
        return 1
    typed, name = typed[same:], name[same:]
    mended = [(typed[1:], name[1:]), (typed[1:], name), (typed, name[1:])]
    if typed[:2] == name[1::-1]:
        mended.append((typed[2:], name[2:]))
    return 1 + min(slips(*rest, most - 1) for rest in mended)
