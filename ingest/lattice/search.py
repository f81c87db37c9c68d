"""The search of a page for ruled grids, and what tells them from other line work."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

import cv2
import numpy as np

from ingest.averages import median
from ingest.lattice.combs import Lines, find_lines
from ingest.lattice.crossings import by_crossings
from ingest.lattice.geometry import Lattice
from ingest.lattice.layout import described, outlined, parted
from ingest.lattice.ruled import Ruling, best_ruling, judge
from ingest.lattice.strokes import Network, Strokes, networks, thin_ink
from ingest.page import Box

MOST_GRIDS_JOINED = 12
SMALLEST_BOX = 17
_MANY_LINES = 20
_PAGE_WIDTH = 950  # pixels, between its margins


@dataclass(frozen=True)
class LineWork:
    grids: list[Lattice]
    frames: list[Box]  # rectangles in which no grid was found
    others: list[Box]  # the bounds of other drawings, such as loops


def search_lines(page: Strokes) -> LineWork:
    rulings: list[Ruling] = []
    taken: list[Lattice] = []
    covered: list[Box] = []
    frames, others = [], []
    queue = deque(networks(page))
    while queue:
        network = queue.popleft()
        if any(_within(network.box, box) for box in covered):
            continue
        rows, cols = _lines(network)
        if min(len(rows), len(cols)) < 2:
            continue
        strokes = page.within(network.room)
        best = best_ruling(strokes, rows, cols)
        if best and (parts := parted(network, strokes.grey, min(best.lattice.pitch, _usual_step(rows, cols)))):
            queue.extendleft(parts)
            continue
        frame = _frame(rows, cols)
        best = by_crossings(strokes.grey, frame, best) if best and frame else best
        found = list(_rulings(strokes, network, best))
        if not any(map(_is_grid, found)):
            if (regions := outlined(strokes, rows, cols)) and (ruling := judge(strokes, regions)):
                found = [replace(ruling, drawn=max(ruling.drawn, 0.9))]  # no line is lost from it
            elif frame is None:
                others.append(Box(min(cols), min(rows), max(cols), max(rows)))
            elif closer := _look_closer(strokes, network, frame):
                found = [closer]
            else:
                frames.append(frame)
        for ruling in found:
            if not overlaps(ruling.lattice.box, taken):
                rulings.append(ruling)
                if _is_grid(ruling):
                    taken.append(ruling.lattice)
                    covered.append(ruling.lattice.box.grown(ruling.lattice.pitch / 2))
    rulings = _joined([_undoubled(page, ruling, rulings) for ruling in rulings])
    grids = [described(page, ruling) for ruling in rulings if _is_grid(ruling)]
    return LineWork(grids + [ruling.lattice for ruling in rulings if _is_row(ruling, rulings, grids)], frames, others)


def overlaps(box: Box, found: list[Lattice]) -> bool:
    return any(box.gap(lattice.box.grown(-0.3 * min(lattice.pitch, lattice.box.height))) == 0 for lattice in found)


def _rulings(strokes: Strokes, network: Network, ruling: Ruling | None) -> Iterator[Ruling]:
    """The best ruling of a network and then of what is left, since an arrow or a page frame may join several grids."""
    for _ in range(MOST_GRIDS_JOINED):
        if ruling is None:
            return
        yield ruling
        if not _is_grid(ruling) or _within(network.box, ruling.lattice.box.grown(2 * ruling.lattice.pitch)):
            return
        network.erase(ruling.lattice.box.grown(-2))
        ruling = best_ruling(strokes, *_lines(network))


def _lines(network: Network) -> tuple[Lines, Lines]:
    return find_lines(network.across, network.box.top), find_lines(cv2.transpose(network.down), network.box.left)


def _usual_step(*axes: Lines) -> float:
    """Between the long lines. A gutter puts several grids out of step, and then every other line may fit them best."""
    long = ([place for place in lines if lines[place] > 0.85 * max(lines.values())] for lines in axes)
    steps = np.concatenate([np.diff(places) for places in long])
    return median(steps) if len(steps) >= _MANY_LINES else np.inf


def _frame(rows: Lines, cols: Lines) -> Box | None:
    """The rectangle of the longest lines, if they close."""
    ys, xs = ([place for place in lines if lines[place] > 0.85 * max(lines.values())] for lines in (rows, cols))
    box = Box(xs[0], ys[0], xs[-1], ys[-1])
    closed = 0.8 < box.width / rows[ys[0]] < 1.1 and 0.8 < box.height / cols[xs[0]] < 1.1
    return box if closed else None


def _look_closer(strokes: Strokes, network: Network, frame: Box) -> Ruling | None:
    """Inside a frame, dots too far apart to make strokes may still line up."""
    if not 0.4 < frame.width / frame.height < 2.5 or min(frame.width, frame.height) < 80:
        return None
    if frame.height > max(1.25 * frame.width, 0.85 * len(strokes.grey)) and frame.width > _PAGE_WIDTH:
        return None  # the border of a page
    grey = strokes.grey[network.window]
    across, down = thin_ink(grey), cv2.transpose(thin_ink(cv2.transpose(grey)))
    ruling = best_ruling(strokes, *_lines(replace(network, across=across | network.across, down=down | network.down)))
    return ruling if ruling and _is_grid(ruling) and _within(frame, ruling.lattice.box.grown(4)) else None


def _is_grid(ruling: Ruling) -> bool:
    cells, pitch = ruling.cells, ruling.lattice.pitch
    if min(cells.shape) < 3 or ruling.dark > 0.9:
        return False
    if not cells.all():
        large = cells.sum() >= 10 and (pitch >= SMALLEST_BOX or cells.sum() >= 200)
        # Pieces in a bank are tinted all over.
        return bool(large and cells.mean() >= 0.35 and ruling.drawn >= 0.8 and ruling.tinted < 0.7)
    # Letters and logos pass for a few tiny cells.
    return ruling.drawn >= 0.62 and pitch * min(cells.shape) >= 60


def _is_row(ruling: Ruling, rulings: list[Ruling], grids: list[Lattice]) -> bool:
    """A row of boxes to fill in, unless it is a ship or the straight piece of a set of shapes."""
    lattice = ruling.lattice
    if lattice.pitch < SMALLEST_BOX or np.ptp(np.diff(lattice.xs)) > 0.12 * lattice.pitch:
        return False
    if lattice.rows > 1 or lattice.cols < 4 or ruling.drawn < 1 or ruling.dark > 0 or overlaps(lattice.box, grids):
        return False
    return not any(
        abs(other.lattice.pitch / lattice.pitch - 1) < 0.1
        and other.lattice.box.gap(lattice.box) < 2 * lattice.pitch
        and other.cells.shape != ruling.cells.shape
        and other.cells.sum() <= 6
        for other in rulings
    )


def _undoubled(strokes: Strokes, ruling: Ruling, rulings: list[Ruling]) -> Ruling:
    """Strokes within a solution's cells, such as `+`, may pass for lines. Its puzzle is as large, with half as many."""
    fine = ruling.lattice
    for other in rulings:
        coarse = other.lattice
        same_size = abs(coarse.box.width - fine.box.width) < 0.5 * fine.pitch
        if same_size and (fine.rows, fine.cols) == (2 * coarse.rows, 2 * coarse.cols) and ruling.drawn < 0.95:
            return judge(strokes, Lattice(fine.xs[::2], fine.ys[::2])) or ruling
    return ruling


def _joined(rulings: list[Ruling]) -> list[Ruling]:
    """Ragged pieces that lie close on one lattice are one grid."""
    for first, second in combinations([ruling for ruling in rulings if _is_piece(ruling)], 2):
        if whole := _union(first, second):
            return _joined([whole, *(ruling for ruling in rulings if ruling is not first and ruling is not second)])
    return rulings


def _is_piece(ruling: Ruling) -> bool:
    return bool(not ruling.cells.all() and ruling.cells.sum() > 6 and ruling.drawn >= 0.8)


def _union(first: Ruling, second: Ruling) -> Ruling | None:
    one, other = first.lattice, second.lattice
    if abs(one.pitch / other.pitch - 1) > 0.03 or one.box.gap(other.box) > 1.1 * one.pitch:
        return None
    if first.cells.shape == second.cells.shape and (first.cells == second.cells).all():
        return None  # a puzzle and its solution
    box = one.box.joined(other.box)
    xs, ys = (np.linspace(a, b, round((b - a) / one.pitch) + 1) for a, b in (box[::2], box[1::2]))
    cells = np.zeros((len(ys) - 1, len(xs) - 1), bool)
    for piece in (first, second):
        across, down = np.abs(xs - piece.lattice.xs[0]), np.abs(ys - piece.lattice.ys[0])
        if max(across.min(), down.min()) > 0.08 * one.pitch:
            return None
        place = cells[down.argmin() :, across.argmin() :][: piece.lattice.rows, : piece.lattice.cols]
        place |= piece.cells[: place.shape[0], : place.shape[1]]
    return replace(first, lattice=Lattice(tuple(xs.tolist()), tuple(ys.tolist())), cells=cells)


def _within(inner: Box, outer: Box) -> bool:
    return outer.joined(inner) == outer
