"""What a ruled drawing holds besides cells: several grids, a grid within a rim, or marks on its crossings."""

from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from ingest.averages import median
from ingest.lattice.combs import SMALLEST_PITCH, Lines
from ingest.lattice.geometry import Lattice
from ingest.lattice.ruled import BOLD, Ruling, is_cornerless, proposals
from ingest.lattice.sides import cell_tones, drawn_sides, indices, side_weights
from ingest.lattice.spots import INK
from ingest.lattice.strokes import Network, Strokes
from ingest.page import Box, Image
from solvers.puzzles.coordinates import Edge

_SMALLEST_PART = 3.8  # pitches; smaller parts are the boxes of one grid, set apart for show
_WHOLE_GRID = 5.5  # pitches; no box of a Sudoku is so large
_CLOSE = 0.4  # pitches
_SMALLEST_CORE = 3
_BARE = 240  # paper, with not even a faint line on it
_FAINT_DASH = 190
Core = tuple[int, int, int, int]


def parted(network: Network, grey: Image, pitch: float) -> list[Network]:
    """The two sides of a gutter: bare paper, narrower than a cell, between two long frames."""
    ink = grey[network.window] < INK + 40
    for axis in (0, 1):
        share, length = ink.mean(axis=axis), ink.shape[1 - axis]
        frames = np.flatnonzero(share > 0.75)
        gutters = [
            (before, after)
            for before, after in pairwise(frames.tolist())
            if 1 < after - before < 0.85 * pitch
            # Blur greys a gutter of a few pixels.
            and (after - before <= max(4, 0.12 * pitch) or median(share[before + 1 : after]) < 0.3 / pitch)
        ]
        ends = [0, *(before for before, _ in gutters), length]
        for index, (before, after) in enumerate(gutters):
            smaller = min(before, length - after) / pitch
            whole_grids = smaller > _SMALLEST_PART and after - before > max(4, 0.15 * pitch)
            # The picture's edge may leave little of the neighbour. A loop runs further from a line than this.
            beside = max(before - ends[index], ends[index + 2] - after) / pitch
            close = after - before < _CLOSE * pitch and smaller > 0.8 and beside > _WHOLE_GRID
            # Unlike a row of dark cells, a frame has paper behind it.
            if whole_grids or (close and share[[before - round(pitch / 5), after + round(pitch / 5)]].max() < 0.5):
                return _halves(network, axis, (before + after) // 2)
    return []


def _halves(network: Network, axis: int, cut: int) -> list[Network]:
    def part(box: Box, before: bool) -> Box:
        return box._replace(**{Box._fields[axis + 2 * before]: network.box[axis] + cut})

    across, down = (np.split(mask, [cut], axis=1 - axis) for mask in (network.across, network.down))
    return [
        Network(part(network.box, before), across[not before], down[not before], part(network.room, before))
        for before in (True, False)
    ]


def outlined(strokes: Strokes, rows: Lines, cols: Lines) -> Lattice | None:
    """A frame that shows only the outlines of its regions. Its lines are all on one lattice, and none ends loose."""
    if min(len(rows), len(cols)) < 5:
        return None
    for _, proposed in proposals(rows, cols)[:2]:
        flat, upright = drawn_sides(strokes, proposed)
        # The frame is the outermost pair of lines each way that reach each other.
        across, down = (
            np.flatnonzero(sides.sum(axis=1) >= max(4, 0.6 * sides.shape[1])) for sides in (flat, upright.T)
        )
        if min(len(across), len(down)) < 2:
            continue
        top, bottom, left, right = across[0], across[-1], down[0], down[-1]
        flat, upright = flat[top : bottom + 1, left:right], upright[top:bottom, left : right + 1]
        if min(bottom - top, right - left) < 4 or not (flat[[0, -1]].all() and upright[:, [0, -1]].all()):
            continue
        meeting = flat[1:-1, :-1].astype(int) + flat[1:-1, 1:] + upright[:-1, 1:-1] + upright[1:, 1:-1]
        every_line = flat.any(axis=1).all() and upright.any(axis=0).all()
        if (
            every_line
            and (meeting > 1).mean() > 0.6
            and not (meeting == 1).any()
            and proposed.pitch > 2 * SMALLEST_PITCH
        ):
            return Lattice(proposed.xs[left : right + 1], proposed.ys[top : bottom + 1])
    return None


def described(strokes: Strokes, ruling: Ruling) -> Lattice:
    """The ruling's lattice, with the other ways in which a genre may take it."""
    lattice, cells = ruling.lattice, ruling.cells
    if min(cells.shape) < _SMALLEST_CORE:
        return lattice
    inked = np.asarray(_ink_at(strokes.grey, lattice, np.linspace(0.35, 0.65, 7)).any(axis=(0, 1)))
    return replace(
        lattice,
        core=_bold_core(strokes.grey, lattice) or _beyond_corner(strokes, ruling, inked),
        rimmed=is_cornerless(cells)
        or not (inked[[0, -1]].any() or inked[:, [0, -1]].any() or not inked[1:-1, 1:-1].all()),
        open_sides=_open_sides(strokes.grey, ruling) if ruling.drawn < 1 else frozenset(),
        on_crossings=not inked.any() and bool(marked_crossings(strokes.grey, lattice).sum() >= 3),
    )


def _ink_at(grey: Image, lattice: Lattice, parts: Image) -> Image:
    """Indexed by the part down, the part across, the row and the column."""
    xs, ys = (
        indices(np.add(lines[:-1], np.outer(parts, np.diff(lines))), size)
        for lines, size in ((lattice.xs, grey.shape[1]), (lattice.ys, grey.shape[0]))
    )
    return np.asarray(grey[ys[:, None, :, None], xs[None, :, None, :]] < INK)


def _open_sides(grey: Image, ruling: Ruling) -> frozenset[Edge]:
    """Bare from one end to the middle, or at both ends. A circle on a side or corner leaves more of its line."""
    lattice, edges, broken = ruling.lattice, [], []
    reach = np.arange(-2, 3)
    for turned, (image, lines, stops) in enumerate(((grey, lattice.ys, lattice.xs), (grey.T, lattice.xs, lattice.ys))):
        along = indices(np.add(stops[:-1], np.outer(np.linspace(0.12, 0.88, 20), np.diff(stops))).T, image.shape[1])
        across = indices(np.add.outer(lines[1:-1], reach), len(image))
        darkest = image[across[:, :, None, None], along].min(axis=1)
        bare = darkest > _BARE
        broken += (darkest.min(axis=2) > _FAINT_DASH)[bare.any(axis=2) & ~bare.all(axis=2)].tolist()
        ends = bare[..., :4].all(axis=2) & bare[..., -4:].all(axis=2)
        for line, at in np.argwhere(ends | bare[..., :11].all(axis=2) | bare[..., -11:].all(axis=2)).tolist():
            edges.append(((at, line), (at, line + 1)) if turned else ((line, at), (line + 1, at)))
    if sum(broken) > max(len(edges), 0.2 * ruling.cells.size):  # a scanner has lost some of the faint dashes
        return frozenset()
    return frozenset(edge for edge in edges if ruling.cells[edge[0]] and ruling.cells[edge[1]])


def marked_crossings(grey: Image, lattice: Lattice) -> Image:
    """Which have ink on all four of their diagonals."""
    reach = np.arange(0.13 * lattice.pitch, 0.36 * lattice.pitch)[:, None]
    marked = np.ones((lattice.rows + 1, lattice.cols + 1), bool)
    grounds = np.pad(cell_tones(grey, lattice), 1, constant_values=255)
    for down, right in product((-1, 1), repeat=2):
        ground = grounds[(down > 0) :, (right > 0) :][: lattice.rows + 1, : lattice.cols + 1]
        ys, xs = indices(lattice.ys + down * reach, len(grey)), indices(lattice.xs + right * reach, grey.shape[1])
        marked &= (grey[ys[:, :, None], xs[:, None, :]] < np.minimum(INK + 40, ground - 30)).any(axis=0)
    return marked


def _bold_core(grey: Image, lattice: Lattice) -> Core | None:
    """A bold frame within a plain one: all round, or setting off two sides."""
    rows, cols = lattice.rows, lattice.cols
    weights = side_weights(grey, lattice)
    outer = [median(weight[end]) for weight in weights for end in (0, -1)]
    flat, upright = (weight > BOLD * max(min(outer), 30) for weight in weights)
    if not flat[1:-1].any():
        return None
    bold_frame = np.array(outer) > BOLD * max(min(outer), 30)
    depths = list(product(range(1, rows - _SMALLEST_CORE + 1), range(1, cols - _SMALLEST_CORE + 1)))
    tops, lefts = (np.flatnonzero(lines.mean(axis=1) > 0.3) for lines in (flat, upright))
    cores = [
        *((deep, rows - deep, deep, cols - deep) for deep in (1, 2) if min(rows, cols) - 2 * deep >= _SMALLEST_CORE),
        *((down, rows, across, cols) for down, across in depths if down in tops and across in lefts),
        *(
            (0, rows - down, 0, cols - across)
            for down, across in depths
            if rows - down in tops and cols - across in lefts
        ),
    ]
    for top, bottom, left, right in cores:
        cut = np.array([top > 0, bottom < rows, left > 0, right < cols])
        frame = np.concatenate([flat[[top, bottom], left:right].ravel(), upright[[left, right], top:bottom].ravel()])
        if frame.mean() > 0.9 and not (cut & bold_frame).any():
            return top, bottom, left, right
    return None


def _beyond_corner(strokes: Strokes, ruling: Ruling, inked: Image) -> Core | None:
    """Clues in ruled boxes above and to the left leave the corner between them unruled."""
    rows, cols = inked.shape
    if ruling.drawn == 1 and ruling.cells.all():
        return None
    flat, upright = drawn_sides(strokes, ruling.lattice)
    top, left = int(flat[1:, 0].argmax()) + 1, int(upright[0, 1:].argmax()) + 1
    if min(rows - top, cols - left) < _SMALLEST_CORE or (min(top, left) < 2 and ruling.cells[0, 0]):
        return None
    clued = min(inked[top - 1, left:].mean(), inked[top:, left - 1].mean()) > 0.6
    return (
        (top, rows, left, cols) if clued and ruling.cells[top:, left:].all() and not inked[top:, left:].all() else None
    )
