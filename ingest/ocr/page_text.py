"""Reads the words of a page that has no text layer. Its lines of print go to Tesseract on one plain sheet."""

import re
from dataclasses import dataclass, replace
from statistics import median

import cv2
import numpy as np

from ingest.ocr.tesseract import read_data
from ingest.page import Box, Image, Page, Word
from ingest.text.ink_lines import InkLine, find_ink_lines
from ingest.text.weight import BOLD, stroke_width

_CAPITAL = 22  # pixels, on the sheet
_ROW_GAP = 16
_GAP = 20  # no wider, or Tesseract takes the spaces between words for none
_SQUEEZE = 0.9  # Tesseract's time goes with a line's width, and it reads narrowed prose as well
_PROSE_LETTERS = 30
_CLOSE_UP = 0.25  # of the picture
_HEADING_LETTERS = 4
_MOST_ROWS = 400  # more than a page of print has
_CAPITAL_SHARE, _SMALL_SHARE, _DESCENT = 0.73, 0.53, 0.2  # of the font size
_TWO_READINGS = re.compile(r"Xx|xX|[Oo]0|0[Oo]")
_TALL = re.compile(r"[A-Z\dbdfhikl(){}\[\]?]")


@dataclass
class _Slot:
    line: InkLine
    box: Box  # on the sheet
    scale: float  # across


def read_words(page: Page, grids: list[Box]) -> list[Word]:
    """The words outside the grids. As in a text layer, a word's box is as high as its font's size."""
    lines = find_ink_lines(page.image, grids)
    if page.photo and _is_bare_close_up(page, grids, lines):
        return []
    levels = [level for level in _levels(lines) if any(line.has_word for line in level)]
    rows = [row for level in levels for row in _rows(level)]
    if not rows:
        return []
    sheet, slots = _paste(rows[:_MOST_ROWS])
    found: dict[int, list[Word]] = {}
    words = read_data(sheet, psm=6, dpi=300)
    for word, index in zip(words, _nearest_slots(words, slots), strict=True):
        found.setdefault(index, []).append(word)
    weighed = [pair for index, words in found.items() for pair in _put_back(words, slots[index])]
    usual = median([weight for word, weight in weighed if word.text.islower()] or [0.1])
    return [replace(word, bold=weight > BOLD * usual) for word, weight in weighed]


def _is_bare_close_up(page: Page, grids: list[Box], lines: list[InkLine]) -> bool:
    """Whether one grid fills the picture with no heading above it, so that no word can bear on it."""
    if len(grids) != 1 or grids[0].width * grids[0].height < _CLOSE_UP * page.image.size:
        return False
    above = grids[0].top + grids[0].height / 4
    return not any(line.box.y < above and line.has_word and len(line.letters) >= _HEADING_LETTERS for line in lines)


def _levels(lines: list[InkLine]) -> list[list[InkLine]]:
    """The lines on each baseline, from left to right."""
    rows: list[list[InkLine]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 0.4 * line.height:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.box.left) for row in rows]


def _rows(level: list[InkLine]) -> list[list[InkLine]]:
    """Tesseract drops a short number that stands alone, but loses the spaces of prose that has clues beside it."""
    prose = [line for line in level if len(line.letters) >= _PROSE_LETTERS]
    if not prose:
        return [level]
    rest = [line for line in level if line not in prose]
    leads = [line for line in rest if any(0 < long.box.left - line.box.left < 8 * long.height for long in prose)]
    rest = [line for line in rest if line not in leads and len(line.letters) > 1]
    return [row for row in ([line for line in level if line in prose or line in leads], rest) if row]


def _paste(rows: list[list[InkLine]]) -> tuple[Image, list[_Slot]]:
    slots = []
    bottom = 0.0
    for row in rows:
        scales = [min(_CAPITAL / line.height, 4.0) for line in row]
        above = max((line.baseline - line.box.top) * scale for line, scale in zip(row, scales, strict=True))
        left, baseline = _GAP, bottom + above + _ROW_GAP
        for line, scale in zip(row, scales, strict=True):
            top = round(baseline - (line.baseline - line.box.top) * scale)
            across = scale * (_SQUEEZE if len(line.letters) >= _PROSE_LETTERS else 1)
            width, height = max(1, round(line.box.width * across)), max(1, round(line.box.height * scale))
            slots.append(_Slot(line, Box(left, top, left + width, top + height), across))
            left, bottom = left + width + _GAP, max(bottom, top + height)
    sheet = np.full((int(bottom) + _GAP, int(max(slot.box.right for slot in slots)) + _GAP), 255, np.uint8)
    for slot in slots:
        left, top, right, end = map(int, slot.box)
        method = cv2.INTER_AREA if slot.scale < 1 else cv2.INTER_CUBIC
        sheet[top:end, left:right] = cv2.resize(slot.line.image, (right - left, end - top), interpolation=method)
    return sheet, slots


def _nearest_slots(words: list[Word], slots: list[_Slot]) -> list[int]:
    left, top, right, bottom = np.array([slot.box for slot in slots]).T
    x, y = np.reshape([(word.box.x, word.box.y) for word in words], (-1, 2)).T[..., None]
    distances = np.abs((top + bottom) / 2 - y) + np.maximum(left - x, x - right).clip(0)
    return list(distances.argmin(axis=1).tolist())


def _put_back(words: list[Word], slot: _Slot) -> list[tuple[Word, float]]:
    """Each word at its place on the page, with the weight of its strokes."""
    line = slot.line
    text = "".join(word.text for word in words)
    size = line.height / (_CAPITAL_SHARE if len(_TALL.findall(text)) > 0.13 * len(text) else _SMALL_SHARE)
    placed = []
    spans = ((np.array([word.box[::2] for word in words]) - slot.box.left) / slot.scale).clip(0, line.box.width)
    bottoms = line.baselines_at(line.box.left + spans.mean(axis=1)) + _DESCENT * size
    for word, (start, end), bottom in zip(words, spans.tolist(), bottoms.tolist(), strict=True):
        box = Box(line.box.left + start, bottom - size, line.box.left + end, bottom)
        if end - start >= 1:
            word = replace(word, text=_undouble(word.text, line, box), box=box)
            placed.append((word, stroke_width(255 - line.image[:, int(start) : int(end) + 1]) / size))
    return placed


def _undouble(text: str, line: InkLine, box: Box) -> str:
    """In a string such as OXXO, Tesseract may give two readings of one character."""
    while (twice := _TWO_READINGS.search(text)) and sum(map(str.isalnum, text)) > line.count_letters(
        box.left, box.right
    ):
        text = text[: twice.start()] + max(twice[0].upper()) + text[twice.end() :]
    return text
