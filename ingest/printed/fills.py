"""Shaded cells and placed objects, however they are drawn: a tint of either colour, a picture, crosses elsewhere."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations

import cv2
import numpy as np

from ingest.averages import median
from ingest.page import Image
from ingest.printed.classes import Measure, Split, best_split
from ingest.printed.drawing import Drawing
from ingest.printed.finding import AGREES, Finding, differing, doubted, together
from ingest.printed.givens import FREE, TEXT, Givens
from ingest.printed.pointing import is_oriented, seen_as
from solvers.puzzles.coordinates import Cell

_TINT = 0.07  # the palest shading
_INKED = 0.2  # contrast with the cell's background
_THUMB = 12  # pixels: so small that the same picture matches itself wherever it falls on the page's pixels
_MIDDLE = 10  # pixels from a cell's inside to the part that a broad stroke covers
_CORE = 19  # the same for a narrow one
_CORNERS = [0, 1, 2, -3, -2, -1]
_BY_TONE = 0  # the position of that measure among `_measures`


def compare_cells(
    drawing: Drawing, givens: Givens, marked: Set[Cell], what: str, apart: Set[Cell] = frozenset()
) -> Finding:
    """Whether just these cells stand out, leaving those `apart` that hold a third thing.

    Cells are judged among those with the same kind of given.
    """
    kinds: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted({*givens.cells} - apart | marked):
        kinds[givens.kind(cell)].append(cell)
    mixed = [kind for kind, cells in kinds.items() if 0 < len(marked & set(cells)) < len(cells)]
    unclear = doubted(f"its {what} cannot be made out")
    if not mixed:
        return unclear
    main = FREE if FREE in mixed else max(mixed, key=lambda kind: len(kinds[kind]))
    findings, shading = [], None
    for kind in sorted(mixed, key=lambda kind: kind != main):
        cells = kinds[kind]
        if kind == TEXT and shading:
            continue
        expected = np.array([cell in marked for cell in cells])
        if not (found := best_split(_measures(drawing, cells, expected, blank=kind == FREE), expected)):
            return unclear
        findings.append(differing(cells[index] for index in found[1].strays))
        if kind == FREE and found[0] == _BY_TONE:
            shading = found[1]
    if shading and TEXT in kinds:
        findings.append(_under_text(drawing, kinds[TEXT], marked, shading, unclear))
    return together(findings)


def _under_text(drawing: Drawing, cells: list[Cell], marked: Set[Cell], shading: Split, unclear: Finding) -> Finding:
    looks = dict(zip(cells, shading.looks(drawing.tones(cells)), strict=True))
    wrong = [cell for cell, look in looks.items() if look is not None and look != (cell in marked)]
    if len({cell in marked for cell in cells}) == 1:
        # Where the rules settle a clue's cell, the setter may leave it as it was, or give it a tint of its own.
        return differing(wrong) if 2 * len(wrong) < len(cells) and None not in looks.values() else AGREES
    return unclear if None in looks.values() else differing(wrong)


def _measures(drawing: Drawing, cells: Sequence[Cell], expected: Image, *, blank: bool) -> Iterator[Measure]:
    tones, insides = drawing.tones(cells), drawing.insides(cells)
    yield Measure(tones, _TINT, either_way=True)
    yield Measure(np.minimum(np.abs(tones - median(tones[~expected])), 1.5 * _TINT), _TINT)  # many colours
    middles = insides[:, _MIDDLE:-_MIDDLE, _MIDDLE:-_MIDDLE]
    if not blank:  # a highlighter's stroke tints only the middle, where it shows between the strokes of a letter
        yield Measure(np.percentile(middles, 15, axis=(1, 2)), _TINT)
    yield Measure(insides.mean(axis=(1, 2)), 0.04 if blank else 0.2, either_way=True)
    if not blank:
        yield Measure(insides[:, _CORE:-_CORE, _CORE:-_CORE].min(axis=(1, 2)), _TINT)  # mercury in a narrow tube
        yield Measure(
            np.median(insides[:, _CORNERS][..., _CORNERS], axis=(1, 2)), _TINT, either_way=True
        )  # round a disc
        return
    # Pictures that differ among themselves, as a fleet's parts do, are still wider than a dot.
    inked = np.abs(insides - median(tones[~expected])) > _INKED
    yield Measure(np.minimum(inked.any(axis=1).mean(axis=1), inked.any(axis=2).mean(axis=1)), 0.2, either_way=True)
    thumbs = np.array([cv2.resize(inside, (_THUMB, _THUMB), interpolation=cv2.INTER_AREA) for inside in insides])
    usual = median(thumbs[expected], axis=0)
    yield Measure(-np.sqrt(((thumbs - usual) ** 2).mean(axis=(1, 2))), 0.06)
    yield Measure(np.ptp(middles, axis=(1, 2)), 2 * _INKED)  # as little as a dash


def compare_pieces(drawing: Drawing, givens: Givens, pieces: Mapping[Cell, str], shaded: Set[Cell]) -> Finding:
    """Each kind of object must differ from the empty cells and from each other kind."""
    placed = {cell: piece for cell, piece in pieces.items() if givens.is_blank(cell) or givens.kind(cell) == TEXT}
    pointing = {cell: piece for cell, piece in placed.items() if is_oriented(piece)}
    kinds: dict[str, set[Cell]] = defaultdict(set)
    for cell, piece in pieces.items():
        kinds["" if cell in pointing else piece].add(cell)
    kinds = {piece: cells for piece, cells in kinds.items() if not cells.isdisjoint(placed)}
    if sum(len(cells) == 1 for cells in kinds.values()) > 1:
        return doubted("its objects cannot be told apart")  # two could have changed places
    findings = [_compare_pointing(drawing, givens, pointing)] if pointing else []
    taken = {*pieces, *shaded}
    grounds = set(map(givens.kind, placed))
    if any(givens.kind(cell) in grounds for cell in givens.cells if cell not in taken):
        inner = [cells for cells in kinds.values() if any(map(givens.holds, cells))]
        findings += [compare_cells(drawing, givens, cells, "objects", taken) for cells in inner]
    for one, other in combinations(kinds.values(), 2):
        findings.append(compare_cells(drawing, givens, one, "objects", {*givens.cells} - other))
    return together(findings) if findings else doubted("its objects cannot be made out")


def _compare_pointing(drawing: Drawing, givens: Givens, pieces: Mapping[Cell, str]) -> Finding:
    cells = list(pieces)
    seen = {cell: seen_as(inside, pieces[cell]) for cell, inside in zip(cells, drawing.insides(cells), strict=True)}
    wrong = [cell for cell in cells if seen[cell] != pieces[cell]]
    if None in seen.values() or 4 * len(wrong) > len(cells) or any(givens.kind(cell) != FREE for cell in wrong):
        return doubted("the way that its objects point cannot be made out")
    return differing(wrong)
