import pickle

import numpy as np
import pytest

from ingest.page import Box, Chars, Page, Word


@pytest.mark.parametrize("shape", [(1, 3), (16, 8), (37, 53)])
def test_a_page_reaches_another_process_whole(shape):
    random = np.random.default_rng(1)
    image = np.where(random.random(shape) < 0.05, random.integers(0, 255, shape), 255).astype(np.uint8)
    image[-1, -1] = 7
    word = Word("7", Box(0, 0, 2, 3), bold=True, confidence=0.5)
    page = Page(2, image.T, 300, [word], Chars(["7"], [word.box]), photo=True)
    for _ in range(2):
        page = pickle.loads(pickle.dumps(page))
    assert page.pixels.shape == image.T.shape
    assert np.array_equal(page.image, image.T)
    assert (page.number, page.words, list(page.chars), page.photo) == (2, [word], [Word("7", word.box)], True)


def test_characters_are_found_by_their_centres_from_left_to_right():
    chars = Chars("bac", [Box(10, 0, 14, 8), Box(2, 0, 6, 8), Box(13, 0, 19, 8)])
    assert [char.text for char in chars.within(Box(3, 3, 15, 5))] == ["a", "b"]
