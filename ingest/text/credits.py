"""Lines that say where a puzzle comes from, and not what its rules are."""

import re

from ingest.text.patterns import lazy

_OPENING = lazy(r"(?i:(?:\w+ )?credits?\b)|©|\(?(?:Example|Puzzle|Round)s? (?:by|from|taken from|courtesy of)\b")
_SOURCE = lazy(r"©|\b[Cc]opyright\b|(?i:https?://|\bwww\.)|\w\.(?:com|org|net)\b")
_ADDRESS = lazy(r"(?i) ?\([^()]*(?:https?://|www\.)[^()]*\)| ?(?:https?://|www\.)\S*[^\s.,;)]")
_OF_A_RULE = r"\b(?:cells?|squares?|digits?|numbers?|clues?|rows?|columns?|loops?|regions?|diagonals?|shaded|touch)\b"


def is_credit(line: str) -> bool:
    """Not so a rule that merely ends in a link."""
    return bool(_OPENING.match(line) or (_SOURCE.search(line) and not re.search(_OF_A_RULE, without_links(line), re.I)))


def without_links(line: str) -> str:
    return _ADDRESS.sub("", line) if _SOURCE.search(line) else line
