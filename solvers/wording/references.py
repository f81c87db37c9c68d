"""Sentences that call on another genre's rules: "Standard Tapa rules apply"."""

import re

from solvers.parts.registry import Genre
from solvers.parts.titles import match_title
from solvers.wording.patterns import matches, search

_NAME = r"[\"“'‘]?((?:[A-Z][\w'’+-]*)(?:[ -](?:[A-Z][\w'’+-]*|as|in|or|of|and|a))*?)[\"”'’]?"
_USUAL = r"(?i:standard|classic|usual|normal|regular|ordinary|basic|original)"
_REFERENCES = (
    rf"{_USUAL} ([\w'’ +-]{{3,40}}?)(?: puzzles?)? (?i:rules?)\b",
    rf"(?i:(?:apply|follow|use|see|obey|with) (?:the )?){_NAME} (?i:rules?)\b",
    r"(?i:apply|follow) (?:the )?([a-z][\w'’ +-]{2,40}?) rules?\b",
    rf"^{_NAME} rules appl",
    rf"(?i:rules (?:of|for|from|as in|as for|as) (?:an? |the )?)(?:{_USUAL} )?{_NAME}(?= puzzle| appl|[.,;:)]|$)",
)
POINTER = re.compile(
    r"(?:same rules (?:apply )?as|rules (?:are )?(?:the same )?as|rules (?:of|from)|see|as in) (?:in |for )?(?:the )?"
    r"(?:(?:puzzle|number|no\.|#) ?(?P<label>[A-Z]?\d+(?:\.\d+)*)|(?:previous|preceding) (?:puzzle|one)|above|before)",
    re.IGNORECASE,
)


def references(sentence: str) -> list[re.Match[str]]:
    """Each with the name that it calls on as its first group."""
    patterns = _REFERENCES if "rule" in sentence.lower() else ()
    return next((found for pattern in patterns if (found := matches(pattern, sentence))), [])


def calls_on_known_rules(sentence: str, by_ocr: bool) -> bool:
    """Not so "obey the following rules"."""
    return any(search(_USUAL, found[0]) or match_title(found[1], by_ocr) for found in references(sentence))


def without_references(sentence: str, genre: Genre, by_ocr: bool) -> tuple[str, list[str]]:
    """The sentence without the names in it, and the slugs that it calls on which are no part of the genre."""
    sentence, others = POINTER.sub("", sentence), []
    for found in references(sentence):
        named = match_title(found[1], by_ocr)
        sentence = sentence.replace(found[1], "", 1) if named else sentence
        parts = named.slug.split("+") if named else []
        others += [part for part in parts if not any(part in own for own in genre.slug.split("+"))]
    for name in (genre.name, *genre.also):
        if " " in name:  # a "Double Choco" doubles nothing
            sentence = sentence.replace(name, "")
    return sentence, others
