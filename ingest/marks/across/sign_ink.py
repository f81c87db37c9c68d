"""Parting a bare sign or number on an edge or corner from the lines that it stands on."""

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.marks.ground import INKED, Ground
from ingest.marks.sheet import CELL, grown, round_kernel
from ingest.marks.tiles import GREY, Blot, join_blots, pieces_of
from ingest.page import Box, Image
from solvers.puzzles.coordinates import Point

_ANCHOR = Box(CELL / 2, CELL / 2, CELL / 2, CELL / 2)
_NEAR = 8  # pixels from the point, within which a sign has some of its ink or its middle
_SMALLEST = 8
_PALER = 0.5  # a sign so much paler than the lines is parted from them by its tone
_BROAD = 40  # pixels; fewer may be the soft edges of black ink


def find_sign_ink(ground: Ground, point: Point) -> tuple[Image, list[Blot]]:
    """The tile's ink, and the pieces of what stands on the point. The lines stop short of it, or run through it."""
    area = ground.sheet.around(*point)
    ink, hidden = ground.ink[area], ground.hidden[area]
    middle = (slice(16, -16),) * 2
    strongest, own = float(ink[middle].max()), ink[middle][~hidden[middle]]
    own = own[own > GREY]
    if len(own) > _BROAD and (tone := percentile(own, 85)) < _PALER * ink.max():
        lines = grown(ink > (tone + ink.max()) / 2, 1)
        pale = (ink > 0.55 * tone) & ~lines
        if lines[CELL // 2, CELL // 2]:
            pale |= lines & (cv2.morphologyEx(pale.view(np.uint8), cv2.MORPH_CLOSE, round_kernel(11)) > 0)
        return np.minimum(ink / tone, 1) * grown(pale, 1), _gathered(pieces_of(pale))
    inked = ink > max(0.5 * INKED, 0.45 * strongest)
    if not ground.dashed and (apart := _gathered(pieces_of(inked))) and not inked[_crossing(hidden, apart)].any():
        return ink, apart
    off_lines = inked & ~hidden
    if np.count_nonzero(off_lines[12:-12, 12:-12]) < _SMALLEST:
        return ink, []
    return ink, _gathered(pieces_of(off_lines | (inked & _under_lines(inked, hidden, point))))


def _crossing(hidden: Image, blots: list[Blot]) -> Image:
    """Where a line would be that ran through these pieces."""
    whole = join_blots(blots)
    middle = np.zeros(hidden.shape, bool)
    middle[CELL // 2 - 2 : CELL // 2 + 2, CELL // 2 - 2 : CELL // 2 + 2] = True
    return np.asarray(middle & hidden & ~whole.mask)


def _under_lines(inked: Image, hidden: Image, point: Point) -> Image:
    """Where the sign probably covers the lines: between two pieces of it, and where the ink is broader than they."""
    off_lines = (inked & ~hidden).astype(np.uint8)
    covered = np.zeros(inked.shape, bool)
    for axis in (axis for axis in (0, 1) if point[axis] % 1):
        lines, ink = (np.moveaxis(image, axis, 0)[CELL // 2 - 10 : CELL // 2 + 10] for image in (hidden, inked))
        band, width = (int(percentile(image.sum(axis=0), 40)) for image in (lines, ink & lines))
        slanted = np.ones((band + 2, 3) if axis == 0 else (3, band + 2), np.uint8)
        spread = cv2.dilate(off_lines, slanted)
        covered |= cv2.erode(spread, slanted[:, :1] if axis == 0 else slanted[:1]) > 0
        if not ink.all(axis=1).any():
            width = max(width, band - 2)
        broad = cv2.morphologyEx(inked.astype(np.uint8), cv2.MORPH_OPEN, round_kernel(max(3, width + 2)))
        _, labels = cv2.connectedComponents(broad)
        covered |= (broad > 0) & np.isin(labels, labels[grown(off_lines, 1)]) & grown(off_lines, CELL // 4)
    return np.asarray(covered | grown(off_lines, 1))


def _gathered(pieces: list[Blot]) -> list[Blot]:
    """The pieces at the middle of the tile and those that continue them, if together they are centred on it."""
    free = [piece for piece in pieces if piece.area > 2 and min(piece.box) > 0 and max(piece.box) < CELL]
    chosen = [piece for piece in free if piece.box.gap(_ANCHOR) < _NEAR]
    while chosen:
        box = join_blots(chosen).box
        rest = [piece for piece in free if all(piece is not other for other in chosen)]
        onward = [piece for piece in rest if box.holds(piece.box) or _continues(box, piece.box)]
        if not onward:
            off_centre = max(abs(box.x - CELL / 2), abs(box.y - CELL / 2))
            return chosen if max(box.width, box.height) >= _SMALLEST and off_centre <= 1.6 * _NEAR else []
        chosen += onward
    return []


def _continues(line: Box, piece: Box) -> bool:
    level = abs(piece.y - line.y) < 0.25 * line.height and 0.7 < piece.height / line.height < 1.3
    return level and line.gap(piece) < 0.4 * line.height
