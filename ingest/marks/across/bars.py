"""Short bars along an edge, solid or outlined. They are nearly as slim as a bold line."""

import numpy as np

from ingest.averages import median
from ingest.marks.ground import REACH, Ground, across_lines
from ingest.marks.sheet import CELL
from ingest.marks.sighting import Sighting
from ingest.marks.tiles import GREY
from ingest.page import Chars, Image
from solvers.puzzles.marks import Marks

_BODY = slice(CELL // 2 - 12, CELL // 2 + 12)  # longer than any dot that is as slim
_ENDS = (slice(5, 8), slice(-8, -5))
_SLIMMEST = 6  # pixels
_STANDS_OUT = 3  # pixels broader than the line at its ends


def find_bars(ground: Ground, marks: Marks, _chars: Chars, left: Image | None) -> list[Sighting]:
    expected = marks.signs is not None and "bar" in marks.signs.symbols
    if expected != (left is None):
        return []
    sightings = []
    for turned, ink in enumerate((ground.ink, ground.ink.T)):
        strips = across_lines(ink)[1:-1].swapaxes(1, 2)  # line, edge, across, along
        broad = (strips[:, :, : REACH - 2, CELL // 2].max(axis=2, initial=0) > GREY).nonzero()
        if not broad[0].size:
            continue
        for line, index in np.transpose(broad)[_are_bars(strips[broad])].tolist():
            row, col = (line + 0.5, float(index))[:: -1 if turned else 1]
            claim = np.zeros((CELL, CELL), bool)
            claim[CELL // 2 - REACH - 1 : CELL // 2 + REACH + 1, 4:-4] = True
            found = Sighting([], ground.sheet.around(row, col), claim.T if turned else claim, expected=expected)
            found.marks.append(("sign", (row, col), [("bar", 1.0)]))
            sightings.append(found)
    return sightings


def _are_bars(strips: Image) -> Image:
    """Indexed by edge, distance across and distance along."""
    inked = strips > np.maximum(1.3 * GREY, 0.3 * strips[..., _BODY].max(axis=(1, 2), keepdims=True))
    first, last = inked.argmax(axis=1), 2 * REACH - inked[:, ::-1].argmax(axis=1)
    breadths = np.where(inked.any(axis=1), last - first, 0)
    breadth = breadths[..., _BODY].min(axis=-1)
    straight = (np.ptp(first[..., _BODY], axis=-1) <= 1) & (np.ptp(last[..., _BODY], axis=-1) <= 1)
    centred = np.abs(first + last - 2 * REACH)[..., CELL // 2] <= 3
    ends = np.maximum(*(breadths[..., end].min(axis=-1) for end in _ENDS))
    # An outlined bar may be as long as the edge, or as slim as the bold line that it lies on.
    profile = median(strips[..., _BODY], axis=-1)
    sides = np.minimum(profile[..., : REACH - 1].max(axis=-1), profile[..., REACH + 1 :].max(axis=-1))
    hollow = profile[..., REACH - 1 : REACH + 1].max(axis=-1) < 0.6 * sides
    slim = (breadth >= _SLIMMEST) & ~inked[:, [0, -1], _BODY].any(axis=(1, 2))
    # Paper on both sides of a line lies between the marks of two cells.
    solid = (profile > GREY).sum(axis=-1) >= breadth
    return np.asarray(straight & centred & slim & (hollow | (solid & (breadth >= ends + _STANDS_OUT))))
