"""The block arrows that designate a row, a column or a strip of rings, and the labels on them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.beside.blobs import Blob, area_of, box_of, outlines, same_line, token_of
from ingest.ocr.glyphs import GlyphRequest, read_glyphs
from ingest.page import Box, Image, Page

_LABEL = re.compile(r"[1-9][0-9]?[a-h]?")
_ALPHABET = "0123456789abcdefhABDEFGH"  # with capitals, so that a B is not forced to be an 8
_SURE = 0.995  # a misread label would cost the puzzle its answer strings, and an unread one costs nothing


@dataclass(eq=False)
class BlockArrow:
    blob: Blob
    down: bool  # otherwise it points right
    label_ink: list[Blob] = field(default_factory=list)  # printed at its tail

    @property
    def box(self) -> Box:
        return self.blob.box


def find_block_arrows(page: Page, blobs: list[Blob], pitch: float) -> list[BlockArrow]:
    """The arrows among the blobs, which lose them and their labels."""
    arrows = []
    for blob in list(blobs):
        if min(blob.box.width, blob.box.height) < 0.3 * pitch or blob.solidity < 0.3:
            continue
        found = _arrows_in(page, blob, pitch)
        if found:
            blobs.remove(blob)
            arrows += found
    for arrow in arrows:
        blobs[:] = [blob for blob in blobs if not arrow.box.holds(blob.box)]
        arrow.label_ink = _label_at_tail(arrow, blobs)
        blobs[:] = [blob for blob in blobs if blob not in arrow.label_ink]
    return arrows


def _arrows_in(page: Page, blob: Blob, pitch: float) -> list[BlockArrow]:
    shape = blob.silhouette()
    if (page.image[area_of(blob.box)][shape > 0] < 128).mean() < 0.55:
        return []
    if _points_right(shape):
        return [BlockArrow(blob, down=False)]
    if _points_right(shape.T):
        return [BlockArrow(blob, down=True)]
    if blob.box.height < 1.5 * pitch:
        return []
    # Arrows on neighbouring rows touch at their heads.
    widths = shape.sum(axis=1)
    shape[widths < 0.22 * widths.max()] = 0
    parts = outlines(shape, (int(blob.box.left), int(blob.box.top)))
    pointing = [part for part in parts if _points_right(part.silhouette())]
    return [BlockArrow(part, down=False) for part in pointing] if len(pointing) == len(parts) > 1 else []


def _points_right(shape: Image) -> bool:
    """A thick shaft, then a wider head that narrows evenly to a tip on the same axis."""
    height, length = shape.shape
    if not 0.6 * height < length < 3.5 * height:
        return False
    first, last = shape.argmax(axis=0), height - shape[::-1].argmax(axis=0)
    spans = (last - first) / height
    widest = int(spans.argmax())
    if np.abs((first + last) / 2 - height / 2).mean() > 0.06 * height or not 0.2 * length < widest < 0.85 * length:
        return False
    shaft = spans[max(1, length // 16) : max(2, length // 5)]
    head = spans[widest:]
    taper = np.abs(head - np.linspace(head[0], head[-1], len(head))).mean()
    full = shape.sum() / (last - first).sum()
    return bool(0.2 < np.median(shaft) < 0.88 and np.ptp(shaft) < 0.2 and spans[-1] < 0.3 and taper < 0.12 < full - 0.6)


def _label_at_tail(arrow: BlockArrow, blobs: Sequence[Blob]) -> list[Blob]:
    body = arrow.box
    size = body.width if arrow.down else body.height
    if arrow.down:
        place = Box(body.left - 0.2 * size, body.top - 0.9 * size, body.right + 0.2 * size, body.top)
    else:
        place = Box(body.left - 1.4 * size, body.top, body.left, body.bottom)
    near = [blob for blob in blobs if place.holds(blob.box) and 0.2 * size < blob.box.height < 0.9 * size]
    near.sort(key=lambda blob: blob.box.gap(body))
    if not near or near[0].box.gap(body) > 0.45 * size:
        return []
    label = near[:1]
    for blob in near[1:]:
        if same_line(blob.box, label[0].box) and blob.box.gap(box_of(label)) < 0.5 * blob.box.height:
            label.append(blob)
    return label


def read_labels(page: Page, arrows: Sequence[BlockArrow]) -> list[str | None]:
    """Each arrow's label, such as `3a`; None where there is none, or none that can be read for sure."""
    labels: list[str | None] = [None] * len(arrows)
    pictures = {}
    for index, arrow in enumerate(arrows):
        place = box_of([arrow.blob, *arrow.label_ink])
        text = "".join(char.text for char in page.chars.within(place))
        if text:
            labels[index] = text if text.isalnum() and text.isascii() else None
        elif (picture := _label_picture(page, arrow)) is not None:
            pictures[index] = picture
    for index, seen in zip(pictures, _recognise(list(pictures.values())), strict=True):
        labels[index] = seen
    return labels


def _label_picture(page: Page, arrow: BlockArrow) -> Image | None:
    if arrow.label_ink:
        return token_of(page, arrow.label_ink).image
    within = cv2.erode(arrow.blob.silhouette(), np.ones((3, 3), np.uint8), borderValue=(0,))
    light = page.image[area_of(arrow.box)] * within
    left, top, width, height = cv2.boundingRect((light > 150).astype(np.uint8))
    if height < 0.2 * arrow.box.height:
        return None
    return np.pad(255 - light[top : top + height, left : left + width], 2, constant_values=255)


def _recognise(pictures: list[Image]) -> list[str | None]:
    best = [readings[0] for readings in read_glyphs([GlyphRequest(picture, _ALPHABET) for picture in pictures])]
    labels = [text if chance >= _SURE and _LABEL.fullmatch(text) else None for text, chance in best]
    # The classifier knows no `g`, and takes it for a 9.
    return [None if label and label[-1] == "9" and f"{label[:-1]}f" in labels else label for label in labels]
