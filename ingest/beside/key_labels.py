"""The labels of key marks, which put the marked lines in order."""

import re
from collections.abc import Sequence

import cv2
import numpy as np

from ingest.beside.blobs import area_of, box_of, token_of
from ingest.beside.block_arrows import Pointer
from ingest.ocr.glyphs import GlyphRequest, read_glyphs
from ingest.page import Image, Page
from solvers.answers.lines import is_sequence

_NUMBERED = re.compile(r"[1-9][0-9]?[a-h]?")
_ALPHABET = "0123456789abcdefhABDEFGH"  # with capitals, so that a B is not forced to be an 8
_LETTERS = "ABCDEFGHabcdefh"
_SURE = 0.995  # a misread label would cost the puzzle its answer strings, and an unread one costs nothing
_LIKELY = 0.5  # enough for letters that also make up A, B, C between them
_ONE_CHARACTER = 1.15  # widths of its height, at most


def read_labels(page: Page, arrows: Sequence[Pointer]) -> tuple[list[str | None], bool]:
    """Each mark's label, such as `3a` or `B`, or None; and whether unread letters leave their order in doubt."""
    labels: list[str | None] = [None] * len(arrows)
    pictures = {}
    for index, arrow in enumerate(arrows):
        text = "".join(char.text for char in page.chars.within(box_of([arrow.blob, *arrow.label_ink])))
        if text := "".join(char for char in text if char.isalnum() and char.isascii()):
            labels[index] = text
        elif (picture := _label_picture(page, arrow)) is not None:
            pictures[index] = picture
    single = len(pictures) > 1 and all(
        picture.shape[1] < _ONE_CHARACTER * picture.shape[0] for picture in pictures.values()
    )
    seen = _letters(list(pictures.values())) if single else None
    for index, label in zip(pictures, seen or _numbered(list(pictures.values())), strict=True):
        labels[index] = label
    return labels, single and None in labels


def _label_picture(page: Page, arrow: Pointer) -> Image | None:
    if arrow.label_ink:
        ink = arrow.label_ink
        ringed = [blob for blob in ink if any(o.box.height > blob.box.height and o.box.holds(blob.box) for o in ink)]
        return token_of(page, ringed or ink).image
    within = cv2.erode(arrow.blob.silhouette, np.ones((3, 3), np.uint8), borderValue=(0,))
    light = (page.image[area_of(arrow.box)] > 150) & (within > 0)
    left, top, width, height = cv2.boundingRect(light.astype(np.uint8))
    if height < 0.2 * arrow.box.height or light.sum() > 0.5 * within.sum():
        return None  # plain, hollow or grey
    shown = (page.image[area_of(arrow.box)] * within)[top : top + height, left : left + width]
    return np.pad(255 - shown, 2, constant_values=255)


def _best(pictures: list[Image], alphabet: str, longest: int) -> list[tuple[str, float]]:
    return [readings[0] for readings in read_glyphs([GlyphRequest(picture, alphabet, longest) for picture in pictures])]


def _letters(pictures: list[Image]) -> list[str | None] | None:
    for alphabet in (_LETTERS, _LETTERS[: len(pictures)]):
        letters = [text.upper() if chance > _LIKELY else "" for text, chance in _best(pictures, alphabet, 1)]
        if is_sequence(sorted(letters)):
            return list(letters)
    return None


def _numbered(pictures: list[Image]) -> list[str | None]:
    labels = [
        text if chance >= _SURE and _NUMBERED.fullmatch(text) else None
        for text, chance in _best(pictures, _ALPHABET, 3)
    ]
    # The classifier knows no `g`, and takes it for a 9.
    return [None if label and label[-1] == "9" and f"{label[:-1]}f" in labels else label for label in labels]
