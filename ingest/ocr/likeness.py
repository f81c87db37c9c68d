"""Like glyphs support each other: on one page every 6 is the same 6, however blurred."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.averages import median
from ingest.ocr.decoding import CLEAR, Odds, likeliest, normalised
from ingest.ocr.network import Floats
from ingest.ocr.strip import HEIGHT
from ingest.page import Image

WIDEST = 40  # two or three characters; longer tokens differ too little for their size
TWIN = 0.06  # the distance, as 1 - correlation, past which two glyphs say nothing of each other
MOST_SUPPORT = 20.0
SHARPNESS = 4.0


def support(strips: Sequence[Image], readings: Sequence[Odds]) -> list[Odds]:
    """Each doubtful token's odds, moved toward the reading whose examples it is most like."""
    best = [likeliest(odds) for odds in readings]
    short = [index for index, strip in enumerate(strips) if strip.shape[1] <= WIDEST]
    doubtful = [index for index in short if best[index][1] < CLEAR]
    examples = [index for index in short if best[index][0] and best[index][1] >= CLEAR]
    supported = list(readings)
    if not doubtful or not examples:
        return supported
    shapes = np.array([_shape(strips[index], 0, 0) for index in examples])
    sharp = len(examples) >= 3 and _twins_apart(shapes, [best[index][0] for index in examples]) < TWIN / 4
    for index in doubtful:
        nudged = np.array([_shape(strips[index], x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, -0.5, 0, 0.5, 1)])
        nearest: dict[str, float] = {}
        for example, distance in zip(examples, (1 - (shapes @ nudged.T).max(axis=1)).tolist(), strict=True):
            nearest[best[example][0]] = min(distance, nearest.get(best[example][0], TWIN))
        if sharp and min(nearest.values()) >= TWIN:
            nearest.setdefault(best[index][0], TWIN / 2)  # like none of the characters known, so it is a further one
        supported[index] = _reweighed(readings[index], nearest)
    return supported


def _twins_apart(shapes: Floats, texts: list[str]) -> float:
    """The usual distance from an example to the nearest other one of its text. Exact copies were read only once."""
    same = np.equal.outer(texts, texts) & ~np.eye(len(texts), dtype=bool)
    nearest = np.where(same, 1 - shapes @ shapes.T, np.inf).min(axis=1)[same.any(axis=1)]
    return median(nearest) if nearest.size else 0.0


def _reweighed(odds: Odds, nearest: dict[str, float]) -> Odds:
    closest = max(1e-3, min(nearest.values(), default=TWIN))
    # A reading with no example on the page is not ruled out by that: it counts as a fair likeness.
    unseen = min(TWIN, 1.5 * closest)
    return normalised(
        {
            text: chance * max(1 / MOST_SUPPORT, (closest / max(closest, nearest.get(text, unseen))) ** SHARPNESS)
            for text, chance in odds.items()
        }
    )


def _shape(strip: Image, right: float, down: float) -> Floats:
    """Centred, moved and scaled so that the product of two is their correlation."""
    move = np.array([[1, 0, (WIDEST - strip.shape[1]) / 2 + right], [0, 1, down]])
    shape = cv2.warpAffine(strip.astype(np.float32), move, (WIDEST, HEIGHT)).ravel()
    shape -= shape.mean()
    return np.asarray(shape / max(1.0, float(np.linalg.norm(shape))))
