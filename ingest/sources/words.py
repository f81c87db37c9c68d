"""Joins characters into words."""

from ingest.page import Box, Word
from ingest.sources.text_layer import Letter

ASCENT, DESCENT = 0.8, 0.2  # of the font size; a word's box is one size high whatever its letters
_SPACE = 0.14  # the narrowest gap between words, in font sizes


def make_words(letters: list[Letter]) -> tuple[list[Word], list[Word]]:
    """The characters with their ink's boxes, and the words."""
    runs: list[list[Letter]] = [[]]
    for letter in letters:
        if letter.text == " " or (runs[-1] and not _follows(runs[-1][-1], letter)):
            runs.append([])
        if letter.text != " ":
            runs[-1].append(letter)
    chars = [Word(letter.text, letter.box, letter.bold) for run in runs for letter in run]
    return chars, [_word(run) for run in runs if run]


def _follows(last: Letter, letter: Letter) -> bool:
    size = max(last.size, letter.size)
    gap = letter.x - last.x - last.advance
    return last.upright and letter.upright and abs(letter.y - last.y) < 0.2 * size and -size / 2 < gap < _SPACE * size


def _word(run: list[Letter]) -> Word:
    first, last = run[0], run[-1]
    size = max(letter.size for letter in run)
    box = Box(first.x, first.y - ASCENT * size, last.x + last.advance, first.y + DESCENT * size)
    bold = 2 * sum(letter.bold for letter in run) > len(run)
    return Word("".join(letter.text for letter in run), box if first.upright else first.box, bold)
