"""Tesseract's reading of many tokens at once."""

import shutil
from collections.abc import Sequence

import cv2
import numpy as np

from ingest.errors import TesseractFailedError, TesseractMissingError
from ingest.ocr.strip import HEIGHT, INK_HEIGHT
from ingest.ocr.tesseract import read_data
from ingest.page import Image

ZOOM = 1.5  # Tesseract reads capitals best at about 30 pixels
LINE = 64
MARGIN = 20
# Tesseract drops a character that stands alone, and reads a poor one differently each time. So a token's
# line holds it several times, and only a unanimous reading counts.
COPIES = 3
GAP = INK_HEIGHT // 2

_broken: set[str | None] = set()  # a program that hung once must not cost its time limit again for every grid


def tesseract_readings(strips: Sequence[Image], alphabet: str) -> list[str | None]:
    """None where it has no opinion. All go on one sheet, since starting Tesseract costs more than reading."""
    program = shutil.which("tesseract")
    if program not in _broken:
        try:
            return [_unanimous(text) for text in _read_lines(strips, alphabet)]
        except (TesseractMissingError, TesseractFailedError):
            _broken.add(program)
    return [None] * len(strips)  # the classifier's odds are honest without it: these tokens stay doubtful


def _read_lines(strips: Sequence[Image], alphabet: str) -> list[str]:
    lines = [np.tile(np.pad(strip, ((0, 0), (0, GAP))), COPIES) for strip in strips]
    lines = [cv2.resize(line, None, fx=ZOOM, fy=ZOOM, interpolation=cv2.INTER_CUBIC) for line in lines]
    sheet = np.zeros((LINE * len(lines) + MARGIN, max(line.shape[1] for line in lines) + 2 * MARGIN), np.uint8)
    for number, line in enumerate(lines):
        top = number * LINE + MARGIN
        sheet[top : top + round(HEIGHT * ZOOM), MARGIN : MARGIN + line.shape[1]] = line
    texts = [""] * len(lines)
    for word in read_data(255 - sheet, psm=6, whitelist=alphabet, dpi=300):
        texts[min(len(texts) - 1, int(word.box.y // LINE))] += word.text
    return texts


def _unanimous(text: str) -> str | None:
    once = text[: len(text) // COPIES]
    return once if once and once * COPIES == text else None
