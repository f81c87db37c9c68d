"""Evenly spaced lines along one axis."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from ingest.page import Image

SMALLEST_PITCH = 9
MOST_HIDDEN = 3  # lines in a row that black cells may hide

Lines = dict[float, float]  # the length of the line at each position, in order


@dataclass(frozen=True)
class Comb:
    teeth: tuple[float, ...]
    weight: float  # the length of stroke that lies on the teeth

    @property
    def pitch(self) -> float:
        return (self.teeth[-1] - self.teeth[0]) / (len(self.teeth) - 1)


def slack(pitch: float) -> float:
    """How far a line may stand from its place: thick borders and filled cells shift what is seen of it."""
    return max(2.0, 0.09 * pitch)


def find_lines(mask: Image, top: float) -> Lines:
    """The horizontal lines in a mask of strokes that was cut from the page at this height."""
    length = cv2.reduce((mask > 0).view(np.uint8), 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()
    crest = cv2.dilate(length.astype(np.float32)[:, None], np.ones((7, 1), np.uint8)).ravel()
    high = (length >= 0.6 * crest) & (length >= max(10, 0.08 * length.max()))
    ends = np.flatnonzero(np.diff(high, prepend=False, append=False)).reshape(-1, 2)
    lines: Lines = {}
    previous = -np.inf
    for start, stop in ends.tolist():
        middle, longest = top + (start + stop - 1) / 2, float(length[start:stop].max())
        if middle - previous < SMALLEST_PITCH - 1 and min(longest, lines[previous]) > 0.6 * max(
            longest, lines[previous]
        ):
            # The two sides of one thick line.
            middle, longest = (middle + previous) / 2, max(longest, lines.pop(previous))
        lines[middle] = longest
        previous = middle
    return lines


def likely_pitches(*axes: Lines) -> list[float]:
    """The commonest distances between neighbouring lines."""
    votes = []
    for lines in axes:
        places = list(lines)
        for step in (1, 2, 3):
            votes += [(b - a, min(lines[a], lines[b]) / step) for a, b in zip(places, places[step:], strict=False)]
        longest = max(lines.values())
        votes += [(b - a, longest) for a, b in pairwise(place for place in places if lines[place] > 0.7 * longest)]
    gaps, weights = np.array(votes).T
    weights[gaps < SMALLEST_PITCH] = 0
    near = np.abs(gaps[:, None] - gaps) <= np.maximum(1.0, 0.05 * gaps)[:, None]
    pitches: list[float] = []
    while len(pitches) < 5 and weights.any():
        group = near[np.argmax(near @ weights)]
        pitches.append(float(np.average(gaps[group], weights=weights[group])))
        weights[group] = 0
    return pitches


def find_combs(lines: Lines, pitch: float) -> list[Comb]:
    """The two heaviest runs of lines about one pitch apart."""
    places = list(lines)
    combs = []
    used: set[float] = set()
    for anchor in sorted(places, key=lambda place: -lines[place])[:8]:
        if anchor in used:
            continue
        before, after = (_walk(lines, places, anchor, step) for step in (-pitch, pitch))
        teeth = (*before[::-1], anchor, *after)
        used.update(teeth)
        if len(teeth) > 1:
            combs.append(Comb(teeth, sum(lines.get(tooth, 0) for tooth in teeth)))
    return sorted(combs, key=lambda comb: -comb.weight)[:2]


def _walk(lines: Lines, places: list[float], anchor: float, step: float) -> list[float]:
    teeth: list[float] = []
    last, ahead, reach, first_step = anchor, 1, slack(abs(step)) + 0.5, step
    while ahead <= MOST_HIDDEN + 1:
        expected = last + ahead * step
        near = places[bisect_left(places, expected - reach) : bisect_left(places, expected + reach)]
        if not near and ahead == 1 and len(teeth) >= 2 and abs(step) > 3 * SMALLEST_PITCH:
            # Curled paper narrows a column, and some grids are drawn by eye.
            near = places[bisect_left(places, expected - 2.2 * reach) : bisect_left(places, expected + 2.2 * reach)]
            near = [place for place in near if lines[place] > 0.5 * lines[anchor]]
        if not near:
            ahead += 1
            continue
        found = max(near, key=lines.__getitem__)
        teeth += [last + (found - last) * hidden / ahead for hidden in range(1, ahead)] + [found]
        last, ahead = found, 1
        step = (found - anchor + 2 * first_step) / (len(teeth) + 2)
    return teeth
