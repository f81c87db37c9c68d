"""Even light: paper becomes white and ink black, and greys keep their place between the two."""

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.lattice.strokes import kernel, reduced, reduction
from ingest.page import Image

BLOCKS = 96  # along the longer side of the map of the light
STEEPEST_LIGHT = 0.025  # change of log brightness from block to block; anything steeper is print
SOFTEST_EDGE = 0.11  # the change of log brightness across three blocks at the side of a pale grey area
_PALEST_TINT = 0.045  # the same change, at the side of a tint that is known by its shape
_LARGEST_TINT = 0.33  # of the picture; anything larger may be a page on a white table
STRONGEST_CAST = 0.5  # blue over red, of white paper under a warm lamp
PAPER = 240  # its level after levelling, which leaves room for its noise
_EDGE = 20  # grey levels between pixels near each other
_FLAT = 0.8  # of the pixels away from edges are just like their neighbours, and have one of a few tones
_FLAT_JPEG = 0.42  # its ripples spoil some more; a camera's grain leaves under a third
_PAINTED = 0.4
_TONES = 16


def shrunk(image: Image, long_side: int) -> Image:
    return reduced(image, reduction(image, long_side))


def is_clean(image: Image) -> bool:
    """Whether the paper is pure white all over already, as in a picture drawn by a program."""
    white = image[::2, ::2] >= 254
    parts = [part for band in np.array_split(white, 2) for part in np.array_split(band, 2, axis=1)]
    return white.mean() > 0.3 and all(part.mean() > 0.1 for part in parts if part.size)


def is_flat(image: Image) -> bool:
    """Whether a program drew it in a few flat tones."""
    step = 2 * (max(image.shape) // 1000) + 3
    middle, *near = (
        image[down : down - 3 : step, across : across - 3 : step] for down, across in ((1, 1), (0, 0), (2, 2))
    )
    change = np.ptp([middle, *near], axis=0)
    still = np.count_nonzero(change == 0) / (np.count_nonzero(change < _EDGE) + 1)
    tones = tone_shares(middle[change == 0])
    # Light fades through every tone on its way, and paint leaves the tones beside its own unused.
    beside = np.pad(tones, 3)
    painted = tones[tones > 4 * np.maximum(beside[:-6], beside[6:])].sum() > _PAINTED
    return bool(np.sort(tones)[-_TONES:].sum() > _FLAT and still > (_FLAT_JPEG if painted else _FLAT))


def tone_shares(sample: Image) -> Image:
    return np.asarray(np.bincount(sample.ravel(), minlength=256) / max(1, sample.size))


def levelled(image: Image) -> Image:
    """The picture divided by the light that falls on it, with paper at PAPER."""
    light = cv2.resize(_light(shrunk(image, 900)), image.shape[::-1], interpolation=cv2.INTER_LINEAR)
    return cv2.divide(image, light, scale=PAPER)


def balanced(colour: Image, image: Image, even: Image) -> Image:
    """A picture's colour in the light that made `even` of its grey, with the paper's own tint taken out."""
    size = (max(1, colour.shape[1] // 16), max(1, colour.shape[0] // 16))
    before, after, sample = (
        cv2.resize(one, size, interpolation=cv2.INTER_AREA).astype(np.float32) + 1 for one in (image, even, colour)
    )
    gain = (after / before)[..., None]
    paper = median((sample * gain)[after >= percentile(after, 70)], axis=0)
    # A strong tint over most of a picture is print, not light.
    white = paper if paper.min() > STRONGEST_CAST * paper.max() else np.full(3, paper.max())
    light = np.clip(white / gain, 1, 255).round().astype(np.uint8)
    return cv2.divide(colour, cv2.resize(light, colour.shape[1::-1]), scale=255)


def is_unevenly_lit(image: Image, even: Image) -> bool:
    """Whether levelling did more than the page of a scanner needs."""
    dim, bright = np.percentile((image[::16, ::16] + 1.0) / (even[::16, ::16] + 1.0), (10, 90))
    return bool(dim < 0.78 * bright)


def stretched(image: Image) -> Image:
    """A levelled picture with the paper's grain cut off and its darkest print made black."""
    height, width = image.shape
    sample = image[height // 5 : -height // 5 : 2, width // 5 : -width // 5 : 2]  # the rim may show the table
    counts = cv2.calcHist([sample], [0], None, [256], [0, 256]).ravel().astype(int)
    paper = PAPER - 25 + int(np.argmax(np.convolve(counts, np.ones(3), "same")[PAPER - 25 : PAPER + 10]))
    # Print only darkens, so the bright half of the paper's peak is pure grain.
    bright = np.cumsum(counts[paper:])
    grain = int(np.searchsorted(bright, 0.68 * bright[-1]))
    white = paper - min(2 * grain + 2, 20)
    inked = np.cumsum(counts[: white - 20])
    black = min(int(np.searchsorted(inked, 0.03 * inked[-1])), white - 50) if inked[-1] > 20 else 0
    return cv2.addWeighted(image, 255 / (white - black), image, 0, -255 * black / (white - black))


def _light(image: Image) -> Image:
    block = max(2, round(max(image.shape) / BLOCKS))
    unprinted = cv2.morphologyEx(cv2.blur(image, (3, 3)), cv2.MORPH_CLOSE, kernel(2 * block + 1, 2 * block + 1))
    size = (max(1, image.shape[1] // block), max(1, image.shape[0] // block))
    level = np.log(np.maximum(cv2.resize(unprinted, size, interpolation=cv2.INTER_AREA), 8).astype(np.float32))
    paper = _paper(level).astype(np.float32)
    # Under filled areas the light is taken from the nearest paper, from farther off where there is none.
    total, weight = np.zeros_like(level), np.zeros_like(level)
    for sigma, share in ((0.7, 1.0), (3, 1e-2), (12, 1e-4)):
        total += share * cv2.GaussianBlur(level * paper, (0, 0), sigma)
        weight += share * cv2.GaussianBlur(paper, (0, 0), sigma)
    light = np.exp((total + 1e-9 * level.max()) / (weight + 1e-9))
    return np.asarray(np.rint(cv2.resize(light, None, fx=4, fy=4, interpolation=cv2.INTER_LINEAR)), np.uint8)


def _paper(level: Image) -> Image:
    """Blocks as bright as their surroundings allow, and the shadows that they fade into without an edge."""
    bright = level > _envelope(level) - 0.03
    change = cv2.morphologyEx(level, cv2.MORPH_GRADIENT, kernel(3, 3))
    smooth = change < SOFTEST_EDGE
    _, patches = cv2.connectedComponents(smooth.view(np.uint8), connectivity=4)
    lit = np.bincount(patches.ravel(), bright.ravel()) > 0.5 * np.bincount(patches.ravel())
    tinted = _tints(level, smooth) | _tints(level, change < _PALEST_TINT)
    return np.asarray((bright | (smooth & lit[patches.astype(int)])) & ~tinted)


def _tints(level: Image, even: Image) -> Image:
    """Even patches that lie a sharp step below what is round them. A shadow would reach the picture's edge."""
    count, patches = cv2.connectedComponents(even.view(np.uint8), connectivity=4)
    labels = patches.astype(int)
    rim = even & ~cv2.erode(even.view(np.uint8), kernel(3, 3)).view(bool)
    sunk = cv2.dilate(level, kernel(7, 7)) - level > 1.5 * _PALEST_TINT
    is_tint = np.bincount(labels[rim & sunk], minlength=count) > 0.6 * np.bincount(labels[rim], minlength=count)
    is_tint &= np.bincount(labels.ravel()) < _LARGEST_TINT * labels.size
    is_tint[np.r_[0, labels[0], labels[-1], labels[:, 0], labels[:, -1]]] = False
    return np.asarray(cv2.dilate(is_tint[labels].view(np.uint8), kernel(3, 3)) > 0)


def _envelope(level: Image) -> Image:
    """The lowest surface above the given one that is nowhere steeper than light can be."""
    for _ in range(2):
        ramp = STEEPEST_LIGHT * np.arange(level.shape[1], dtype=np.float32)
        from_left = np.maximum.accumulate(level + ramp, axis=1) - ramp
        from_right = np.maximum.accumulate((level - ramp)[:, ::-1], axis=1)[:, ::-1] + ramp
        level = np.maximum(from_left, from_right).T
    return level
