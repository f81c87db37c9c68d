"""Regular expressions that are compiled only once a text has the letters that they call for.

Rules and Answer paragraphs are read with several hundred patterns. Compiling them takes far longer than using them, and
most speak of words that no one booklet has.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

Replacement = str | Callable[[re.Match[str]], str]
_Choice = tuple[str, ...]  # literal texts, of which one must occur

# A pattern is worn down to its literal text and brackets, with a full stop for all else.
_NO_LITERAL = re.compile(r"\\u\w{4}|\\.|\[(?:\\.|[^]\\])+]|\(\?(?:i|P=\w+)\)")
_OPENING = re.compile(r"\(\?(?:-?i?:|<?=|P<\w+>)")
_OPTIONAL = re.compile(r"(?:\*|\{0?,\d*})\??")
_UNCERTAIN = re.compile(r"\{[\d,]+}\??|[^()|?]\?+|[^a-z\d <>()|?]")
_INNERMOST = re.compile(r"\((\??)([^()]*)\)(\?*)")
_LITERAL = re.compile(r"[^.]+")
_LIKE_ASCII = str.maketrans("İıſ", "iis")  # where case is ignored

_compiled: dict[str, re.Pattern[str]] = {}


def compiled_for(pattern: str, text: str) -> re.Pattern[str] | None:
    """None if it cannot match anywhere in the text."""
    if pattern not in _compiled:
        if not could_match(pattern, text):
            return None
        _compiled[pattern] = re.compile(pattern)
    return _compiled[pattern]


def search(pattern: str, text: str) -> re.Match[str] | None:
    compiled = compiled_for(pattern, text)
    return compiled.search(text) if compiled else None


def matches(pattern: str, text: str) -> list[re.Match[str]]:
    compiled = compiled_for(pattern, text)
    return list(compiled.finditer(text)) if compiled else []


def rewritten(text: str, rewrites: Iterable[tuple[str, Replacement]]) -> str:
    for pattern, replacement in rewrites:
        if compiled := compiled_for(pattern, text):
            text = compiled.sub(replacement, text)
    return text


def could_match(pattern: str, text: str) -> bool:
    """Never false of a text in which it does."""
    occurs = _lower_case(text).__contains__
    for choices in _needs(pattern):
        for choice in choices:
            if not any(map(occurs, choice)):
                break
        else:
            return True
    return False


@lru_cache(maxsize=64)
def _lower_case(text: str) -> str:
    return text.translate(_LIKE_ASCII).lower()


@cache
def _needs(pattern: str) -> list[list[_Choice]]:
    """For each of its alternatives, all that a text must have."""
    outline = _OPTIONAL.sub("?", _OPENING.sub("(", _NO_LITERAL.sub(".", pattern)))
    outline = _UNCERTAIN.sub(".", outline.lower())
    while "(" in outline:
        outline = _INNERMOST.sub(_without_brackets, outline)
    return [_choices(alternative) for alternative in outline.split("|")]


def _without_brackets(group: re.Match[str]) -> str:
    is_negative, inside, is_optional = group.groups()
    return "." if is_negative or is_optional else f".{_as_one_choice(inside) if '|' in inside else inside}."


@cache
def _as_one_choice(alternatives: str) -> str:
    """The most telling text of each, with slashes between. Empty if one of them needs none."""
    best = [max(_choices(each), key=_shortest, default=()) for each in alternatives.split("|")]
    return "/".join(text for choice in best for text in choice) if all(best) else ""


def _shortest(choice: _Choice) -> int:
    return min(map(len, choice))


def _choices(alternative: str) -> list[_Choice]:
    return [tuple(literal.split("/")) for literal in _LITERAL.findall(alternative)]
