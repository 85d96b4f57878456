"""Finds text in the source that a player might read, and that is not marked as it should be."""

import ast
import re
import string

MARKERS = {"_": 1, "N_": 1, "lazy": 1, "Phrase": 1, "ngettext": 2, "pgettext": 2}
"""Each with how many of its first arguments are its text."""
SHOWERS = {
    "Button": [0], "Choice": [0, 2], "Menu": [0], "menus": [0], "button": [0], "Screen": [0], "Page": [0, 1],
    "Attachment": [2], "Field": [0, 1], "Form": [1], "write": [0], "tag": [0], "text": [1], "Text": [0],
    "translated": [0],
}  # fmt: skip
"""Where even a single word is shown: each with the places of such arguments."""
SHOWN_KEYWORDS = ("text", "label", "placeholder", "alt")
FOR_DEVELOPERS = {
    "ValueError",
    "AssertionError",
    "AttributeError",
    "TypeError",
    "TypeVar",
    "ParamSpec",
    "NewType",
    "compile",
}
PROSE = re.compile(
    r"""^\W*[A-Z][a-z]+[^\w/]*$ | ^[A-Z]{3,}$   # one word with a capital, or in capitals
    | \ [A-Za-z]{2} | [A-Za-z]{2}[,.:;]?\      # a word beside a space
    | [a-z]{2}[,.!?]$ | [^\x00-\x7f][A-Za-z]{2} # the end of a sentence, or a word after a symbol
    """,
    re.VERBOSE,
)
EXEMPT = "# not shown"
"""On a statement's first line, it excuses the whole statement."""


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def marker_calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS]


def faults(source):
    """Each as its line and what is wrong there."""
    tree, lines = ast.parse(source), source.splitlines()
    found = [*_unmarked(tree), *_badly_marked(tree), *_shadowed(tree)]
    statements = (node for node in ast.walk(tree) if isinstance(node, ast.stmt) and EXEMPT in lines[node.lineno - 1])
    exempt = {inner for statement in statements for inner in ast.walk(statement)}
    return sorted((node.lineno, what) for node, what in found if node not in exempt)


def _unmarked(tree):
    excused, shown = set(), set()
    for node in ast.walk(tree):
        excused.update(inner for part in _not_for_players(node) for inner in ast.walk(part))
        if isinstance(node, ast.Call):
            given = [node.args[place] for place in SHOWERS.get(_name(node), ()) if place < len(node.args)]
            given += [named.value for named in node.keywords if _name(node) in MARKERS or named.arg in SHOWN_KEYWORDS]
            shown.update(given)
            if _name(node) not in ("Form", "Field", "describe") and any(
                isinstance(a, ast.Call) and _name(a) == "N_" for a in given
            ):
                yield node, "shows what is marked but not translated"
    for node in (node for node in ast.walk(tree) if _is_text(node) and node not in excused):
        if PROSE.search(node.value) or (node in shown and re.search("[A-Za-z]", node.value)):
            yield node, f"unmarked: {node.value!r}"


def _not_for_players(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assign(targets=[ast.Name("__all__")]):
            return [node]
        case ast.Dict(keys=keys):
            return [key for key in keys if _is_text(key) and key.value.isalpha()]
        case ast.Assert(msg=message) | ast.arg(annotation=message) | ast.AnnAssign(annotation=message):
            return [message] if message else []
        case ast.FunctionDef(returns=annotation) | ast.AsyncFunctionDef(returns=annotation) if annotation:
            return [annotation]
        case ast.Compare():
            return [side for side in ast.walk(node) if _is_text(side)]
        case ast.Call(func=ast.Attribute(value=ast.Name("log" | "re" | "unicodedata"))):
            return [node]
        case ast.Call() if _name(node) in FOR_DEVELOPERS:
            return [node]
        case ast.Call() if _name(node) in MARKERS:
            return node.args[: MARKERS[_name(node)]]
    return []


def _badly_marked(tree):
    for call in marker_calls(tree):
        texts = call.args[: MARKERS[_name(call)]]
        if not all(map(_is_text, texts)):
            yield call, "marks what is no plain string"
        elif _name(call) not in ("N_", "Phrase"):
            wanted = {field for _, field, *_ in string.Formatter().parse(texts[-1].value) if field is not None}
            count = {"n"} if _name(call) == "ngettext" else set()
            if wanted - count != {keyword.arg for keyword in call.keywords}:
                yield call, f"is not given exactly {sorted(wanted)}"


def _shadowed(tree):
    if any(_name(call) == "_" for call in marker_calls(tree)):
        for node in ast.walk(tree):
            if getattr(node, "arg", None) == "_" or (
                getattr(node, "id", None) == "_" and isinstance(node.ctx, ast.Store)
            ):
                yield node, "uses `_` as a variable"
