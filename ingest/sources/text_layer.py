"""A page's characters, from pdfium, which has parsed them already for the render."""

import ctypes
import math
import re
import sys
import unicodedata
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pypdfium2.raw as raw

from ingest.page import Box
from ingest.sources.canvas import Canvas, Handle, address
from ingest.sources.char_lists import list_chars

_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|bx\d|[-,+]b[di]?$", re.IGNORECASE)
_PICTORIAL = re.compile(r"dings|dingbat", re.IGNORECASE)
_LINE_END_HYPHEN = 2  # pdfium's own code for it
_MOSTLY = 0.75  # of the letters must lie one way for the page to be turned
_STRUCK_TWICE = 0.12  # font sizes between two strikes of one text


@dataclass(slots=True, eq=False)
class Letter:
    text: str  # empty when the font does not say what it draws
    x: float  # the start of its baseline
    y: float
    advance: float
    size: float
    bold: bool
    turns: int | None  # quarter turns clockwise that would set it upright; None if it slants
    font: str
    symbol: bool  # from a font of pictures
    box: Box  # of its outline
    owner: int  # the address of the text object that draws it

    @property
    def upright(self) -> bool:
        return self.turns == 0


class _Style(NamedTuple):
    """What the characters of one text object share."""

    font: str
    size: float
    turns: int | None


def read_letters(canvas: Canvas) -> list[Letter]:
    """In reading order within a line, with the spaces that the file itself has."""
    letters: list[Letter] = []
    styles: dict[int, _Style] = {}
    with closing(canvas.sheet.get_textpage()) as layer:
        text = layer.raw
        last = None
        for index, (code, owner, unmapped, (x, y), end, sides) in enumerate(list_chars(text, canvas)):
            if not owner or (code <= 32 and raw.FPDFText_IsGenerated(text, index)):
                continue
            if (style := styles.get(owner)) is None:
                style = styles[owner] = _style(text, index, canvas)
            font, size, turns = style
            if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index):
                code = ord("-")
            elif font and unmapped:
                code = 0  # a bitmap font, which has no name, mostly keeps to ASCII without saying so
            (char, bold, symbol), box = _meaning(code, font), Box._make(sides)
            if last and last.box == box and last.owner == owner:
                last.text += char  # a ligature
            else:
                letters.append(last := Letter(char, x, y, end - x, size, bold, turns, font, symbol, box, owner))
    _mark_struck_twice(letters, styles, canvas)
    return letters


def turns_to_upright(letters: list[Letter]) -> int:
    """Quarter turns clockwise, for a page that was saved sideways or upside down."""
    counts = Counter(letter.turns for letter in letters if letter.text != " " and not letter.symbol)
    turns, count = counts.most_common(1)[0] if counts else (0, 0)
    return turns if turns and count >= max(4, _MOSTLY * counts.total()) else 0


def _style(text: Handle, index: int, canvas: Canvas) -> _Style:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, index)), name, len(name))
    points = raw.FPDFText_GetFontSize(text, index)
    ahead_x, ahead_y = canvas.step(points * matrix.a, points * matrix.b)
    up_x, up_y = canvas.step(points * matrix.c, points * matrix.d)
    size = (up_x * ahead_y - up_y * ahead_x) / (math.hypot(ahead_x, ahead_y) or 1)
    quarters = -math.atan2(ahead_y, ahead_x) / (math.pi / 2)
    square = abs(quarters - round(quarters)) < 0.125
    return _Style(name.value.decode("latin-1"), abs(size), round(quarters) % 4 if square else None)


def _mark_struck_twice(letters: list[Letter], styles: dict[int, _Style], canvas: Canvas) -> None:
    """Text may be struck again a hair away for want of a bold font. pdfium lists only the first strike."""
    bold = set()
    for first, second in zip(canvas.texts, canvas.texts[1:], strict=False):
        if address(second) not in styles and (style := styles.get(address(first))):
            one, other = canvas.bounds(first), canvas.bounds(second)
            shifts = [abs(a - b) for a, b in zip(one, other, strict=True)]
            if abs(one.width - other.width) < 0.01 < max(shifts) < _STRUCK_TWICE * style.size:
                bold.add(address(first))
    for letter in letters if bold else ():
        letter.bold |= letter.owner in bold


@lru_cache(maxsize=4096)
def _meaning(code: int, font: str) -> tuple[str, bool, bool]:
    text = chr(min(code, sys.maxunicode))
    bold, symbol = bool(_BOLD.search(font)), bool(_PICTORIAL.search(font))
    if text.isspace():
        return " ", bold, symbol
    text = unicodedata.normalize("NFKC", text.replace("\xad", "-")).strip()
    # In a font of pictures a star or an arrow may be named as such, but a letter is only its code.
    junk = "\ufffd" in text or not text.isprintable() or (symbol and text < "\u2190")
    return "" if junk else text, bold, symbol
