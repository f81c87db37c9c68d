"""Reads a page's characters with pdfplumber, which is shown the text and none of the drawing."""

import logging
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import pdfplumber
from pdfminer.layout import LTChar, LTFigure
from pdfminer.pdftypes import PDFStream, resolve1

from ingest.page import Box
from ingest.sources.canvas import Canvas
from ingest.sources.content import text_only

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # it warns of every oddity in a font

_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|bx\d|[-,+]b[di]?$", re.IGNORECASE)
_PICTORIAL = re.compile(r"ding|marlett", re.IGNORECASE)


@dataclass(slots=True)
class Letter:
    text: str  # empty when the font does not say what it draws
    x: float  # the start of its baseline
    y: float
    advance: float
    size: float
    bold: bool
    upright: bool
    box: Box


class TextLayer:
    def __init__(self, path: Path, password: str | None) -> None:
        self._path, self._password = path, password
        self._pdf: pdfplumber.pdf.PDF | None = None

    def letters(self, number: int, canvas: Canvas) -> list[Letter]:
        """In the order of drawing. None where the layer cannot be parsed, which leaves the page to OCR."""
        try:
            if self._pdf is None:
                self._pdf = pdfplumber.open(self._path, password=self._password)
            page = self._pdf.pages[number - 1]
            _keep_only_text(page.page_obj)
            letters = [_letter(char, canvas) for char in _chars(page.layout)]
            page.close()
        except Exception:  # pdfminer meets damage with errors of every kind
            return []
        return letters

    def close(self) -> None:
        if self._pdf is not None:
            self._pdf.stream.close()
            self._pdf = None


def _keep_only_text(page: Any) -> None:
    content = b"\n".join(resolve1(part).get_data() for part in page.contents)
    page.contents = [PDFStream({}, text_only(content))]
    page.contents[0].set_objid(0, 0)
    _strip_forms(page.resources)
    # Characters then come in the PDF's own space, and pdfium alone applies rotation and cropping.
    page.rotate, page.mediabox = 0, (0, 0, 1, 1)


def _strip_forms(resources: Any) -> None:
    for reference in (resolve1((resolve1(resources) or {}).get("XObject")) or {}).values():
        form = resolve1(reference)
        if isinstance(form, PDFStream) and "BBox" in form and "TextOnly" not in form:
            form.attrs["TextOnly"] = True
            form.data = text_only(form.get_data())
            _strip_forms(form.get("Resources"))


def _chars(items: Iterable[Any]) -> Iterator[LTChar]:
    for item in items:
        if isinstance(item, LTChar):
            yield item
        elif isinstance(item, LTFigure):
            yield from _chars(item)


def _letter(char: LTChar, canvas: Canvas) -> Letter:
    a, b, _, _, e, f = char.matrix
    x, y = canvas.pixel(e, f)
    ahead_x, ahead_y = canvas.pixel(e + a * char.adv, f + b * char.adv)
    left, top = canvas.pixel(char.x0, char.y1)
    right, bottom = canvas.pixel(char.x1, char.y0)
    box = Box(min(left, right), min(top, bottom), max(left, right), max(top, bottom))
    upright = abs(ahead_y - y) <= 0.2 * (ahead_x - x) + 0.01
    size = box.height
    if upright:
        box = Box(x, y - 0.85 * size, ahead_x, y + 0.2 * size)
    text, bold = _meaning(char.get_text(), str(char.fontname))
    return Letter(text, x, y, math.hypot(ahead_x - x, ahead_y - y), size, bold, upright, box)


@lru_cache(maxsize=4096)
def _meaning(text: str, font: str) -> tuple[str, bool]:
    bold = bool(_BOLD.search(font))
    if text.isspace():
        return " ", bold
    text = unicodedata.normalize("NFKC", text.replace("\xad", "-")).strip()
    junk = text.startswith("(cid:") or "\ufffd" in text or not text.isprintable() or _PICTORIAL.search(font)
    return "" if junk else text, bold
