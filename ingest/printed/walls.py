"""Walls along the edges of cells: the borders of regions, and loops."""

from collections.abc import Sequence, Set

import numpy as np

from ingest.averages import median, percentile
from ingest.printed.classes import Measure, best_split, split
from ingest.printed.drawing import Drawing
from ingest.printed.finding import AGREES, Finding, differing, doubted
from ingest.printed.givens import Givens
from solvers.puzzles.coordinates import Edge

_OVER_EDGE = 0.5 + np.arange(-7.5, 8) / 64
_NEAR_EDGE = 0.5 + np.outer((-1, 1), np.arange(7, 18)).ravel() / 64
_ALONG_EDGE = np.linspace(-0.3, 0.3, 20)
_BLACK = 0.7  # no wall shows against a darker cell
_HEAVIER = 0.6  # pixels of ink that a wall has over a grid line, at least
_DARKER = 0.2
_OTHER_TINT = 0.05


def compare_walls(drawing: Drawing, givens: Givens, walls: Set[Edge]) -> Finding:
    unclear = doubted("its borders cannot be made out")
    tones = dict(zip(givens.cells, drawing.tones(givens.cells).tolist(), strict=True))
    solid = {cell for cell in givens.cells if givens.kind(cell) == "block"}
    unknown = [place for place in givens.edges() if place not in givens.borders and not solid & set(place)]
    hidden = [place for place in unknown if min(tones[cell] for cell in place) > _BLACK]
    # Beside one black cell a wall is no more than that cell's outline.
    places = [place for place in unknown if max(tones[cell] for cell in place) <= _BLACK and place not in givens.signed]
    if not places or 2 * len(places) < len(unknown) or walls & set(hidden):
        return unclear
    expected = np.array([place in walls for place in places])
    if not (found := best_split(_wall_measures(drawing, places), expected)):
        return unclear
    which, classes = found
    wrong = [places[index] for index in classes.strays]
    if lacking := [place for place in wrong if place in walls]:
        nearby = percentile(drawing.strips(lacking, _NEAR_EDGE, _ALONG_EDGE * drawing.side), 20, axis=2)
        if (np.ptp(nearby.reshape(len(lacking), 2, -1), axis=2) > 2 * _DARKER).any():
            return unclear  # the wall is there, and the lattice is out of place
    rim = givens.rim_edges()
    if 0 < len(walls & set(rim)) < len(rim):
        # A frame hides a loop along the rim, whose course the inner edges then settle.
        looks = dict(zip(rim, classes.looks(_wall_measures(drawing, rim)[which].values), strict=True))
        astray = [place for place in rim if looks[place] is not None and looks[place] != (place in walls)]
        bare = [place for place in rim if place not in walls]
        if None not in looks.values() and 4 * len(astray) < len(rim) and not set(bare) <= set(astray):
            wrong += astray
    return differing(cell for place in wrong for cell in place)


def compare_tints(drawing: Drawing, givens: Givens, walls: Set[Edge]) -> Finding:
    """Regions that are told apart by their colours alone."""
    places = [place for place in givens.edges() if "block" not in map(givens.kind, place)]
    first, second = (drawing.tones([place[end] for place in places]) for end in (0, 1))
    steps = Measure(np.minimum(np.abs(first - second), 1.5 * _OTHER_TINT), _OTHER_TINT)
    found = split(steps, np.array([place in walls for place in places], bool))
    return AGREES if found and not found.strays else doubted("its regions cannot be made out")


def _wall_measures(drawing: Drawing, places: Sequence[Edge]) -> list[Measure]:
    strips = drawing.strips(places, _OVER_EDGE, _ALONG_EDGE * drawing.side)
    sides = np.stack([drawing.tones([place[end] for place in places]) for end in (0, 1)], axis=1)
    background = np.repeat(sides, len(_OVER_EDGE) // 2, axis=1)[..., None]
    ink = np.clip(strips - background, 0, 1) / np.maximum(1 - background, 0.3)
    weights, peaks = ink.sum(axis=1), strips.max(axis=1) - sides.max(axis=1)[:, None]
    # A dashed grid line is as heavy as a wall in places, but not all along.
    return [
        Measure(median(weights, axis=1), _HEAVIER),
        Measure(percentile(weights, 20, axis=1), _HEAVIER),
        Measure(percentile(peaks, 20, axis=1), _DARKER),
    ]
