"""Notices when the rules under a familiar title are not the genre's."""

import re

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from solvers.registry import Genre

_DEPARTURE = re.compile(
    r"\bunlike (?:in )?(?:an? |the )?(?:standard|normal|regular|classic|usual|ordinary)"
    r"|\bin addition\b|\badditional(?:ly| rules?| constraints?)\b|\bextra (?:rules?|constraints?)\b"
    r"|\b(?:in this|this is a) (?:variant|variation|version|twist)\b|\bwith (?:a|one|the following) (?:twist|exception|change)"
    r"|\brules\b[^.]*\b(?:except|but|however)\b"
    r"|\btor(?:us|oidal)\b|\bcylind|\bwraps? (?:a)?round\b|\bliars?\b|\b(?:is|are) (?:lying|false|wrong|incorrect)\b"
    r"|\boff by (?:one|1)\b|\b(?:one|1) (?:more|greater|higher|larger) or (?:one |1 )?(?:less|smaller|lower)\b"
    r"|\b(?:one|1) (?:less|smaller|lower) or (?:one |1 )?(?:more|greater|higher|larger)\b"
    r"|\b(?:en)?c[iy]pher|\bencrypt|\bencoded\b|\breplaced (?:by|with) letters\b"
)
_SHORTEST_RULES = 8  # words; less is a remark, not a statement of the rules


def departure(genre: Genre, rules: str, by_ocr: bool = False) -> str | None:
    """Why these rules are not the genre's, or None if they are, or if there are none."""
    for sentence in re.split(r"(?<=[.!?])\s+(?=[A-Z(])", " ".join(rules.split())):
        text = _plain(sentence)
        expected = any(re.search(pattern, text) for pattern in genre.departures)
        if not expected and (_DEPARTURE.search(text) or any(re.search(pattern, text) for pattern in genre.twists)):
            return f'the rules depart from {genre.name}: "{_shorten(sentence)}"'
    text = _plain(rules)
    if len(text.split()) < _SHORTEST_RULES or re.search(
        r"\b(?:standard|classic|usual|normal|regular)\b.*\brules\b", text
    ):
        return None
    for cue in genre.cues:
        if not re.search(cue, text) and not (by_ocr and re.search(cue, _mend(text, cue))):
            return f"the rules do not read like those of {genre.name}"
    return None


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(str.maketrans("“”‘’×–—", "\"\"''x--")).split())


def _mend(text: str, pattern: str) -> str:
    """Replace each word that is one slip away from a word of the pattern."""
    vocabulary = re.findall(r"[a-z]{4,}", re.sub(r"\\.", " ", pattern))

    def nearest(word: re.Match[str]) -> str:
        found = process.extractOne(word[0], vocabulary, scorer=Levenshtein.distance, score_cutoff=1 + len(word[0]) // 8)
        return found[0] if found else word[0]

    return re.sub(r"\w{4,}", nearest, text)


def _shorten(sentence: str) -> str:
    return sentence if len(sentence) <= 160 else sentence[:157].rstrip() + "..."
