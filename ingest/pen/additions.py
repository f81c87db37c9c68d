"""What a solver may have added to a grid, told from the print by its colour, its weight or its shape.

Each function gives the grid without one kind of addition, or None if it has none. None of them is proof.
"""

from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.lattice.ruled import DARK
from ingest.lattice.sides import cell_tones, indices
from ingest.lattice.strokes import kernel
from ingest.page import Image
from ingest.pen.patch import INKED, Patch, Stroke
from ingest.sources.colours import chroma
from ingest.straighten.light import is_flat
from solvers.puzzles.coordinates import Cell

_OTHER_HUE = 0.2  # the distance between two inks' shares of red, green and blue; blue ballpoint is 0.35 from black
_VIVID = 28  # levels between channels, which the fringes of black print in a photo stay under
_PENCIL = 0.62  # of the print's depth
_FEWEST_ALIKE = 4  # strokes, to be taken for print
_HAIRLINE = 200  # grey level
_MARKED = 235  # grey level
_RAISED = 0.27  # pitches from its lines, to which the top of a raised cell is shifted
_FAINT = 9  # grey levels
_CHARACTER = 0.25  # pitches high, at least
# How far two printed characters of one grid differ at most: height and weight as ratios, their middles in pitches.
_HEIGHTS, _WEIGHTS, _MIDDLES = 1.17, 1.45, 0.08


def without_coloured_ink(patch: Patch, *, beside_print: bool = False) -> Patch | None:
    """Strokes whose colour is not that of the darkest print. If asked, only where other strokes plainly have that."""
    colour = patch.page.colour_in(patch.box)
    if colour is None or not (ink := patch.depth > INKED).any():
        return None
    vivid = ink & patch.inside & (chroma(colour) > _VIVID)
    if np.count_nonzero(vivid) < 0.3 * patch.lattice.pitch:
        return None
    # What each stroke takes from the ground beneath it, so that black on a tinted cell is still black.
    ground, inked = cv2.morphologyEx(colour, cv2.MORPH_CLOSE, patch.broad), np.flatnonzero(ink)
    layers = cv2.blur(cv2.subtract(ground, colour), (3, 3)), ground
    depths, grounds = (layer.reshape(-1, 3).take(inked, axis=0).T.astype(np.float32, order="C") for layer in layers)
    taken = depths / np.maximum(grounds, 60)
    hues = (taken - taken.mean(axis=0)) / np.maximum(taken.max(axis=0), 0.15)
    black = taken.min(axis=0)
    printed = median(hues[:, black >= percentile(black, 85)], axis=1)[:, None]
    other = np.zeros_like(ink)
    other[ink] = (np.linalg.norm(hues - printed, axis=0) > _OTHER_HUE) & (np.linalg.norm(hues, axis=0) > _OTHER_HUE)
    other &= vivid
    shares = {stroke: share for stroke, share in patch.shares(other).items() if stroke.height > 0.12 or share > 0.5}
    whole = [stroke for stroke, share in shares.items() if share > 0.6]
    if whole and not beside_print:
        whole += _tinted_alike(patch, colour, whole)
    # Where the pen ran into a clue, only its own part goes.
    crossed = [stroke for stroke, share in shares.items() if 0.25 < share <= 0.6]
    if not whole or (beside_print and not _are_two_inks(shares)):
        return None
    return patch.without(patch.mask(whole) | (patch.mask(crossed) & other))


def without_highlights(patch: Patch) -> Patch | None:
    """Broad colour, from a marker or from an app's selection. For a genre in which no cell is filled."""
    colour = patch.page.colour_in(patch.box)
    if colour is None:
        return None
    if chroma(cv2.morphologyEx(colour, cv2.MORPH_CLOSE, patch.broad)).max() <= _VIVID / 2:
        return None
    return _without_fills(patch)


def _without_fills(patch: Patch) -> Patch:
    plain = cv2.divide(patch.grey, patch.ground, scale=255)
    plain[(patch.ground < _MARKED) & (plain > _HAIRLINE)] = 255  # a marker's streaks and grain
    # A pale line hardly shows on a tint, and would be lost with it.
    for view, lines, start in ((plain, patch.lattice.ys, patch.box.top), (plain.T, patch.lattice.xs, patch.box.left)):
        ruled = indices(np.subtract(lines, start), len(view))
        view[ruled] = np.minimum(view[ruled], _HAIRLINE)
    return patch.repainted(plain)


def without_covers(patch: Patch) -> Patch | None:
    """An app may show each cell that is still to be decided as covered, and each clue in an open, lighter cell."""
    tones = cell_tones(patch.page.image, patch.lattice)
    clued = np.zeros(tones.shape, bool)
    for stroke in patch.strokes:
        clued[stroke.cell] |= stroke.height > _CHARACTER
    if (
        clued.all()
        or not clued.any()
        or not DARK < tones[~clued].min() <= tones[~clued].max() < tones[clued].min() - 10
    ):
        return None
    return _without_fills(patch) if is_flat(patch.grey) else None


def without_pencil(patch: Patch) -> Patch | None:
    """Strokes much paler than the print."""
    if not patch.strokes:
        return None
    printed = percentile(patch.depth[patch.depth > INKED], 90)
    pale = [stroke for stroke in patch.strokes if stroke.depth < _PENCIL * printed]
    return patch.without(patch.mask(pale)) if any(stroke.is_line_on_paper for stroke in pale) else None


def without_irregular_strokes(patch: Patch) -> Patch | None:
    """Where all clues are characters: printed ones have one height and weight, and sit alike in their cells."""
    characters = [stroke for stroke in patch.strokes if stroke.height > _CHARACTER and abs(stroke.middle - 0.5) < 0.17]
    groups = ([other for other in characters if _alike(stroke, other, 0.5)] for stroke in characters)
    printed = max(groups, key=len, default=[])
    if len(printed) < _FEWEST_ALIKE:
        return None
    height, middle, weight = (
        median([getattr(one, name) for one in printed]) for name in ("height", "middle", "weight")
    )
    usual = Stroke(0, (0, 0), height, middle, weight, 0, True, 255)
    odd = [stroke for stroke in patch.strokes if not _alike(usual, stroke, 1)]
    return patch.without(patch.mask(odd)) if odd else None


def without_raised_sides(patch: Patch) -> Patch | None:
    """Cells that an app draws as blocks in perspective, made flat. For a genre in which no line has a meaning."""
    pitch, ink = patch.lattice.pitch, (patch.depth > INKED).view(np.uint8)
    ys, xs = np.subtract(patch.lattice.ys, patch.box.top), np.subtract(patch.lattice.xs, patch.box.left)
    down, across = (np.abs(np.arange(n)[:, None] - at).min(axis=1) for n, at in zip(ink.shape, (ys, xs), strict=True))
    off_line = np.minimum.outer(down, across)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    ruled = np.isin(labels, 1 + np.flatnonzero(stats[1:, 2:4].max(axis=1, initial=0) > 0.9 * pitch))
    bold = cv2.dilate(cv2.erode(ink, kernel(3, 3)), kernel(7, 7)) > 0
    if np.count_nonzero(ruled & ~bold & (off_line > 2)) < pitch or (off_line[ruled] > _RAISED * pitch).any():
        return None
    flat = np.where(cv2.dilate(ruled.view(np.uint8), kernel(3, 3)), patch.ground, patch.grey)
    flat[off_line <= 0.5] = 0
    return Patch(patch.repainted(flat).page, replace(patch.lattice, open_sides=frozenset()))


def faint_cells(patch: Patch) -> list[Cell]:
    """Cells with something like a character that is too pale to be read."""
    strokes = Patch(patch.page, patch.lattice, _FAINT).strokes
    characters = [one for one in strokes if one.loose and one.height > _CHARACTER and one.is_line_on_paper]
    return [one.cell for one in characters if one.depth < 1.6 * INKED]


def _tinted_alike(patch: Patch, colour: Image, written: list[Stroke]) -> list[Stroke]:
    """The strokes nearer in colour to these than to the print. JPEG smears a fine stroke's colour over its ground."""
    taken = cv2.morphologyEx(colour, cv2.MORPH_BLACKHAT, patch.broad)
    sums = np.stack([patch.sums(cv2.blur(channel.astype(np.float32), (5, 5))) for channel in cv2.split(taken)], axis=1)
    hues = (sums - sums.mean(axis=1, keepdims=True)) / np.maximum(sums.max(axis=1, keepdims=True), 1)
    pen = median(hues[[stroke.label for stroke in written]], axis=0)
    return [one for one in patch.strokes if np.linalg.norm(hues[one.label] - pen) < np.linalg.norm(hues[one.label])]


def _are_two_inks(shares: dict[Stroke, float]) -> bool:
    """A cheap lens tints black print too, but all of it, or more and more towards one side."""
    tinted = np.array([share for stroke, share in shares.items() if stroke.loose and stroke.height > _CHARACTER])
    black, coloured = np.count_nonzero(tinted < 0.15), np.count_nonzero(tinted > 0.75)
    return bool(black >= _FEWEST_ALIKE and len(tinted) - black - coloured < 0.3 * coloured)


def _alike(one: Stroke, other: Stroke, slack: float) -> bool:
    return (
        _HEIGHTS**-slack < one.height / other.height < _HEIGHTS**slack
        and _WEIGHTS**-slack < one.weight / other.weight < _WEIGHTS**slack
        and abs(one.middle - other.middle) < _MIDDLES * slack
    )
