"""Clean drawings of tokens, and of the things in puzzles that are not text. Ink is 255 on 0."""

import math
from itertools import accumulate
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

import cv2
import numpy as np

from ingest.ocr.network import CHARACTERS, OTHER
from ingest.page import Image
from scripts.glyph_training.fonts import LINE_HEIGHT, SYMBOLS, font_files, glyph

SHAPES = "←↑→↓↔↕↖↗↘↙⇐⇒⇦⇧⇨⇩➔➜➡⬅⬆⬇★☆✶✱*●◐◉◎■□▲△▼▽◀▶◆◇♠♣♥♦≈∼~≋+✓✔#%@<>÷⚑☀☺"
# Only those that look like no other character when they are turned or seen through the paper.
SIDEWAYS, UPSIDE_DOWN, MIRRORED = "23456789ABDFGKPRSTY", "23344577AFGJKPRTY", "34679BCDEFGKPR"


class Tokens:
    def __init__(self, fonts: dict[Path, float], rng: Random) -> None:
        self.fonts, self.odds, self.rng = list(fonts), list(accumulate(fonts.values())), rng
        self.symbol_font = font_files(*SYMBOLS)[0]

    def draw(self) -> tuple[Image, str]:
        if self.rng.random() < 0.11:
            return self.not_text(), ""
        text = self._text()
        return self.write(text), "".join(_label(char) for char in text if char != " ")

    def write(self, text: str) -> Image:
        rng = self.rng
        face = rng.choices(self.fonts, cum_weights=self.odds)[0]
        spacing = rng.choice((0, 0, rng.uniform(-3.5, 2), rng.uniform(-2, 9)))
        line, pen = np.zeros((LINE_HEIGHT, 90 * len(text) + 40), np.uint8), 20.0
        for char in text:
            if char == " ":
                pen += 13
                continue
            found = glyph(self.symbol_font if char in SHAPES else face, char)
            if found is None:
                return self.write(text)
            left = round(pen) + found.bearing
            place = line[:, left : left + found.ink.shape[1]]
            np.maximum(place, found.ink, out=place)
            pen += found.advance + spacing
        return _trimmed(line)

    def _text(self) -> str:
        rng = self.rng

        def some(chars: str, count: int) -> str:
            return "".join(rng.choices(chars, k=count))

        kind = rng.choices(range(12), (38, 17, 2.5, 21, 2.5, 3.5, 2, 2.5, 1.2, 0.8, 2.5, 1))[0]
        if kind < 3:
            return rng.choice(digits + "11123" * (kind > 0)) + some(digits, kind)
        if kind == 3:
            return rng.choice(ascii_uppercase)
        if kind == 4:
            return rng.choice("??????-=abcdefh")
        if kind == 5:
            return some(ascii_uppercase + "AEIILO", rng.choice((2, 2, 3, 3, 4, 5, 6, 8, 12)))
        if kind == 6:
            return some(digits, rng.choice((1, 1, 2))) + rng.choice("aabbccdefhABCD?")
        if kind == 7:
            return some(digits + ascii_uppercase + "???", rng.choice((2, 2, 3, 4)))
        if kind == 8:
            return some(digits, rng.choice((1, 1, 2))) + rng.choice(rng.choice((SHAPES, "←↑→↓★")))
        if kind == 9:
            return rng.choice((some(ascii_lowercase, rng.randint(2, 5)), rng.choice("ÄÅÇÉÑÖŞÜΣΩkmnrty")))
        gap = rng.choice(("", "", " "))
        if kind == 10:
            chars = rng.choice((digits, digits, ascii_uppercase))
            opening, closing = rng.choice(("()", "[]", "{}", ("", "")))
            between = rng.choice((f"{gap}-{gap}", f",{gap}"))
            items = [some(chars, rng.choice((1, 1, 1, 2))) for _ in range(rng.choice((1, 2, 2, 2, 3)))]
            return opening + between.join(items) + closing
        return f"{some(ascii_uppercase, rng.choice((0, 1, 1, 3)))}{gap}={gap}{some(digits, rng.randint(0, 2))}"

    def not_text(self) -> Image:
        rng = self.rng
        kind = rng.random()
        if kind < 0.3:
            return self.write(rng.choice(SHAPES))
        if kind < 0.45:
            return np.rot90(self.write(rng.choice(SIDEWAYS)), rng.choice((1, 3))).copy()
        if kind < 0.56:
            return self.write(rng.choice(UPSIDE_DOWN))[::-1, ::-1].copy()
        if kind < 0.61:
            return self.write(rng.choice(MIRRORED))[:, ::-1].copy()
        canvas = np.zeros((64, 64), np.uint8)
        rng.choice((self._specks, self._specks, self._lines, self._ring, self._waves, self._cloud))(canvas)
        return _trimmed(np.rot90(canvas, rng.randrange(4)).copy())

    def _specks(self, canvas: Image) -> None:
        rng = self.rng
        for _ in range(rng.choice((1, 1, 2, 3, 6))):
            size = rng.uniform(2, 14)
            blot = (rng.uniform(14, 50), rng.uniform(14, 50)), (size, size * rng.uniform(0.6, 1.7)), rng.uniform(0, 180)
            cv2.ellipse(canvas, blot, 255, -1, cv2.LINE_AA)

    def _lines(self, canvas: Image) -> None:
        rng = self.rng
        corner, side = ((2, 2), (61, 2), (2, 61)), rng.randint(25, 61)
        strokes = rng.choice(
            (
                [((2, 2), (61, side))],
                [(corner[0], corner[1]), (corner[0], corner[2])],
                [((2, 2), (61, 61)), (corner[0], corner[1])],
                [((2, side - 12), (61, side - 12)), ((32, 2), (32, 61))],
                [((2, 2), (61, 61)), (corner[0], corner[1]), (corner[0], corner[2])],
            )
        )
        thickness = rng.randint(1, 3)
        for start, end in strokes:
            cv2.line(canvas, start, end, 255, thickness, cv2.LINE_AA)

    def _ring(self, canvas: Image) -> None:
        rng = self.rng
        start, sweep = rng.uniform(0, 360), rng.choice((360, rng.uniform(50, 160)))
        thickness = rng.choice((1, 1, -1)) if sweep == 360 else rng.randint(1, 3)
        cv2.ellipse(canvas, (32, 32), (28, 28), 0, start, start + sweep, 255, thickness, cv2.LINE_AA)

    def _waves(self, canvas: Image) -> None:
        rng = self.rng
        xs, phase, thickness = np.arange(4, 60), rng.uniform(0, 7), rng.randint(1, 4)
        ys = rng.uniform(2, 5) * np.sin(xs * math.tau / rng.uniform(14, 36) + phase)
        for row in range(rng.randint(2, 3)):
            cv2.polylines(canvas, [np.c_[xs, ys + 14 + 15 * row].astype(np.int32)], False, 255, thickness, cv2.LINE_AA)

    def _cloud(self, canvas: Image) -> None:
        size = self.rng.randint(5, 16)
        grain = np.frombuffer(self.rng.randbytes(size * size), np.uint8).reshape(size, size)
        canvas[:] = (cv2.resize(grain, (64, 64), interpolation=cv2.INTER_CUBIC) / 255) ** self.rng.uniform(1, 6) * 255


def _label(char: str) -> str:
    if char in "cosuvwxz":
        return char.upper()
    return "I" if char == "l" else char if char in CHARACTERS else OTHER


def _trimmed(ink: Image) -> Image:
    left, top, width, height = cv2.boundingRect(ink)
    return ink[top : top + height, left : left + width]
