"""Telling thick borders from the grid's thin lines."""

import math
from collections import Counter

import numpy as np

from ingest.averages import median
from ingest.figures.reading import CLEAR, Reading
from ingest.marks.ruling.lines import Lines, edge_at
from ingest.page import Image
from solvers.puzzles.coordinates import Edge

_THICKER = 1.3  # two kinds of line differ at least so much in ink
_FAINT = 0.6  # added to every weight, so that faint and missing lines form no classes of their own
_LEFT_BY_SIGNS = 0.7  # of the boxes' edges; signs or shapes that stand on the others may hide them
_LOOSE_END = 0.02  # how likely a region's border is to stop in the open


def border_chances(lines: Lines, reading: Reading, *, regions: bool, boxes: bool, any_genre: bool) -> dict[Edge, float]:
    """How likely each edge is to be a border. Where no regions are expected, only an unmistakable border counts."""
    chances = _by_weight(lines, regions=regions, blurred=reading.blurred)
    if any_genre and not chances and not reading.blurred:
        slight = _by_weight(lines, regions=True, blurred=False)
        chances = slight if are_closed(slight, reading.rows, reading.cols) else {}
    if regions:
        chances = _joined_up(chances, reading.rows, reading.cols)
        unsure = any(1 - CLEAR < chance < CLEAR for chance in chances.values())
        if boxes and (whole := _whole_lines(lines)):
            clear = {edge for edge, chance in chances.items() if chance >= CLEAR}
            broken = clear < set(whole) and len(clear) > _LEFT_BY_SIGNS * len(whole)
            if reading.blurred or broken or (unsure and len(clear - set(whole)) < 0.1 * len(whole)):
                chances = dict.fromkeys(whole, 1.0)
    if reading.blurred and sum(1 - CLEAR < chance < CLEAR for chance in chances.values()) > 0.12 * len(chances):
        return {}  # a guess at so many is worth nothing; a genre that needs them will say so
    return chances


def _by_weight(lines: Lines, *, regions: bool, blurred: bool) -> dict[Edge, float]:
    weights = lines.inner()
    if len(weights) < 2:
        return {}
    levels = np.log(np.array(list(weights.values())) + _FAINT)
    thin, thick = _two_classes(levels)
    low, high = median(thin), median(thick)
    contrast, heavy, spread = math.exp(high - low), math.exp(high) - _FAINT, float(thin.std() + thick.std())
    apart = contrast > _THICKER or (contrast > 1.12 and thick.min() - thin.max() > 2 * spread)
    unruled = regions and math.exp(low) - _FAINT < 0.15 * heavy and not lines.traced  # dominoes have no inner line
    if not apart or (heavy < 0.3 * lines.frame and not unruled):
        return {}
    cut = float(thin.max() + thick.min()) / 2
    if not regions:
        if contrast < 1.8 or heavy < max(1.8, 0.6 * lines.frame) or len(thick) > 2 * len(thin):
            return {}
        cut = max(cut, low + 0.6 * (high - low))
    softness = max(0.03 * (high - low), (0.5 if blurred else 0.25) * spread**2 / (high - low))
    chances = 1 / (1 + np.exp(np.clip((cut - levels) / softness, -20, 20)))
    return dict(zip(weights, chances.tolist(), strict=True))


def are_closed(chances: dict[Edge, float], rows: int, cols: int) -> bool:
    """Whether the heavier edges turn corners and never stop in the open, which uneven hairlines do not."""
    thick = [edge for edge, chance in chances.items() if chance > 0.5]
    ends = Counter(end for (top, left), last in thick for end in (last, (top + 1, left + 1)))
    inner = [count for (row, col), count in ends.items() if 0 < row < rows and 0 < col < cols]
    return 1 not in inner and 3 in inner


def _two_classes(levels: Image) -> tuple[Image, Image]:
    """Otsu's split, on values that have no histogram."""
    ordered = np.sort(levels)
    below = np.arange(1, len(ordered))
    above = len(ordered) - below
    sums = np.cumsum(ordered)[:-1]
    between = below * above * ((ordered.sum() - sums) / above - sums / below) ** 2
    cut = int(between.argmax()) + 1
    return ordered[:cut], ordered[cut:]


def _whole_lines(lines: Lines) -> list[Edge] | None:
    """In a photo single edges mislead, but every second or third line may be the heavier all along its length."""
    edges = []
    for turned, weight in enumerate(lines.weight):
        count = len(weight) - 1
        inner = np.arange(1, count)
        best, thick = 0.8, None
        for period in (step for step in range(2, count // 2 + 1) if count % step == 0):
            heavy, light = inner[inner % period == 0], inner[inner % period > 0]
            nearest = heavy[np.abs(light[:, None] - heavy).argmin(axis=1)]
            if (share := float((weight[nearest] > 1.05 * weight[light]).mean())) > best:
                best, thick = share, heavy
        if thick is None:
            return None
        edges += [edge_at(turned, line, index) for line in thick.tolist() for index in range(weight.shape[1])]
    return edges


def _joined_up(chances: dict[Edge, float], rows: int, cols: int) -> dict[Edge, float]:
    """Weigh each unsure edge by those at its two ends, since a region's border does not stop in the open."""
    weighed = dict(chances)
    for edge in [edge for edge, chance in chances.items() if 0.001 < chance < 0.999] * 3:
        odds = chances[edge] / (1 - chances[edge])
        (top, left), (bottom, right) = edge
        for row, col in ((bottom, right), (top + 1, left + 1)):
            if 0 < row < rows and 0 < col < cols:
                meeting = [
                    edge_at(0, row, col - 1),
                    edge_at(0, row, col),
                    edge_at(1, col, row - 1),
                    edge_at(1, col, row),
                ]
                others = [weighed.get(other, 0.5) for other in meeting if other != edge]
                none = math.prod(1 - chance for chance in others)
                one = sum(p * math.prod(1 - q for j, q in enumerate(others) if j != i) for i, p in enumerate(others))
                odds *= (1 - none * (1 - _LOOSE_END)) / (1 - one * (1 - _LOOSE_END))
        weighed[edge] = odds / (1 + odds)
    return weighed
