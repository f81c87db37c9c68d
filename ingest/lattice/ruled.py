"""Grids drawn with lines: of all the ways to rule a network of strokes, the one that it bears out best."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from ingest.lattice.combs import find_combs, find_lines, likely_pitches, slack
from ingest.lattice.model import Lattice
from ingest.lattice.strokes import Network, Strokes
from ingest.page import Image

DRAWN = 0.7  # the share of a cell's side that a stroke must cover
DARK = 110
# A loop through every cell draws half the sides of the lattice of half the pitch, so a gap must outweigh a side.
GAP_COST = 1.7
MOST_OBLONG = 1.3


@dataclass(frozen=True)
class Ruling:
    lattice: Lattice
    cells: Image  # True for the cells that the strokes enclose
    score: float
    drawn: float  # the share of the visible inner sides that are drawn
    dark: float  # the share of the cells that are filled


def best_ruling(strokes: Strokes, network: Network) -> Ruling | None:
    rows = {y + network.box.top: length for y, length in find_lines(network.across).items()}
    cols = {x + network.box.left: length for x, length in find_lines(cv2.transpose(network.down)).items()}
    if min(len(rows), len(cols)) < 2 or len(rows) + len(cols) < 6:
        return None
    pitches = likely_pitches(rows, cols)
    across = {comb.teeth: comb for pitch in pitches for comb in find_combs(cols, pitch)}
    down = {comb.teeth: comb for pitch in pitches for comb in find_combs(rows, pitch)}
    pairs = [
        (x.weight + y.weight, Lattice(x.teeth, y.teeth))
        for x, y in product(across.values(), down.values())
        if 1 / MOST_OBLONG < x.pitch / y.pitch < MOST_OBLONG
    ]
    best = None
    for weight, lattice in sorted(pairs, key=lambda pair: -pair[0])[:12]:
        if best and best.score > weight:
            break
        ruling = judge(strokes, lattice)
        if ruling and (best is None or ruling.score > best.score):
            best = ruling
    return best


def judge(strokes: Strokes, lattice: Lattice) -> Ruling | None:
    """The largest figure that the strokes enclose on this lattice, and how well they draw it."""
    flat, upright = drawn_sides(strokes, lattice)
    dark = _dark_cells(strokes.grey, lattice)
    cells = _largest_piece(_enclosed(flat, upright))
    if not cells.any():
        return None
    score = seen = visible = 0.0
    for sides, inside, filled in ((flat, cells, dark), (upright.T, cells.T, dark.T)):
        inner = inside[:-1] & inside[1:]
        drawn = (sides[1:-1] & inner).sum()
        missing = inner & ~sides[1:-1]
        hidden = (missing & filled[:-1] & filled[1:]).sum()
        gaps = missing.sum() - hidden
        outline = 2 * (inside.sum() - inner.sum())
        score += outline + drawn - GAP_COST * gaps - 0.05 * hidden
        seen += drawn
        visible += drawn + gaps
    left, top, width, height = cv2.boundingRect(cells.view(np.uint8))
    return Ruling(
        Lattice(lattice.xs[left : left + width + 1], lattice.ys[top : top + height + 1]),
        cells[top : top + height, left : left + width],
        score * lattice.pitch,
        seen / max(visible, 1),
        float(dark[cells].mean()),
    )


def drawn_sides(strokes: Strokes, lattice: Lattice) -> tuple[Image, Image]:
    """Which horizontal sides (rows + 1 by cols) and vertical sides (rows by cols + 1) are drawn."""
    reach = slack(lattice.pitch)
    flat = _cover(strokes.across, lattice.ys, lattice.xs, reach)
    upright = _cover(strokes.down.T, lattice.xs, lattice.ys, reach).T
    return flat >= DRAWN, upright >= DRAWN


def _cover(mask: Image, lines: tuple[float, ...], stops: tuple[float, ...], reach: float) -> Image:
    ends = np.clip(np.rint(stops).astype(int), 0, mask.shape[1] - 1)
    offsets = np.arange(-round(reach), round(reach) + 1)
    bands = np.clip(np.rint(lines).astype(int)[:, None] + offsets, 0, len(mask) - 1)
    inked = mask[:, ends[0] : ends[-1] + 1][bands].any(axis=1)
    total = np.cumsum(inked, axis=1)
    # Crossings break a stroke, so the ends of a side are not looked at.
    trim = round(reach)
    first, last = ends[:-1] - ends[0] + trim, ends[1:] - ends[0] - trim
    first = np.minimum(first, total.shape[1] - 1)
    return np.asarray((total[:, last] - total[:, first]) / np.maximum(last - first, 1))


def _dark_cells(grey: Image, lattice: Lattice) -> Image:
    """Cells that are dark near most of their corners, whatever is written in the middle."""
    xs, ys = (
        np.clip(np.rint(np.add(lines[:-1], np.outer((0.2, 0.8), np.diff(lines)))).astype(int), 0, size - 1)
        for lines, size in ((lattice.xs, grey.shape[1]), (lattice.ys, grey.shape[0]))
    )
    return np.asarray((grey[ys[:, None, :, None], xs[None, :, None, :]] < DARK).sum(axis=(0, 1)) >= 2)


def _enclosed(flat: Image, upright: Image) -> Image:
    rows, cols = len(upright), flat.shape[1]
    maze = np.zeros((2 * rows + 3, 2 * cols + 3), np.uint8)
    maze[1:-1:2, 1:-1:2] = 1
    maze[1:-1:2, 2:-1:2] = flat
    maze[2:-1:2, 1:-1:2] = upright
    cv2.floodFill(maze, None, (0, 0), (1,))
    return np.asarray(maze[2:-1:2, 2:-1:2] == 0)


def _largest_piece(cells: Image) -> Image:
    count, labels = cv2.connectedComponents(cells.view(np.uint8), connectivity=8)
    if count <= 2:
        return cells
    return np.asarray(labels == 1 + np.argmax(np.bincount(labels.ravel())[1:]))
