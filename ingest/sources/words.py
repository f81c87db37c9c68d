"""Joins characters into words, and notices a text layer that does not say what the page shows."""

import re
import unicodedata
from functools import reduce
from operator import attrgetter

from ingest.page import Box, Chars, Word
from ingest.sources.text_layer import Letter

_ASCENT, _DESCENT = 0.8, 0.2  # of the font size; a word's box is one size high whatever its letters
_SPACE = 0.14  # the narrowest gap between words, in font sizes
_MOST_UNKNOWN = 12  # characters in words that have no meaning; more are missing text, not symbols
_SPELLING = attrgetter("text", "size", "bold")


def make_words(letters: list[Letter]) -> tuple[Chars, list[Word]]:
    """The characters and the words. No words if some of the text needs OCR; nothing if the encoding is false."""
    runs = runs_of(letters)
    unknown = sum(len(run) for run in runs if len(run) > 2 and not any(letter.text or letter.symbol for letter in run))
    runs = [known for run in runs if (known := [letter for letter in run if letter.text])]
    kept = [letter for run in runs for letter in run]
    chars = Chars([letter.text for letter in kept], [letter.box for letter in kept])
    words = [_word(run) for run in runs]
    if _is_gibberish(words):
        return Chars(), []
    return chars, words if unknown <= _MOST_UNKNOWN else []


def runs_of(letters: list[Letter]) -> list[list[Letter]]:
    """The letters of each word."""
    runs: list[list[Letter]] = []
    last = None
    for letter in letters:
        if letter.text == " ":
            last = None
            continue
        if last and last.turns == letter.turns == 0:
            size, gap = max(last.size, letter.size), letter.x - last.x - last.advance
            follows = abs(letter.y - last.y) < 0.2 * size and -size / 2 < gap < _SPACE * size
        else:
            follows = False
        if follows:
            runs[-1].append(letter)
        else:
            runs.append([letter])
        last = letter
    return runs


def _word(run: list[Letter]) -> Word:
    first, last = run[0], run[-1]
    texts, sizes, bold = zip(*map(_SPELLING, run), strict=True)
    size = max(sizes)
    if first.upright:
        right = max(last.x + last.advance, last.box.right)
        box = Box(first.x, first.y - _ASCENT * size, right, first.y + _DESCENT * size)
    else:
        box = reduce(Box.joined, (letter.box for letter in run))
    return Word("".join(texts), box, 2 * sum(bold) > len(run))


def _is_gibberish(words: list[Word]) -> bool:
    """Text in any language of the Latin alphabet is about two fifths vowels."""
    if sum(word.text in ("the", "of", "and", "in", "to") for word in words) > 1:
        return False
    text = "".join(word.text for word in words if len(set(word.text)) > 3 and not re.search(r"\d\d|\.\.", word.text))
    latin = [char for char in unicodedata.normalize("NFD", text).lower() if char.isascii()]
    return len(latin) > 100 and sum(char in "aeiouy" for char in latin) < 0.3 * len(latin)
