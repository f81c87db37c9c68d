"""The loose ink on a page: whatever is neither a grid nor prose."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import TypeVar

import cv2
import numpy as np

from ingest.lattice.geometry import Lattice
from ingest.ocr.tokens import Token, cut_token
from ingest.page import Box, Image, Page

INK = 170  # a grey fleet is darker than this, and the grey rings of a key are lighter
PALE_INK = 228  # a bank of pale grey pieces is darker than this
T = TypeVar("T")


@dataclass(eq=False)
class Blob:
    box: Box
    outline: Image

    @property
    def solidity(self) -> float:
        """How much of its box the outline encloses."""
        enclosed = cv2.contourArea(self.outline) + cv2.arcLength(self.outline, True) / 2
        return enclosed / (self.box.width * self.box.height)

    @cached_property
    def silhouette(self) -> Image:
        mask = np.zeros((int(self.box.height), int(self.box.width)), np.uint8)
        cv2.drawContours(mask, [self.outline], -1, (1,), -1, offset=(-int(self.box.left), -int(self.box.top)))
        return mask

    def is_solid(self, page: Page) -> bool:
        """Filled in, though it may bear a label in white."""
        return self.share_darker(page, 128) > 0.55

    def share_darker(self, page: Page, level: int) -> float:
        """Of all that its outline encloses."""
        body = self.silhouette.view(bool)
        return np.count_nonzero(body & (page.image[area_of(self.box)] < level)) / np.count_nonzero(body)


def area_of(box: Box) -> tuple[slice, slice]:
    """The pixels of a box, as an index."""
    rows = slice(max(0, round(box.top)), max(0, round(box.bottom)))
    return rows, slice(max(0, round(box.left)), max(0, round(box.right)))


def box_of(blobs: Iterable[Blob]) -> Box:
    return reduce(Box.joined, (blob.box for blob in blobs))


def outlines(mask: Image, offset: tuple[int, int] = (0, 0)) -> list[Blob]:
    contours, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=offset)
    blobs = []
    for contour, parent in zip(contours, family[0, :, 3].tolist() if contours else [], strict=True):
        if parent < 0:
            left, top, width, height = cv2.boundingRect(contour)
            blobs.append(Blob(Box(left, top, left + width, top + height), contour))
    return blobs


def find_blobs(page: Page, area: Box, lattices: Sequence[Lattice], prose: Image, level: int = INK) -> list[Blob]:
    rows, cols = area_of(area)
    ink = (page.image[rows, cols] < level).view(np.uint8)
    if not ink.size:
        return []
    pitch = min(lattice.pitch for lattice in lattices)
    for lattice in lattices:
        if lattice.kind != "square":
            corners = [np.rint(cell).astype(np.int32) for cell in lattice.polygons(grown=0.16).values()]
            for cell in corners:
                cv2.fillConvexPoly(ink, cell - (cols.start, rows.start), (0,))
            continue
        ink[area_of(lattice.box.grown((0.1 - lattice.gap / 2) * lattice.pitch).shifted(-cols.start, -rows.start))] = 0
        _wipe_lanes(ink, lattice, cols.start, rows.start)
    wipe(ink, prose, cols.start, rows.start)
    return [
        blob
        for blob in outlines(ink, (cols.start, rows.start))
        if 0.05 * pitch < max(blob.box.width, blob.box.height) < 12 * pitch
    ]


def wipe(ink: Image, boxes: Image, left: int, top: int) -> None:
    """Clears these boxes, each a row, from a mask that was cut from the page at this place."""
    edges = np.maximum(np.rint(boxes + np.array([-1 - left, -1 - top, 1 - left, 1 - top])), 0).astype(int)
    shown = (edges[:, 2:] > 0).all(axis=1) & (edges[:, :2] < ink.shape[::-1]).all(axis=1)
    for x, y, right, bottom in edges[shown].tolist():
        ink[y:bottom, x:right] = 0


def _wipe_lanes(ink: Image, lattice: Lattice, left: int, top: int) -> None:
    """Remove grid lines that run on outside the frame between the stacks of clues, and those that box the clues."""
    pitch, box = lattice.pitch, lattice.box.shifted(-left, -top)
    xs, ys = [round(x - left) for x in lattice.xs], [round(y - top) for y in lattice.ys]
    half, aside = max(1, round(0.05 * pitch)), max(3, round(0.14 * pitch))
    for view, lines, start in (
        (ink, xs, box.top),
        (ink.T, ys, box.left),
        (ink[::-1], xs, len(ink) - 1 - box.bottom),
        (ink.T[::-1], ys, ink.shape[1] - 1 - box.right),
    ):
        end = round(start - 0.1 * pitch)
        if not 0.7 * pitch < end <= len(view):
            continue
        runs = []
        for line in lines:
            lane = view[:end, max(0, line - half) : max(0, line + half + 1)]
            if not lane[max(0, end - int(0.7 * pitch)) : end - 1].any(axis=1).all():
                continue
            length = int(np.append(lane[::-1][1:].any(axis=1), False).argmin()) + 1
            beside = view[end - length : end, max(0, line - aside) : max(0, line + aside + 1) : 2 * aside]
            if length > 0.7 * pitch and beside.size and beside.mean() < 0.5:
                runs.append((lane, length))
        if 2 * len(runs) > len(lines):
            boxes = view[max(0, end - max(length for _, length in runs)) : end, max(0, lines[0]) : lines[-1]]
            boxes[np.convolve(boxes.mean(axis=1) > 0.9, np.ones(3), "same") > 0] = 0
        for lane, length in runs:
            lane[end - length :] = 0


def token_of(page: Page, blobs: Sequence[Blob]) -> Token:
    box = box_of(blobs)
    rows, cols = area_of(box.grown(0.2 * box.height + 2))
    ink = 1 - page.image[rows, cols].astype(np.float32) / 255
    mask = np.zeros(ink.shape, np.uint8)
    for blob in blobs:
        cv2.drawContours(mask, [blob.outline], -1, (1,), -1, offset=(-cols.start, -rows.start))
    return cut_token(ink, mask, box, page.chars)


def clusters(items: Sequence[T], together: Callable[[T, T], bool]) -> list[list[T]]:
    """The items in groups, each linked by a chain of pairs that belong together."""
    groups: list[list[T]] = []
    for item in items:
        linked = [group for group in groups if any(together(other, item) for other in reversed(group))]
        groups = [group for group in groups if all(group is not other for other in linked)]
        groups.append([*(member for group in linked for member in group), item])
    return groups


def same_line(first: Box, second: Box) -> bool:
    return min(first.bottom, second.bottom) - max(first.top, second.top) > 0.5 * min(first.height, second.height)


def words_of(blobs: Sequence[Blob]) -> list[list[Blob]]:
    """Characters grouped into words. A narrow 1 stands far from its neighbours' ink, but not from their centres."""

    widest_gap = 0.3 * max((blob.box.height for blob in blobs), default=0)

    def one_word(first: Blob, second: Blob) -> bool:
        a, b = first.box, second.box
        if b.top - a.bottom > widest_gap or a.top - b.bottom > widest_gap:  # most pairs, so it is tested cheaply
            return False
        height = max(a.height, b.height)
        if abs(a.x - b.x) > 6 * height:
            return False
        if not same_line(a, b):
            return a.gap(b) < 0.3 * height and min(a.height, b.height) < 0.3 * height and abs(a.x - b.x) < a.width
        return a.gap(b) < 0.36 * height or abs(a.x - b.x) < height

    return clusters(sorted(blobs, key=lambda blob: blob.box.left), one_word)


def within(outer: Sequence[Blob], blobs: Sequence[Blob]) -> list[Blob]:
    """The outer blobs, and those that they enclose, such as the letter on a piece."""
    return [
        blob
        for blob in blobs
        if any(
            one is blob
            or (one.box.holds(blob.box) and cv2.pointPolygonTest(one.outline, (blob.box.x, blob.box.y), False) > 0)
            for one in outer
        )
    ]
