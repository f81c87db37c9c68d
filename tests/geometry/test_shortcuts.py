"""The reader's shortcuts: quick pixel steps and averages against OpenCV and NumPy, and which prose is wiped."""

import math

import cv2
import numpy as np
import pytest

from ingest.averages import median, percentile, quantile
from ingest.lattice.bits import Bits
from ingest.lattice.prose import without_prose
from ingest.lattice.strokes import kernel, reduced
from ingest.page import Box, Word

STEPS = {"dilated": cv2.MORPH_DILATE, "eroded": cv2.MORPH_ERODE, "opened": cv2.MORPH_OPEN, "closed": cv2.MORPH_CLOSE}


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("width", [1, 63, 64, 65, 200])
def test_bits_grow_and_shrink_as_opencv_does(step, width):
    rng = np.random.default_rng(width)
    for across, down in [(1, 1), (3, 1), (1, 13), (7, 7), (25, 1), (63, 3)]:
        for share in (0.02, 0.5, 0.98):
            mask = np.uint8(255) * (rng.random((40, width)) < share)
            expected = cv2.morphologyEx(mask, STEPS[step], kernel(across, down))
            assert np.array_equal(getattr(Bits.of(mask), step)(across, down).mask(), expected)


@pytest.mark.parametrize("factor", [2, 3, 5, 16, 17])
def test_a_reduced_picture_has_the_means_of_its_squares(factor):
    image = np.random.default_rng(factor).integers(0, 256, (4 * factor + 1, 6 * factor + 1), np.uint8)
    means = image[:-1, :-1].reshape(4, factor, 6, factor).mean(axis=(1, 3))
    assert np.abs(reduced(image, factor) - means).max() <= 0.5


@pytest.mark.parametrize("kind", [np.uint8, np.int64, np.float32])
@pytest.mark.parametrize("shape", [(1, 1), (4, 7), (9, 2)])
def test_percentiles_are_those_of_numpy(kind, shape):
    values = np.random.default_rng(1).integers(0, 256, shape).astype(kind)
    for percent in (0, 30, 50, 100):
        assert percentile(values, percent) == pytest.approx(np.percentile(values, percent))
        assert quantile(values, percent / 100) == np.percentile(values, percent, method="nearest")
        for axis in (0, 1):
            assert np.allclose(percentile(values, percent, axis), np.percentile(values, percent, axis))


def test_nothing_has_no_median():
    assert math.isnan(median([]))
    assert np.isnan(median(np.zeros((3, 0)), axis=1)).tolist() == [True] * 3


@pytest.mark.parametrize(
    ("text", "ground", "rule", "is_wiped"),
    [
        ("shade some of the cells", 255, np.s_[:0], True),
        ("shade some of the cells", 220, np.s_[:0], False),
        ("shade some of the cells", 255, np.s_[:, 37], False),
        ("shade some of the cells", 255, np.s_[31, 100:], False),
        ("A B C D E", 255, np.s_[:0], False),
        ("shade cells", 255, np.s_[:0], False),
    ],
)
def test_only_running_text_on_bare_paper_is_wiped(text, ground, rule, is_wiped):
    grey = np.full((40, 200), ground, np.uint8)
    words = [Word(word, Box(20 + 60 * at, 20, 70 + 60 * at, 60)) for at, word in enumerate(text.split())]
    for word in words:
        grey[15:25, int(word.box.left) // 2 : int(word.box.right) // 2] = 0
    grey[rule] = 0
    assert np.array_equal(without_prose(grey, words, 2), np.full_like(grey, 255) if is_wiped else grey)
