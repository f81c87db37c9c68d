"""Whether a section is written in English, the one language whose titles and rules are all known."""

import re

_ENGLISH = re.compile(  # none is a word of another language too, as "place", "also" and "in" are
    r"\b(?:the|each|every|and|that|with|must|are|of|cells?|grid|rules|into|through|contains?|draw|shaded?|rows?|columns?"
    r"|digits|numbers|cannot|should|which|from|touch|some|only)\b",
    re.IGNORECASE,
)
_ENOUGH_WORDS = 5


def in_another_language(rules: str, title: str = "") -> bool:
    if len(rules.split()) >= _ENOUGH_WORDS:
        return not _ENGLISH.search(rules)
    return any(map(_in_another_script, (rules, title)))


def _in_another_script(text: str) -> bool:
    letters = [char for char in text if char.isalpha()]
    return 2 * sum(char.isascii() for char in letters) < len(letters)
