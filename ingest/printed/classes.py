"""Telling two kinds of place apart by a measure, without knowing beforehand how either is drawn.

The solution says which places should look alike. That calibrates the measure, and the drawing then either falls into
the same two classes, or does so but for some places that clearly look like the other class, or shows nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ingest.averages import median
from ingest.page import Image

_LEAST_GAP = 0.3  # of the distance between the classes: the empty stretch that must part them
_OWN_CLASS = 0.25  # of that distance: so near to a class's middle is clearly of that class
_MOST_STRAYS = 0.35  # of a class; with more, the measure is of something else


@dataclass(frozen=True)
class Measure:
    values: Image  # one for each place
    least: float  # a smaller difference between the classes may be noise
    either_way: bool = False  # the marked class may be the lower one, as where the other colour is shaded

    def at(self, chosen: Image) -> "Measure":
        return Measure(self.values[chosen], self.least, self.either_way)


@dataclass(frozen=True)
class Split:
    """The usual value of the unmarked and of the marked places, and the places that belong with the others."""

    unmarked: float
    marked: float
    strays: tuple[int, ...] = ()

    def scaled(self, values: Image) -> Image:
        """0 for what looks unmarked, and 1 for what looks marked."""
        return np.asarray((values - self.unmarked) / (self.marked - self.unmarked))

    def looks(self, values: Image) -> list[bool | None]:
        """Whether each clearly looks marked or unmarked."""
        return [True if at > 1 - _OWN_CLASS else False if at < _OWN_CLASS else None for at in self.scaled(values)]


def split(measure: Measure, marked: Image) -> Split | None:
    """None unless the measure parts the places into two clear classes that are mostly those expected."""
    values = measure.values
    if marked.all() or not marked.any():
        return None
    classes = Split(median(values[~marked]), median(values[marked]))
    apart = classes.marked - classes.unmarked
    if (abs(apart) if measure.either_way else apart) < measure.least:
        return None
    scaled = classes.scaled(values)
    strays = np.where(marked, scaled < _OWN_CLASS, scaled > 1 - _OWN_CLASS)
    if any(strays[side].mean() > _MOST_STRAYS for side in (marked, ~marked)):
        return None
    seen = marked ^ strays
    # Blame asks for a cleaner drawing than agreement does.
    if scaled[seen].min() - scaled[~seen].max() < (1.5 * _LEAST_GAP if strays.any() else _LEAST_GAP):
        return None
    return Split(classes.unmarked, classes.marked, tuple(np.flatnonzero(strays).tolist()))


def best_split(measures: Iterable[Measure], marked: Image) -> tuple[int, Split] | None:
    """Of the measures that give a split, the position of the first with the fewest strays, and that split."""
    found = []
    for index, measure in enumerate(measures):
        if classes := split(measure, marked):
            found.append((index, classes))
            if not classes.strays:
                break
    return min(found, key=lambda one: len(one[1].strays), default=None)
