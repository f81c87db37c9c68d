"""A screen's board of tiles, flat or raised, redrawn as a ruled grid."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.lattice.strokes import kernel, reduced, reduction
from ingest.page import Caution, Image, Page

_REDRAWN = "the tiles were read as the cells of a ruled grid"
_EDGE = 8  # grey levels between a tile's face and what surrounds it
_SMALLEST_FACE = 14  # pixels
_JITTER = 2  # pixels by which equal faces differ in size and place, after scaling or JPEG
_FEWEST = 4  # tiles each way; a keypad has three
_WIDEST_STEP = 1.4  # times the shortest, as between the boxes of a Sudoku
_NARROWEST_GAP, _NARROWEST_DARK_GAP = 0.07, 0.15  # pitches; anything narrower is a ruled line
_NARROWEST_PAPER = 7  # pixels between two outlined boxes, if they are to be found as boxes
_INK, _PAPER = 110, 200
_RIPPLE = 0.3  # of a line's depth, at most
_FACES_SEEN = 0.6  # of the tiles; the others may have the ground's own tone
_SIGN = 40  # grey levels by which a sign in a gap is darker than the gaps usually are


def without_tiles(page: Page) -> Page:
    found = _faces(page.image) or _faces(cv2.medianBlur(page.image, 5))  # without JPEG's ripples
    if found is None:
        return page
    side, lefts, tops = found
    pitch = round(median(np.concatenate([np.diff(lefts), np.diff(tops)])))
    across, down = (
        _evening(at, side, pitch, size) for at, size in zip((lefts, tops), page.image.shape[::-1], strict=True)
    )
    image = page.image[np.ix_(down, across)]
    left, top = (int(starts[0]) + pitch - (pitch - side) // 2 for starts in (lefts, tops))
    board = image[top : top + pitch * len(tops), left : left + pitch * len(lefts)]
    cells = board.reshape(len(tops), pitch, len(lefts), pitch).swapaxes(1, 2)
    if not _are_tiles(cells, side):
        return page
    plain, signed = _plain(cells, side)
    board[:] = plain.swapaxes(1, 2).reshape(board.shape)
    _rule(image, (left, top), (np.diff(lefts), np.diff(tops)), pitch, side if signed else None)
    colour = page.colour
    colour = None if colour is None else colour[np.ix_(down, across)]
    return replace(page, pixels=image, colours=colour, cautions=[*page.cautions, Caution(_REDRAWN)])


def _faces(image: Image) -> tuple[int, Image, Image] | None:
    """The side of the commonest even squares, and where their columns and rows start."""
    factor = reduction(image, 1600)
    even = cv2.morphologyEx(reduced(image, factor), cv2.MORPH_GRADIENT, kernel(3, 3)) < _EDGE
    stats = cv2.connectedComponentsWithStats(even.view(np.uint8), connectivity=4)[2][1:]
    width, height, area = stats[:, 2:].T
    stats = stats[
        (width >= _SMALLEST_FACE) & (np.abs(width - height) <= 1 + 0.05 * width) & (area > 0.45 * width * height)
    ]
    if len(stats) < _FEWEST**2:
        return None
    side = int(median(stats[:, 2]))
    stats = stats[np.abs(stats[:, 2] - side) <= _JITTER]
    lefts, tops = (_starts(stats[:, axis], side) for axis in (0, 1))
    in_col, in_row = (np.abs(stats[:, axis, None] - starts) <= _JITTER for axis, starts in enumerate((lefts, tops)))
    placed = in_col.any(axis=1) & in_row.any(axis=1)
    if min(len(lefts), len(tops)) < _FEWEST or placed.sum() < _FACES_SEEN * len(lefts) * len(tops):
        return None
    if abs(median(np.diff(lefts)) / median(np.diff(tops)) - 1) > 0.05:
        return None
    # The gradient takes a pixel from each side of a face.
    return (side + 2) * factor, (lefts - 1) * factor, (tops - 1) * factor


def _starts(places: Image, side: int) -> Image:
    """The longest run of places that several faces share and that lie about one step apart."""
    ordered = np.sort(places)
    shared = [
        group
        for group in np.split(ordered, np.flatnonzero(np.diff(ordered) > _JITTER) + 1)
        if len(group) >= _FEWEST - 1
    ]
    starts = np.array([median(group) for group in shared], int)
    steps = np.diff(starts)
    if not steps.size:
        return starts
    apart = (steps < side + 2) | (steps > min(2 * side, _WIDEST_STEP * median(steps)))
    return max(np.split(starts, np.flatnonzero(apart) + 1), key=len)


def _evening(starts: Image, side: int, pitch: int, size: int) -> Image:
    """For each new row or column the old one, so that all gaps are equal and there is a cell's room at each end."""
    even = starts[0] + pitch * np.arange(1, len(starts) + 1)
    end = even[-1] + size - starts[-1] + pitch
    old, new = (np.column_stack([at, at + side - 1]).ravel() for at in (starts, even))
    sources = np.interp(np.arange(end), [0, *new, end], [-pitch, *old, size + pitch])
    return np.asarray(np.clip(np.rint(sources), 0, size - 1), int)


def _are_tiles(cells: Image, side: int) -> bool:
    """Ruled cells and outlined boxes have even faces too, and are read as they are."""
    pitch = cells.shape[2]
    profile = np.median(cells[:, :, pitch // 2], axis=(0, 1))
    start = (pitch - side) // 2
    face, gap = profile[start + 2], np.concatenate([profile[start + side :], profile[:start]])
    if not gap.size:
        return False
    # A picture that was scaled has ripples beside its lines, and they are no part of the gap.
    change = np.abs(gap - face)
    strong = np.flatnonzero(change >= _RIPPLE * change.max())
    gap = gap[strong[0] : strong[-1] + 1]
    if gap.max() > face + _EDGE:
        return True
    if gap.min() < _INK:
        if len(gap) > 2 and 0 < np.count_nonzero(gap[1:-1] > _PAPER) < _NARROWEST_PAPER:
            return True
        return bool(gap.max() < _INK and len(gap) > _NARROWEST_DARK_GAP * pitch)
    return len(gap) > max(3, _NARROWEST_GAP * pitch)


def _plain(cells: Image, side: int) -> tuple[Image, bool]:
    """Each cell with its face's tone all over and the usual face white, and whether signs stand in the gaps."""
    pitch = cells.shape[2]
    start = (pitch - side) // 2
    face, middle = np.s_[start + 1 : start + side - 1], np.s_[start + side // 5 : start + side - side // 5]
    tones = np.median(cells[:, :, face, face][:, :, ::2, ::2], axis=(2, 3), keepdims=True)
    usual, tile = median(tones), np.median(cells, axis=(0, 1)).astype(np.uint8)
    kept = np.zeros((pitch, pitch), bool)
    kept[face, face] = cv2.erode((np.abs(tile - usual) < _EDGE).view(np.uint8), kernel(3, 3))[face, face]
    kept[middle, middle] = True
    darkest = np.minimum(cv2.erode(np.percentile(cells, 25, axis=(0, 1)).astype(np.uint8), kernel(3, 3)), tones)
    signs = ~kept & (cells < darkest - _SIGN)
    plain = np.where(kept | signs, cells, tones) * (255 / max(usual, _INK))
    return np.minimum(plain, 255).astype(np.uint8), bool(signs.sum() > pitch)


def _rule(image: Image, corner: tuple[int, int], steps: tuple[Image, Image], pitch: int, box: int | None) -> None:
    """Lines between the cells, bold where the gap was wider. Boxes of the given side leave the gaps free for signs."""
    xs, ys = (start + pitch * np.arange(len(gaps) + 2) for start, gaps in zip(corner, steps, strict=True))
    if box:
        for x in xs[:-1] + (pitch - box) // 2:
            for y in ys[:-1] + (pitch - box) // 2:
                cv2.rectangle(image, (int(x), int(y), box, box), (0,), 2)
        return
    thin = max(1, pitch // 40)
    for view, lines, stops, gaps in ((image.T, xs, ys, steps[0]), (image, ys, xs, steps[1])):
        wide = gaps > percentile(gaps, 30) + max(1, 0.03 * pitch)
        for line, bold in zip(lines, [True, *(wide & wide[::-1]), True], strict=True):  # boxes lie evenly
            width = 3 * thin if bold else thin
            view[line - width // 2 : line - width // 2 + width, stops[0] : stops[-1] + 1] = 0
