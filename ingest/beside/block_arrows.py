"""The block arrows that designate a row, a column or a strip of rings, however far from it they stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ingest.averages import median
from ingest.beside.blobs import Blob, box_of, outlines, same_line
from ingest.page import Box, Image, Page
from solvers.puzzles.coordinates import Side

_MIRRORED = 0.9  # of an arrow's area lies on its mirror image; less of a blurred 4's


@dataclass(eq=False)
class Pointer:
    """A key mark beside a grid: an arrow of any shape, or a letter."""

    blob: Blob
    side: Side  # of the grid that it points at
    label_ink: list[Blob] = field(default_factory=list)  # printed at its tail, or in its ring

    @property
    def down(self) -> bool:
        return self.side == "top"

    @property
    def on_column(self) -> bool:
        return self.side in ("top", "bottom")

    @property
    def box(self) -> Box:
        return self.blob.box


def find_block_arrows(page: Page, blobs: list[Blob], pitch: float) -> list[Pointer]:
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
        arrow.label_ink = label_at_tail(arrow, blobs, arrow.box.width if arrow.down else arrow.box.height)
        blobs[:] = [blob for blob in blobs if blob not in arrow.label_ink]
    return arrows


def _arrows_in(page: Page, blob: Blob, pitch: float) -> list[Pointer]:
    if not blob.is_solid(page):
        return []
    shape = blob.silhouette
    if _points_right(shape):
        return [Pointer(blob, "left")]
    if _points_right(shape.T):
        return [Pointer(blob, "top")]
    if blob.box.height < 1.5 * pitch:
        return []
    # Arrows on neighbouring rows touch at their heads.
    widths = shape.sum(axis=1)
    shape = shape * (widths >= 0.22 * widths.max())[:, None]
    parts = outlines(shape, (int(blob.box.left), int(blob.box.top)))
    pointing = [part for part in parts if _points_right(part.silhouette)]
    return [Pointer(part, "left") for part in pointing] if len(pointing) == len(parts) > 1 else []


def _points_right(shape: Image) -> bool:
    """A thick shaft, then a wider head that narrows evenly to a tip on the same axis."""
    height, length = shape.shape
    if not 0.6 * height < length < 3.5 * height or np.count_nonzero(shape[:, -1]) >= 0.3 * height:
        return False
    first, last = shape.argmax(axis=0), height - shape[::-1].argmax(axis=0)
    spans = (last - first) / height
    widest = int(spans.argmax())
    if np.abs((first + last) / 2 - height / 2).mean() > 0.06 * height or not 0.2 * length < widest < 0.85 * length:
        return False
    if (shape & shape[::-1]).sum() < _MIRRORED * shape.sum():
        return False
    shaft = spans[max(1, length // 16) : max(2, length // 5)]
    head = spans[widest:]
    taper = np.abs(head - np.linspace(head[0], head[-1], len(head))).mean()
    full = shape.sum() / (last - first).sum()
    return bool(0.2 < median(shaft) < 0.88 and np.ptp(shaft) < 0.2 and spans[-1] < 0.3 and taper < 0.12 < full - 0.6)


def label_at_tail(arrow: Pointer, blobs: Sequence[Blob], size: float) -> list[Blob]:
    """The characters behind an arrow whose head is `size` across, or would be if it were a block arrow."""
    body = arrow.box
    place = {
        "top": Box(body.x - 0.7 * size, body.top - 0.9 * size, body.x + 0.7 * size, body.top),
        "bottom": Box(body.x - 0.7 * size, body.bottom, body.x + 0.7 * size, body.bottom + 0.9 * size),
        "left": Box(body.left - 1.4 * size, body.y - size / 2, body.left, body.y + size / 2),
        "right": Box(body.right, body.y - size / 2, body.right + 1.4 * size, body.y + size / 2),
    }[arrow.side]
    near = [blob for blob in blobs if place.holds(blob.box) and 0.2 * size < blob.box.height < 0.9 * size]
    near.sort(key=lambda blob: blob.box.gap(body))
    if not near or near[0].box.gap(body) > 0.45 * size:
        return []
    label = near[:1]
    for blob in near[1:]:
        if same_line(blob.box, label[0].box) and blob.box.gap(box_of(label)) < 0.5 * blob.box.height:
            label.append(blob)
    return label
