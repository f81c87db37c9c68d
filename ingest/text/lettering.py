"""Undoes display lettering: titles that the text layer holds letter by letter, or twice over."""

import re
from bisect import bisect_left, insort
from itertools import pairwise
from operator import itemgetter
from statistics import median

from ingest.page import Word
from ingest.text.labels import parse_heading
from ingest.text.lines import Line, has_lower_case_word, make_lines, to_the_right
from solvers.parts.titles import match_title

_HEIGHT = itemgetter(0)
_SHADOW = 0.25  # of a word's height: how far its second printing may be shifted
_WORD_GAP = 0.15  # of the font size: how much wider than the gaps between its letters a word's end is
_WIDEST_SPACED_GAP = 2.0  # font sizes between two words of a letter-spaced title


def read_lines(words: list[Word]) -> list[tuple[Line, list[Word]]]:
    """Each line as a person would spell it, with the words that only repeat it."""
    kept, repeats = _without_repeats(words)
    lines = _respelt(make_lines(kept))
    if not repeats:
        return [(line, []) for line in lines]
    return [(line, [twin for word in line.words for twin in repeats.get(word, ())]) for line in lines]


def _without_repeats(words: list[Word]) -> tuple[list[Word], dict[Word, list[Word]]]:
    kept: list[Word] = []
    repeats: dict[Word, list[Word]] = {}
    by_text: dict[str, list[tuple[float, float, Word]]] = {}  # each with its middle, from the top down
    for word in words:
        left, top, right, bottom = word.box
        x, y, reach = (left + right) / 2, (top + bottom) / 2, _SHADOW * (bottom - top)
        alike = by_text.setdefault(word.text, [])
        at = bisect_left(alike, y - reach, key=_HEIGHT)
        while at < len(alike) and alike[at][0] < y + reach:
            if abs(alike[at][1] - x) < reach and abs(alike[at][0] - y) < reach:
                repeats.setdefault(alike[at][2], []).append(word)
                break
            at += 1
        else:
            kept.append(word)
            insort(alike, (y, x, word), key=_HEIGHT)
    return kept, repeats


def _respelt(lines: list[Line]) -> list[Line]:
    spaced = sorted(filter(_is_spaced, lines), key=lambda line: line.box.left)
    gone: set[Line] = set()
    for line in spaced:
        if line in gone:
            continue
        pieces = [line]
        for other in to_the_right(line, spaced):
            gap = other.box.left - pieces[-1].box.right
            if other not in gone and 0 < gap < _WIDEST_SPACED_GAP * line.size:
                pieces.append(other)
        words = [word for piece in pieces for word in piece.words]
        if len(words) > 3 and _is_wording(text := _closed_up(words, line.size)):
            line.extend(words[len(line.words) :])
            line.text = text
            gone.update(pieces[1:])
    for line in lines:
        if all(word.text[::2] == word.text[1::2] for word in line.words):
            single = " ".join(word.text[::2] for word in line.words)
            line.text = single if _is_wording(single) else line.text
    return [line for line in lines if line not in gone]


def _is_spaced(line: Line) -> bool:
    if not all(len(word.text.strip(".()")) <= 2 for word in line.words):
        return False
    single = sum(len(word.text) == 1 for word in line.words)
    return single >= 0.6 * len(line.words) and any(char.isalpha() or char == "." for char in line.text)


def _closed_up(words: list[Word], size: float) -> str:
    gaps = [after.box.left - before.box.right for before, after in pairwise(words)]
    widest = median(gaps) + _WORD_GAP * size
    text = words[0].text + "".join(" " * (gap > widest) + word.text for gap, word in zip(gaps, words[1:], strict=True))
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d[.)])(?=[^\W\d])|(?<=\d)(?=[a-z]{3})", " ", text)


def _is_wording(text: str) -> bool:
    """A row of letter clues, or a bank of letters, closes up to none of these."""
    said = parse_heading(text)
    worded = bool(re.search(r"[^\W\d_]{3}", said.title))
    capitalised = bool(re.search(r"\b[A-Z][a-z]{2}", text)) and has_lower_case_word(text)
    numbered = bool(said.label) and worded and bool(re.match(r"\S+[.)] ", text))
    return bool(said.points) or capitalised or numbered or (worded and match_title(said.title) is not None)
