"""The key marks round a grid: arrows on rows and columns, and strips of rings."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.beside.blobs import Blob, area_of, clusters
from ingest.beside.block_arrows import Pointer, find_block_arrows
from ingest.beside.facing import bounds_faced, line_faced
from ingest.beside.key_labels import read_labels
from ingest.beside.pointers import PALE_KEY, Corner, find_corner_arrows, find_pointers, same_cut
from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.page import Box, Image, Page
from solvers.answers.lines import is_sequence, marked_lines
from solvers.puzzles.marks import Marks

_BROADER_THAN_TYPE = 0.4  # of a cell; blurred words and staples are narrower
_OFF_CENTRE = 0.25  # of a cell
_LARGER_THAN_TYPE = 0.7  # of a cell; an outside clue is smaller


@dataclass
class KeyFrame:
    """The key marks that belong to one grid."""

    lattice: Lattice
    below: list[Box]  # rings for the dotted cells
    left: list[Box]  # rings for the first-column key
    arrows: list[Pointer] = field(default_factory=list)
    corners: list[Corner] = field(default_factory=list)  # where an arrow points along a diagonal

    @property
    def extent(self) -> Box:
        extent = self.lattice.box
        for box in (*self.below, *self.left, *(arrow.box for arrow in self.arrows)):
            extent = extent.joined(box)
        return extent


def find_frames(
    page: Page, lattices: Sequence[Lattice], blobs: list[Blob], prose: Image, marks: Marks, pitch: float, *, wary: bool
) -> list[KeyFrame]:
    """Each grid's key marks, whose ink is taken out of `blobs`. `marks` tells what else may stand beside a grid.

    `wary` is for a picture that is full of other print and not known to have key marks: small shapes do not count.
    """
    arrows = find_block_arrows(page, blobs, pitch)
    frames = [KeyFrame(lattice, *_find_strips(page, lattice, lattices)) for lattice in lattices]
    for arrow in sorted(arrows, key=lambda arrow: arrow.box.x if arrow.down else arrow.box.y):
        pointed_at = [(distance, frame) for frame in frames if (distance := _ahead(arrow, frame)) is not None]
        if pointed_at:
            frame = min(pointed_at, key=lambda pair: pair[0])[1]
            if max(arrow.box.width, arrow.box.height) > 0.4 * frame.lattice.pitch and (arrow.down or not frame.left):
                frame.arrows.append(arrow)
    for frame in frames:
        others = [lattice for lattice in lattices if lattice is not frame.lattice]
        taken = [arrow.box for arrow in arrows]
        for pointer in find_pointers(page, frame.lattice, others, blobs, prose, marks, taken):
            if wary and min(pointer.box.width, pointer.box.height) < _BROADER_THAN_TYPE * frame.lattice.pitch:
                continue
            for strip in (frame.below, frame.left):
                if any(map(pointer.box.grown(frame.lattice.pitch / 4).holds, strip)):
                    strip.clear()  # a ring with a key letter in it belongs to no strip
            if not frame.left:
                frame.arrows.append(pointer)
        if marks.rim is None:
            frame.corners = find_corner_arrows(frame.lattice, blobs)
    rings = [ring for frame in frames for ring in (*frame.below, *frame.left)]
    blobs[:] = [blob for blob in blobs if not any(ring.grown(2).holds(blob.box) for ring in rings)]
    return frames


def _ahead(arrow: Pointer, frame: KeyFrame) -> float | None:
    """How far ahead of the arrow the grid or one of its strips lies."""
    pitch, tip = frame.lattice.pitch, arrow.box
    targets = [bounds_faced(frame.lattice, tip, upright=arrow.down), *frame.below[:1], *frame.left[:1]]
    if arrow.down:
        gaps = [box.top - tip.bottom for box in targets if box.left - pitch / 2 < tip.x < box.right + pitch / 2]
    else:
        gaps = [box.left - tip.right for box in targets if box.top - pitch / 2 < tip.y < box.bottom + pitch / 2]
    return min((gap for gap in gaps if -0.3 < gap / pitch < (3 if arrow.down else 7)), default=None)


def _find_strips(page: Page, lattice: Lattice, lattices: Sequence[Lattice]) -> tuple[list[Box], list[Box]]:
    box, pitch = lattice.box, lattice.pitch
    under = Box(box.left - pitch, box.bottom, box.right + pitch, box.bottom + 2.8 * pitch)
    beside = Box(box.left - 3.6 * pitch, box.top - 0.3 * pitch, box.left, box.bottom + 0.3 * pitch)
    strips = []
    for area, axis in ((under, 1), (beside, 0)):
        rings = [ring for ring in _find_rings(page, area, pitch) if not any(o.box.holds(ring) for o in lattices)]
        lines = clusters(rings, lambda a, b, axis=axis: abs(a[axis] - b[axis]) < 0.25 * pitch)  # type: ignore[misc]
        strip = max(lines, key=len, default=[])
        enough = 2 if axis else max(2, lattice.rows // 2)
        strips.append(sorted(strip, key=lambda ring: ring[1 - axis]) if len(strip) >= enough else [])
    return strips[0], strips[1]


def _find_rings(page: Page, area: Box, pitch: float) -> list[Box]:
    """Rings in a strip touch each other, so it is their holes that are counted."""
    rows, cols = area_of(area)
    crop = page.image[rows, cols]
    if not crop.size:
        return []
    contours, family = cv2.findContours((crop < PALE_KEY).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = []
    for index, contour in enumerate(contours):
        left, top, width, height = cv2.boundingRect(contour)
        sized = 0.55 * pitch < min(width, height) and max(width, height) < min(1.3 * pitch, 1.2 * min(width, height))
        if family[0, index, 3] >= 0 and sized and 0.68 < cv2.contourArea(contour) / (width * height) < 0.84:
            rings.append(Box(left, top, left + width, top + height).shifted(cols.start, rows.start).grown(0.1 * pitch))
    return rings


def record_key(page: Page, frame: KeyFrame, solved: KeyFrame | None, strays: Sequence[Blob], reading: Reading) -> None:
    """Enter the designated lines, and any reason not to trust the key marks: no solver checks them."""
    key = reading.key
    key.strip = bool(frame.left)
    if solved and not frame.arrows and (solved.lattice.rows, solved.lattice.cols) == (reading.rows, reading.cols):
        _record_lines(page, solved, reading)  # an example may be marked on its printed solution alone
    else:
        _record_lines(page, frame, reading)
    if any(_among_arrows(blob, frame) for blob in strays):
        reading.key_fault = "something among the key arrows could not be read as one"
    columns = [col for _, col in key.cells]
    if frame.below and len(set(columns)) < len(columns):
        reading.key_fault = "two key dots stand in one column"
    elif frame.below and len(frame.below) != len(key.cells):
        reading.key_fault = f"{len(key.cells)} key dots were found, but {len(frame.below)} rings under the grid"


def _record_lines(page: Page, frame: KeyFrame, reading: Reading) -> None:
    lattice, key = frame.lattice, reading.key
    arrows = sorted(frame.arrows, key=lambda arrow: (arrow.on_column, arrow.box.x if arrow.on_column else arrow.box.y))
    labels, in_doubt = read_labels(page, arrows)
    only_a_strips_arrow = frame.left and all(arrow.down for arrow in arrows) and not any(labels)
    reading.key_labels, key.diagonals = [] if only_a_strips_arrow else labels, frame.corners
    labelled: dict[str, str | None] = {}
    for arrow, label in zip(arrows, labels, strict=True):
        if (frame.left and arrow.down) or (frame.below and arrow.box.y > lattice.box.bottom):
            continue
        position = line_faced(lattice, arrow.box, upright=arrow.on_column)
        name = f"{'c' if arrow.on_column else 'r'}{round(position)}"
        if abs(position - round(position)) > _OFF_CENTRE:
            reading.key_fault = f"a key arrow is not centred on a {'column' if arrow.on_column else 'row'}"
        elif name not in labelled:
            labelled[name] = label
            (key.columns if arrow.on_column else key.rows).append(round(position))
            key.from_end += [name] if arrow.side in ("right", "bottom") else []
        elif label and labelled[name] and label != labelled[name]:
            reading.key_fault = "one line has two key marks with different labels"
        else:  # marked at both ends, so neither end is the start
            labelled[name] = labelled[name] or label
            key.from_end = [other for other in key.from_end if other != name]
    in_order = sorted(labelled, key=lambda name: labelled[name] or "")
    if is_sequence([labelled[name] for name in in_order]):
        reading.key_labels = [labelled[name] for name in in_order]
        key.order = in_order + key.diagonals if in_order + key.diagonals != marked_lines(key) else []
    elif in_doubt:
        reading.key_fault = "the labels of the key marks could not be read, so their order is not known"


def _among_arrows(blob: Blob, frame: KeyFrame) -> bool:
    box, grid = blob.box, frame.lattice.box
    if frame.lattice.honeycomb and grid.gap(box) < frame.lattice.pitch:  # it may point along a slanted line
        return any(0.8 < blob.silhouette.sum() / arrow.blob.silhouette.sum() < 1.25 for arrow in frame.arrows)
    level = grid.top < box.y < grid.bottom or grid.left < box.x < grid.right
    for arrow in frame.arrows if level else ():
        as_near = abs(grid.gap(box) - grid.gap(arrow.box)) < 0.2 * frame.lattice.pitch
        if (
            as_near
            and same_cut(blob, arrow.blob)
            and max(box.width, box.height) > _LARGER_THAN_TYPE * frame.lattice.pitch
        ):
            return True
    return grid.top < box.y < grid.bottom and any(
        arrow.side == "left"
        and arrow.box.y < grid.bottom
        and abs(box.right - arrow.box.right) < 0.3 * arrow.box.width
        and min(box.width / arrow.box.width, box.height / arrow.box.height) > 0.7
        for arrow in frame.arrows
    )
