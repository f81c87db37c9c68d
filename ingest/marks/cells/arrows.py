"""Arrows within a cell: several from its centre, or one beside a number."""

import itertools

import cv2
import numpy as np

from ingest.averages import percentile
from ingest.figures.reading import either
from ingest.marks.sheet import CELL
from ingest.marks.tiles import Blot, blot_of, join_blots
from ingest.page import Image
from solvers.puzzles.coordinates import Direction

Arrows = tuple[Direction, ...]
_TURNS_TO_EAST: dict[Direction, int] = {"N": -1, "E": 0, "S": 1, "W": 2}


def arrows_from_centre(blot: Blot) -> list[tuple[Arrows | None, float]]:
    """Each direction that has an arrowhead. A bare shaft is the tail of the opposite arrow."""
    mask = blot.mask.astype(np.uint8)
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    ridge = (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8))) & blot.mask
    shaft = 2 * percentile(depth[ridge], 30)
    choices = []
    middle = CELL // 2
    for direction, turns in _TURNS_TO_EAST.items():
        arm = np.rot90(mask, turns)[middle - 12 : middle + 12, middle + 13 :]
        spans = _spans(arm)
        on_axis = arm[9:15].any(axis=0)
        head = float(spans.max()) - shaft if on_axis.sum() >= 4 else 0.0
        choices.append(either(direction, head, 2.5, 4.5))
    return [
        (tuple(direction for direction, _ in picked if direction) or None, float(np.prod([p for _, p in picked])))
        for picked in itertools.product(*choices)
    ]


def split_arrow(blots: list[Blot]) -> tuple[Direction, float, list[Blot]] | None:
    """The direction of the arrow among the blots, how sure that is, and the other blots."""
    splits = [(blot, [other for other in blots if other is not blot]) for blot in blots]
    found = _best_split([split for split in splits if split[1]] or splits)
    if found is None or found[1] < 0.5 or not found[2]:
        found = _best_split(_cuts(join_blots(blots))) or found
    return found


def _best_split(splits: list[tuple[Blot, list[Blot]]]) -> tuple[Direction, float, list[Blot]] | None:
    scored = [
        (direction, _likeness(np.rot90(arrow.tight, turns)), rest)
        for arrow, rest in splits
        for direction, turns in _TURNS_TO_EAST.items()
    ]
    best = max(scored, key=lambda candidate: candidate[1], default=None)
    return best if best and best[1] > 0.2 else None


def _cuts(whole: Blot) -> list[tuple[Blot, list[Blot]]]:
    """Ways to part an arrow from a number that it touches, or from its own broken pieces."""
    splits = []
    for axis, (start, end) in enumerate(((whole.box.top, whole.box.bottom), (whole.box.left, whole.box.right))):
        for cut in range(int(start) + 6, int(end) - 5):
            before = np.indices((CELL, CELL))[axis] < cut
            if np.take(whole.mask, cut, axis=axis).sum() <= 6:
                first, second = blot_of(whole.mask & before), blot_of(whole.mask & ~before)
                splits += [(a, [b]) for a, b in ((first, second), (second, first)) if b.box.height > 0.25 * CELL]
    return splits


def _spans(mask: Image) -> Image:
    """From the first to the last ink of each column."""
    return np.where(mask.any(axis=0), len(mask) - mask[::-1].argmax(axis=0) - mask.argmax(axis=0), 0)


def _likeness(mask: Image) -> float:
    """How like an arrow pointing right: a shaft along the middle, and a head that is even about it."""
    height, length = mask.shape
    if length < max(12, 1.1 * height) or height < 4:
        return 0.0
    spans = _spans(mask)
    tail, tip = percentile(spans[: length // 3], 80), float(spans[-1])
    if spans.argmax() < 0.4 * length or tail > 0.7 * height or tip > 0.75 * height or (spans == 0).mean() > 0.15:
        return 0.0
    middles = (mask.argmax(axis=0) + spans / 2)[spans > 0]
    lopsided = float(np.abs(middles - height / 2).mean()) / height
    return float(max(0.0, min(1.0, 1.5 - 7 * lopsided)) * (1 - 0.1 * tail / height))
