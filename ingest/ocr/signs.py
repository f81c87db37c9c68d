"""The signs of arithmetic, which the classifier has no classes for. They are a few straight strokes in any font."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.page import Image

# Ways to write one sign. An alphabet has one of them.
_SAME_SIGN = ("*x×✕✖∗·", "/÷∕:", "-‐‑‒–—−~", "+＋", "=", "<‹", ">›")
_SIDE = 32
_EXACT, _LOOSE = 1.6, 3.4  # pixels of `_SIDE` by which ink and strokes may miss each other


class _Form(NamedTuple):
    sign: str
    narrowest: float  # width over height
    widest: float
    strokes: tuple[tuple[float, float, float, float], ...]  # in shares of its box


_FORMS = (
    _Form("+", 0.7, 1.4, ((0, 0.5, 1, 0.5), (0.5, 0, 0.5, 1))),
    _Form("*", 0.6, 1.4, ((0, 0, 1, 1), (0, 1, 1, 0))),
    _Form("*", 0.7, 1.3, ((0.5, 0, 0.5, 1), (0, 0.22, 1, 0.78), (0, 0.78, 1, 0.22))),
    _Form("*", 0.7, 1.4, ((0, 0.5, 1, 0.5), (0.22, 0, 0.78, 1), (0.78, 0, 0.22, 1))),
    _Form("*", 0.7, 1.4, tuple((0.5, 0.55, x, y) for x, y in ((0.5, 0), (0, 0.36), (1, 0.36), (0.17, 1), (0.83, 1)))),
    _Form("/", 0.27, 0.9, ((0, 1, 1, 0),)),
    _Form("/", 0.25, 0.7, ((0.15, 1, 0.85, 0),)),
    _Form("<", 0.45, 1.5, ((1, 0, 0, 0.5), (0, 0.5, 1, 1))),
    _Form(">", 0.45, 1.5, ((0, 0, 1, 0.5), (1, 0.5, 0, 1))),
)


def spelt(sign: str, alphabet: str) -> str | None:
    """The alphabet's own way to write this sign, if it has one."""
    ways = next((ways for ways in _SAME_SIGN if sign in ways), "")
    return next((way for way in ways if way in alphabet), None)


def has_signs(alphabet: str) -> bool:
    """Other than an x among letters."""
    return any(spelt(ways[0], alphabet.replace("x", "") if "y" in alphabet else alphabet) for ways in _SAME_SIGN)


def last_sign(crop: Image) -> tuple[str, float, Image | None] | None:
    """The sign that a token ends in, how sure that is, and what stands before it."""
    ink = crop < (int(crop.min()) + int(crop.max())) / 2
    columns = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False))
    if not len(columns):
        return None
    start, stop = columns[-2:]
    rows = np.flatnonzero(ink[:, start:stop].any(axis=1))
    sign, chance = _sign(ink[rows[0] : rows[-1] + 1, start:stop])
    if not chance:
        return None
    before = np.pad(crop[:, :start], ((0, 0), (0, 2)), constant_values=crop.max()) if len(columns) > 2 else None
    return sign, chance, before


def _sign(ink: Image) -> tuple[str, float]:
    height, width = ink.shape
    if max(height, width) < 4:
        return "", 0.0
    if width >= 2 * height and ink.mean() > 0.7:
        return "-", 1.0
    bands = np.flatnonzero(np.diff(ink.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    if len(bands) > 1 and width >= 0.7 * height:
        bars = [ink[top:bottom].any(axis=0).mean() > 0.8 and width >= 2.5 * (bottom - top) for top, bottom in bands]
        if bars in ([True, True], [False, True, False]):
            return "=" if len(bars) == 2 else "/", 1.0
    square = cv2.resize(ink.astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_LINEAR) > 0.5
    forms = [form for form in _FORMS if form.narrowest <= width / height <= form.widest]
    if not forms or not square.any():
        return "", 0.0
    to_ink = cv2.distanceTransform((~square).view(np.uint8), cv2.DIST_L2, 3)
    half = percentile(cv2.distanceTransform(np.pad(square, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1][square], 90)
    misses = []
    for form in forms:
        to_strokes = _distances(form)
        stray = percentile(to_strokes[square], 97) - half
        misses.append((float(max(stray, percentile(to_ink[to_strokes == 0], 92) * 1.5)), form.sign))
    miss, sign = min(misses)
    return sign, float(np.interp(miss, (_EXACT, _LOOSE), (1, 0)))


@cache
def _distances(form: _Form) -> Image:
    drawing = np.ones((_SIDE, _SIDE), np.uint8)
    for stroke in form.strokes:
        x0, y0, x1, y1 = (round(2 + share * (_SIDE - 5)) for share in stroke)  # a stroke's middle is inside the box
        cv2.line(drawing, (x0, y0), (x1, y1), (0,))
    return cv2.distanceTransform(drawing, cv2.DIST_L2, 3)
