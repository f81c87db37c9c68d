"""Key marks of any ordinary shape that stand close to a grid: arrows, arrowheads, triangles and ringed letters."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

import cv2
import numpy as np

from ingest.averages import median
from ingest.beside.blobs import INK, Blob, area_of, box_of, outlines, token_of, wipe
from ingest.beside.block_arrows import Pointer, label_at_tail
from ingest.beside.facing import bounds_faced, line_faced
from ingest.beside.key_labels import read_labels
from ingest.lattice.geometry import Lattice
from ingest.ocr.tokens import read_tokens
from ingest.page import Box, Image, Page
from solvers.answers.lines import is_sequence
from solvers.puzzles.coordinates import SIDES, Side
from solvers.puzzles.marks import DIGITS, LETTERS, Marks

Corner = Literal["nw", "ne", "sw", "se"]

PALE_KEY = 222  # a grey arrow or ring is darker than this
_NEAR = 1.5  # cells from the frame, or from the outermost clue, to a mark's tip
_DEEPEST_CLUES = 5
_OFF_LANE = 0.4  # of a cell; a mark that is this far off centre is still found, and then reported
_TURNS: dict[Side, int] = {"left": 0, "top": 1, "right": 2, "bottom": 3}  # anticlockwise, to point right
_CORNERS: dict[Corner, tuple[int, int]] = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}
_SURE = 0.9
_SOLID = 0.9  # of its hull; no A has so much ink
_SAME_CUT = 0.1  # blur changes a mark's size by less


def find_pointers(
    page: Page,
    lattice: Lattice,
    others: Sequence[Lattice],
    blobs: list[Blob],
    prose: Image,
    marks: Marks,
    taken: Sequence[Box],
) -> list[Pointer]:
    """The marks that point at a row or column. The blobs lose them and their labels."""
    pitch = lattice.pitch
    reach = _NEAR + (min(marks.outside.most, _DEEPEST_CLUES) if marks.outside else 0)
    grids = [other.box.grown(other.pitch / 20) for other in others]

    def stands_free(box: Box) -> bool:
        near = lattice.box.gap(box) < (reach + 1) * pitch
        return near and not any(grid.holds(box) for grid in grids) and all(other.gap(box) > 0 for other in taken)

    shapes = list(_shapes(page, lattice, reach + 2, blobs, prose, stands_free))
    placed = [
        Pointer(shape, side)
        for side in SIDES
        for shape in shapes
        if (gap := _gap(lattice, shape.box, side)) is not None
        and (gap < reach or (lattice.honeycomb and lattice.box.gap(shape.box) < reach * pitch))
    ]
    arrows = [mark for mark in placed if points_right(np.rot90(mark.blob.silhouette, _TURNS[mark.side]))]
    arrows = [arrow for arrow in arrows if not any(_is_label_of(arrow, other) for other in placed)]
    plain = [arrow for arrow in arrows if not _is_character(page, arrow, marks)]
    arrows = [arrow for arrow in arrows if any(same_cut(arrow.blob, other.blob) for other in plain)]
    for arrow in arrows:
        inner = [blob for blob in blobs if arrow.box.holds(blob.box) and blob.box.height < 0.7 * arrow.box.height]
        rest = [blob for blob in blobs if arrow.box.gap(blob.box) > 0]
        is_hollow = page.image[area_of(arrow.box)][arrow.blob.silhouette > 0].mean() > INK - 40
        arrow.label_ink = (inner if is_hollow else []) or label_at_tail(arrow, rest, 1.2 * pitch)
    arrows += [mark for mark in placed if mark not in arrows and _is_ring_with_arrow(page, mark, blobs)]
    if marks.rim is not None:  # plain arrows may be clues there
        arrows = [arrow for arrow in arrows if _label(page, arrow).isalpha()]
    found = arrows or _ringed_letters(
        page, [mark for mark in placed if _is_nearest(mark, lattice, others)], blobs, marks
    )
    ink = [box for mark in found for box in (mark.box, *(blob.box for blob in mark.label_ink))]
    blobs[:] = [blob for blob in blobs if not any(box.grown(2).holds(blob.box) for box in ink)]
    return found


def _is_label_of(mark: Pointer, other: Pointer) -> bool:
    smaller = mark.box.width < 0.7 * other.box.width and mark.box.height < 0.7 * other.box.height
    return smaller and other.box.holds(mark.box)


def same_cut(one: Blob, other: Blob) -> bool:
    """Whether they could be one shape, turned."""
    sizes = [(*sorted((b.box.width, b.box.height)), float(b.silhouette.sum()) ** 0.5) for b in (one, other)]
    return all(abs(a - b) <= _SAME_CUT * max(a, b) for a, b in zip(*sizes, strict=True))


def _shapes(
    page: Page, lattice: Lattice, reach: float, blobs: Sequence[Blob], prose: Image, wanted: Callable[[Box], bool]
) -> Iterator[Blob]:
    """What has a key mark's size near the grid: loose ink, and shapes too pale to count as ink."""
    pitch = lattice.pitch

    def sized(shape: Blob) -> bool:
        narrow, long = sorted((shape.box.width, shape.box.height))
        return narrow > max(0.14 * pitch, 4) and 0.28 * pitch < long < 2.6 * pitch

    dark = list(filter(sized, blobs))
    yield from (blob for blob in dark if wanted(blob.box))
    rows, cols = area_of(lattice.box.grown(reach * pitch))
    pale = (page.image[rows, cols] < PALE_KEY).view(np.uint8)
    pale[area_of(lattice.box.grown(0.1 * pitch).shifted(-cols.start, -rows.start))] = 0
    wipe(pale, prose, cols.start, rows.start)
    for shape in filter(sized, outlines(pale, (cols.start, rows.start))):
        around, rim = shape.box.grown(1), shape.outline[:, 0]
        if not wanted(shape.box) or 2 * np.count_nonzero(page.image[rim[:, 1], rim[:, 0]] > INK) <= len(rim):
            continue
        if any(blob.box.width >= 0.7 * shape.box.width for blob in dark if around.holds(blob.box)):
            continue
        if shape.share_darker(page, INK) < 0.25:
            yield shape


def _gap(lattice: Lattice, box: Box, side: Side) -> float | None:
    """Cells between the frame and a box that faces one of its lines from that side."""
    upright = side in ("top", "bottom")
    grid, pitch = bounds_faced(lattice, box, upright=upright), lattice.pitch
    across = box.width if upright else box.height
    gap = {
        "top": grid.top - box.bottom,
        "bottom": box.top - grid.bottom,
        "left": grid.left - box.right,
        "right": box.left - grid.right,
    }[side]
    if gap <= -0.1 * pitch or across >= 1.4 * pitch:
        return None
    off_lane = abs((line_faced(lattice, box, upright=upright) + 0.5) % 1 - 0.5)
    return gap / pitch if off_lane < _OFF_LANE else None


def _is_nearest(mark: Pointer, lattice: Lattice, others: Sequence[Lattice]) -> bool:
    return all(lattice.box.gap(mark.box) <= other.box.gap(mark.box) for other in others)


def points_right(shape: Image) -> bool:
    """Mirrored about its axis, with a head that narrows evenly to a tip, and behind it at most an even shaft."""
    height, length = shape.shape
    if not 0.45 * height < length < 8 * height or not shape.any(axis=0).all():
        return False
    if np.count_nonzero(shape[:, -1]) >= 0.22 * height + 2:  # blunt, as most shapes are
        return False
    first, last = shape.argmax(axis=0), height - shape[::-1].argmax(axis=0)
    spans = (last - first) / height
    widest = int(np.flatnonzero(spans >= spans.max() - 0.02)[-1])
    head, shaft = spans[widest:], spans[1 : max(1, int(spans.argmax()) - height // 4)]
    if len(head) < 0.3 * height or np.abs((first + last) / 2 - height / 2).mean() > 0.04 * height + 0.3:
        return False
    taper = np.abs(head - np.linspace(head[0], head[-1], len(head))).mean()
    even = len(shaft) < 3 or np.abs(shaft - median(shaft)).mean() < 0.08
    mirrored = (shape & shape[::-1]).sum() / shape.sum()
    return bool(spans[-1] < 0.22 + 2 / height and taper < 0.09 and even and mirrored > 0.55)


def _is_ring_with_arrow(page: Page, mark: Pointer, blobs: Sequence[Blob]) -> bool:
    """A labelled ring, disc or box with a small arrow or point on its front. Notes the label's ink."""
    shape = np.rot90(mark.blob.silhouette, _TURNS[mark.side])
    height, length = shape.shape
    if not 1.2 * height < length < 3.2 * height:
        return False
    body, spur = shape[:, :height], shape[:, height:]
    if body.mean() < 0.7 or spur.mean() > 0.45 or (shape & shape[::-1]).sum() < 0.85 * shape.sum():
        return False
    mark.label_ink = [blob for blob in blobs if blob is not mark.blob and mark.box.holds(blob.box)]
    is_disc = mark.blob.is_solid(page)
    if is_disc:
        mark.label_ink = []
        text, chance = read_tokens([token_of(page, [mark.blob])], DIGITS, 1)[0][0]
        if text in ("6", "9") and chance > _SURE:  # a bold one with a straight tail is a disc with a point
            return False
    return bool(mark.label_ink or is_disc) and spur[:, -1].mean() < 0.25


def _is_character(page: Page, arrow: Pointer, marks: Marks) -> bool:
    """An A below a grid points at it, and so does a V above."""
    box, shape = arrow.box, arrow.blob.silhouette
    printed = [char.text for char in page.chars.within(box.grown(2)) if char.box.width > 0.7 * box.width]
    if any(text in "AVvYDd4" for text in printed):
        return True
    if arrow.side == "top":  # a V is notched much deeper than an arrowhead
        return bool(shape[:, shape.shape[1] // 2].argmax() > 0.55 * box.height)
    hull = cv2.contourArea(cv2.convexHull(arrow.blob.outline))
    tones = page.image[area_of(box)]
    inked = (tones < (int(tones.min()) + 255) / 2).sum()  # by half tone, since blur all but fills a bold A
    if arrow.side != "bottom" or inked > _SOLID * hull or box.height > 1.4 * box.width:
        return False
    if not printed and page.chars.within(box):
        return False  # the text layer has its label
    text, chance = read_tokens([token_of(page, [arrow.blob])], LETTERS, 1)[0][0]
    return text == "A" and chance > (0.5 if marks.outside else _SURE)


def _label(page: Page, mark: Pointer) -> str:
    if not mark.label_ink:
        return "".join(char.text for char in page.chars.within(mark.box))
    text, chance = read_tokens([token_of(page, mark.label_ink)], LETTERS + DIGITS, 2)[0][0]
    return text if chance > 0.5 else ""


def _ringed_letters(page: Page, placed: list[Pointer], blobs: Sequence[Blob], marks: Marks) -> list[Pointer]:
    """Rings, discs or boxes with A, B, C in them. Numbers count too where the genre has no clues outside."""
    ringed = []
    for mark in placed:
        box = mark.box
        area, hull = (cv2.contourArea(line) for line in (mark.blob.outline, cv2.convexHull(mark.blob.outline)))
        if 0.85 < box.width / box.height < 1.18 and area > 0.95 * hull and mark.blob.solidity > 0.72:
            is_disc = mark.blob.is_solid(page)
            inner = [blob for blob in blobs if blob is not mark.blob and box.grown(-0.08 * box.width).holds(blob.box)]
            mark.label_ink = [] if is_disc else inner
            if is_disc or (inner and box_of(inner).height > 0.25 * box.height):
                ringed.append(mark)
    if not ringed:
        return []
    labels = read_labels(page, ringed)[0] if ringed[1:] or not ringed[0].label_ink else [_label(page, ringed[0])]
    names = sorted({(label or "?").upper() for label in labels})
    first = ("A",) if marks.outside or marks.rim else ("A", "1")
    return ringed if is_sequence(names) and names[0] in first and len(ringed) <= 2 * len(names) else []


def find_corner_arrows(lattice: Lattice, blobs: list[Blob]) -> list[Corner]:
    """The corners at which an arrow points along a diagonal. The blobs lose those arrows."""
    grid, pitch = lattice.box, lattice.pitch
    found = []
    for corner, (across, down) in _CORNERS.items() if lattice.rows == lattice.cols else ():
        x, y = grid.x + across * grid.width / 2, grid.y + down * grid.height / 2
        for blob in list(blobs):
            out_x, out_y = (blob.box.x - x) * across / pitch, (blob.box.y - y) * down / pitch
            placed = 0.1 < out_x < _NEAR and abs(out_x - out_y) < 0.2 and 0.28 < blob.box.width / pitch < 2
            if placed and points_right(_turned(blob.silhouette, np.degrees(np.arctan2(-down, -across)))):
                found.append(corner)
                blobs.remove(blob)
    return found


def _turned(shape: Image, degrees: float) -> Image:
    wide = np.pad(shape, max(shape.shape) // 2)
    height, width = wide.shape
    turned = cv2.warpAffine(wide, cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1), (width, height))
    left, top, width, height = cv2.boundingRect(turned)
    return turned[top : top + height, left : left + width]
