"""Reads a page's characters with pdfplumber, which is shown the text and none of the drawing."""

import logging
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pdfplumber
from pdfminer.layout import LTChar, LTFigure
from pdfminer.pdftypes import PDFStream, resolve1

from ingest.page import Box
from ingest.sources.canvas import Canvas
from ingest.sources.content import text_only

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # it warns of every oddity in a font

_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|bx\d|[-,+]b[di]?$", re.IGNORECASE)
_PICTORIAL = re.compile(r"dings|dingbat", re.IGNORECASE)
_DEEPEST_FORM = 12


@dataclass(slots=True, eq=False)
class Letter:
    text: str  # empty when the font does not say what it draws
    x: float  # the start of its baseline
    y: float
    advance: float
    size: float
    bold: bool
    upright: bool
    font: str
    symbol: bool  # from a font of pictures
    box: Box


class TextLayer:
    def __init__(self, path: Path, password: str | None, pages: int) -> None:
        self._path, self._password, self._pages = path, password, pages
        self._pdf: pdfplumber.pdf.PDF | None = None

    def letters(self, number: int, canvas: Canvas) -> list[Letter]:
        """In the order of drawing. Empty where the layer cannot be parsed, which leaves the page to OCR."""
        try:
            if self._pdf is None:
                self._pdf = pdfplumber.open(self._path, password=self._password)
            if len(self._pdf.pages) != self._pages:
                return []  # it passed over a damaged page, and would give another page's text
            page = self._pdf.pages[number - 1]
            whole, page.page_obj = page.page_obj, _text_page(page.page_obj)
            try:
                return [_letter(char, canvas) for char in _chars(page.layout)]
            finally:
                page.page_obj = whole
                page.close()
        except Exception:  # pdfminer meets damage with errors of every kind
            return []

    def close(self) -> None:
        if self._pdf is not None:
            self._pdf.stream.close()
            self._pdf = None


def _text_page(whole: Any) -> Any:
    page = copy(whole)
    content = text_only(b"\n".join(map(_data, whole.contents)))
    page.contents, page.resources = [_stream({}, content)], _text_resources(whole.resources, content, 0)
    # Characters then come in the PDF's own space, and pdfium alone applies rotation and cropping.
    page.rotate, page.mediabox = 0, (0, 0, 1, 1)
    return page


def _text_resources(resources: Any, content: bytes, depth: int) -> dict[str, Any]:
    """The resources with no pictures, and with only the text of the forms that the content draws."""
    resources = resolve1(resources) or {}
    drawn = {unquote(name.replace(b"#", b"%")) for name in re.findall(rb"/(\S+) Do", content)}
    forms = {}
    for name, reference in (resolve1(resources.get("XObject")) or {}).items():
        form = resolve1(reference) if name in drawn and depth < _DEEPEST_FORM else None
        if isinstance(form, PDFStream) and "BBox" in form:
            inner = text_only(_data(form))
            own = _text_resources(form.get("Resources") or resources, inner, depth + 1)
            kept = {key: form[key] for key in ("Subtype", "BBox", "Matrix") if key in form}
            forms[name] = _stream({**kept, "Resources": own}, inner, form.objid or 0)
    return {"Font": resources.get("Font", {}), "XObject": forms}


def _data(reference: Any) -> bytes:
    return bytes(copy(resolve1(reference)).get_data())  # a stream keeps what it has unpacked


def _stream(attributes: dict[str, Any], data: bytes, number: int = 0) -> PDFStream:
    stream = PDFStream(attributes, data)
    stream.set_objid(number, 0)
    return stream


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
    box = canvas.box(char.x0, char.y0, char.x1, char.y1)
    upright = abs(ahead_y - y) <= 0.2 * (ahead_x - x) + 0.01
    size = box.height if upright else max(box.width, box.height)
    if upright:
        box = Box(x, y - 0.85 * size, ahead_x, y + 0.2 * size)
    font = str(char.fontname)
    text, bold, symbol = _meaning(char.get_text(), font)
    return Letter(text, x, y, math.hypot(ahead_x - x, ahead_y - y), size, bold, upright, font, symbol, box)


@lru_cache(maxsize=4096)
def _meaning(text: str, font: str) -> tuple[str, bool, bool]:
    bold, symbol = bool(_BOLD.search(font)), bool(_PICTORIAL.search(font))
    if text.isspace():
        return " ", bold, symbol
    text = unicodedata.normalize("NFKC", text.replace("\xad", "-")).strip()
    # In a font of pictures a star or an arrow may be named as such, but a letter is only its code.
    junk = text.startswith("(cid:") or "\ufffd" in text or not text.isprintable() or (symbol and text < "\u2190")
    return "" if junk else text, bold, symbol
