"""Lines between the centres of cells."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import product

import numpy as np

from ingest.averages import median
from ingest.page import Image
from ingest.printed.classes import Measure, best_split
from ingest.printed.drawing import Drawing
from ingest.printed.finding import AGREES, Finding, differing, doubted, together
from ingest.printed.givens import Givens
from ingest.printed.pointing import runs_on
from solvers.boards.graph import groups
from solvers.puzzles.coordinates import STEPS, Cell, Edge, edge

_FAINTEST = 0.1  # contrast of a line with its background
# Where a line is looked for, past its corner or end, and the percentile of the ink there that counts.
_STRETCHES = (
    (np.linspace(0.3, 0.46, 6), 0),  # right up to the edge, which an arrow's tip stops short of
    (np.linspace(0.3, 0.41, 5), 25),  # short of a thick border, and through a flaw
    (np.linspace(0.22, 0.41, 9), 75),  # a dotted line
)
_NEAR_THE_CENTRE = np.linspace(0.16, 0.26, 3)
_IN_THE_GAP = np.linspace(0.43, 0.46, 3)  # between a large clue and the grid line
_BY_THE_CORNER = np.linspace(0.33, 0.4, 3)  # the same for a diagonal, which two grid lines cross
_ODD_ONES = 0.15
_BAND = np.arange(-13.0, 14.0)  # holds both strokes of a double line
_UNCLEAR = doubted("its lines cannot be made out")


def compare_lines(
    drawing: Drawing, givens: Givens, lines: Set[Edge], doubled: Set[Edge], occupied: Set[Cell]
) -> Finding:
    """`occupied` are the cells in which the solution has something besides lines."""
    places = givens.edges()
    if not lines <= set(places):
        extra = (sorted(givens.diagonals), givens.rim_edges())
        places += [place for group in extra if lines & set(group) for place in group]
    if not lines <= set(places):
        return doubted("its lines do not all join neighbours")
    places = [place for place in places if place not in givens.puzzle.links and place not in givens.pointed - lines]
    is_open = {cell: givens.is_blank(cell) and cell not in occupied for cell in givens.cells}
    shown = [place for place in places if any(is_open.get(cell) for cell in place)]
    covered = [place for place in places if not any(is_open.get(cell) for cell in place)]
    findings = []
    if shown:
        profiles = [_profiles(drawing, shown, is_open, along, share) for along, share in _STRETCHES]
        expected = np.array([place in lines for place in shown])
        if not (found := best_split((Measure(each.max(axis=1), _FAINTEST) for each in profiles), expected)):
            return _UNCLEAR
        strays = [shown[index] for index in found[1].strays]
        if lacking := [place for place in strays if place in lines]:
            begun = _profiles(drawing, lacking, is_open, _NEAR_THE_CENTRE, 50).max(axis=1)
            if (found[1].scaled(begun) > 0.5).any():  # drawn cell by cell, with gaps between
                return _UNCLEAR
        findings.append(_without_overshoots(strays, lines, is_open))
        if doubled:
            findings.append(_compare_doubles(dict(zip(shown, profiles[found[0]], strict=True)), lines, doubled))
    for group in ([place for place in covered if (place in givens.diagonals) == kind] for kind in (False, True)):
        if lines & set(group):
            seen = _counted_in_gaps(drawing, group, lines, doubled) if doubled else _seen_in_gaps(drawing, group, lines)
            # With no circuit among the covered joins, no other solution could differ in those alone.
            settled = seen is None and bool(shown) and not _has_circuit(covered)
            findings.append(seen or (AGREES if settled else _UNCLEAR))
    return together(findings) if findings else _UNCLEAR


def _without_overshoots(strays: Sequence[Edge], lines: Set[Edge], is_open: dict[Cell, bool]) -> Finding:
    """A line that ends in a cell may be drawn on to the far edge, as an arrow's tip is."""
    degrees = Counter(cell for line in lines for cell in line)

    def overshoots(cell: Cell, towards: Cell) -> bool:
        return degrees[cell] == 1 and edge(cell, (2 * cell[0] - towards[0], 2 * cell[1] - towards[1])) in lines

    findings = []
    for place in strays:
        halves = [overshoots(cell, other) for cell, other in (place, place[::-1]) if is_open.get(cell)]
        if not all(halves):
            findings.append(differing(place))
        elif len(halves) == 2:
            findings.append(_UNCLEAR)  # two tips that meet hide where the one line ends and the other begins
    return together(findings)


def _profiles(drawing: Drawing, places: Sequence[Edge], is_open: dict[Cell, bool], along: Image, share: int) -> Image:
    """The contrast across each join, in the fainter of its halves that no clue covers."""
    halves = []
    for steps in (places, [(second, first) for first, second in places]):
        starts = [start for start, _ in steps]
        contrast = np.abs(drawing.strips(steps, along, _BAND) - drawing.tones(starts)[:, None, None])
        profile = np.percentile(contrast, share, axis=1, method="nearest")
        profile[_are_diagonal(drawing, steps)[:, None] & (np.abs(_BAND) > 5)] = 0
        profile[[not is_open.get(start) for start in starts]] = np.inf
        halves.append(profile)
    return np.where((halves[0].max(axis=1) <= halves[1].max(axis=1))[:, None], halves[0], halves[1])


def _seen_in_gaps(drawing: Drawing, places: Sequence[Edge], lines: Set[Edge]) -> Finding | None:
    """The lines that show between their clues, if any do. The places are all upright, or all diagonal."""
    along = _BY_THE_CORNER if _are_diagonal(drawing, places).all() else _IN_THE_GAP
    halves = [*places, *((second, first) for first, second in places)]
    strips = drawing.strips(halves, along, np.array([-9.0, -4, -2, 0, 2, 4, 9]))
    middle, flanks = strips[..., 1:-1].max(axis=2), strips[..., [0, -1]]
    tones = drawing.tones([start for start, _ in halves])[:, None]
    rises = [(middle - ground).min(axis=1) for ground in (flanks.mean(axis=2), flanks.min(axis=2), tones, 0)]
    expected = np.array([place in lines for place in places])
    found = best_split((Measure(rise.reshape(2, -1).min(axis=0), _FAINTEST) for rise in rises), expected)
    if not found:
        return None
    strays = [places[index] for index in found[1].strays]
    inwards = drawing.strips(halves, _BY_THE_CORNER, np.arange(-4.0, 5.0)).max(axis=2).min(axis=1)
    if not strays and 0 < np.mean(inwards[np.tile(expected, 2)] < _FAINTEST / 2) < _ODD_ONES:
        return _UNCLEAR  # a few break off short, where the others run on
    # A wide clue can pass for a line, but not for the lack of one.
    return differing(cell for place in strays for cell in place) if not strays or lines & set(strays) else _UNCLEAR


def _counted_in_gaps(drawing: Drawing, places: Sequence[Edge], lines: Set[Edge], doubled: Set[Edge]) -> Finding | None:
    """The same where lines may be double. Rings that nearly touch leave nothing to count."""
    strips = drawing.strips(places, np.concatenate([_IN_THE_GAP, 1 - _IN_THE_GAP]), _BAND)
    profiles = (strips - strips.min(axis=2, keepdims=True)).min(axis=1)
    if drawing.strips(places, np.array([_IN_THE_GAP[0]]), _BAND).min(axis=2).max() > 0.5:
        return None
    faint = max(_FAINTEST, 0.6 * median([profiles[n].max() for n, place in enumerate(places) if place in lines]))
    counts = [_strokes(profile) if profile.max() > faint else 0 for profile in profiles]
    return AGREES if counts == [(place in lines) + (place in doubled) for place in places] else _UNCLEAR


def _strokes(profile: Image) -> int:
    return int((np.diff((profile > 0.6 * profile.max()).astype(int), prepend=0) == 1).sum())


def _are_diagonal(drawing: Drawing, places: Sequence[Edge]) -> Image:
    return np.array([a[0] != b[0] and a[1] != b[1] and not drawing.lattice.honeycomb for a, b in places])


def _compare_doubles(profiles: dict[Edge, Image], lines: Set[Edge], doubled: Set[Edge]) -> Finding:
    drawn = {place: profile for place, profile in profiles.items() if place in lines and profile.max() > _FAINTEST}
    strokes = {place: _strokes(profile) for place, profile in drawn.items()}
    wrong = [place for place, count in strokes.items() if count != 1 + (place in doubled)]
    if set(strokes.values()) - {1, 2} or 2 * len(wrong) > min(len(doubled), len(drawn) // 2):
        return doubted("its double lines cannot be told from single ones")
    return differing(cell for place in wrong for cell in place)


def _has_circuit(places: Sequence[Edge]) -> bool:
    cells = {cell for place in places for cell in place}
    return len(places) > len(cells) - len(groups(cells, places))


def compare_rays(drawing: Drawing, givens: Givens, lines: Set[Edge]) -> Finding:
    """Straight lines out of the clues, drawn as an arrow or a piece of shaft in each cell."""
    steps: dict[Cell, Cell] = {}
    for clue, step in product(givens.puzzle.cells, STEPS.values()):
        cell = clue
        while givens.is_blank(ahead := (cell[0] + step[0], cell[1] + step[1])) and edge(cell, ahead) in lines:
            steps[cell := ahead] = step
    cells = [cell for cell in givens.cells if givens.is_blank(cell)]
    seen = len(steps) == len(lines) and all(
        runs_on(inside, way, last=steps.get((cell[0] + way[0], cell[1] + way[1])) != way)
        if (way := steps.get(cell))
        else np.ptp(inside) < _FAINTEST
        for cell, inside in zip(cells, drawing.insides(cells), strict=True)
    )
    return AGREES if seen else _UNCLEAR
