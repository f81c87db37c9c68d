"""A mask of a whole page, with 64 pixels to a word. Growing and shrinking it so takes a fraction of OpenCV's time."""

from typing import NamedTuple

import numpy as np

from ingest.page import Image

_WORD = 64


class Bits(NamedTuple):
    """Its operations give just what OpenCV's do with a rectangle of odd sides, up to 63 wide."""

    words: Image  # each row ends in a spare word, so a shift never carries ink to the next
    width: int

    @classmethod
    def of(cls, mask: Image) -> "Bits":
        height, width = mask.shape
        packed = np.packbits(mask, axis=1, bitorder="little")
        rows = np.zeros((height, 8 * (width // _WORD + 2)), np.uint8)
        rows[:, : packed.shape[1]] = packed
        return cls(rows.view("<u8"), width)

    def mask(self, every: int = 1) -> Image:
        """255 where it is set, of every so many rows and columns."""
        ones = np.unpackbits(self.words[::every].view(np.uint8), axis=1, count=self.width, bitorder="little")
        return np.negative(ones[:, ::every])

    def __or__(self, other: "Bits") -> "Bits":
        return Bits(self.words | other.words, self.width)

    def __invert__(self) -> "Bits":
        return self._cut(~self.words)

    def dilated(self, width: int, height: int) -> "Bits":
        words = self.words.copy()
        for step in _steps(height // 2):
            before = words.copy()
            words[step:] |= before[:-step]
            words[:-step] |= before[step:]
        flat = words.reshape(-1)
        for step in _steps(width // 2):
            before = flat.copy()
            flat |= before << step
            flat |= before >> step
            flat[1:] |= before[:-1] >> (_WORD - step)
            flat[:-1] |= before[1:] << (_WORD - step)
        return self._cut(words)

    def eroded(self, width: int, height: int) -> "Bits":
        return ~(~self).dilated(width, height)

    def opened(self, width: int, height: int) -> "Bits":
        return self.eroded(width, height).dilated(width, height)

    def closed(self, width: int, height: int) -> "Bits":
        return self.dilated(width, height).eroded(width, height)

    def _cut(self, words: Image) -> "Bits":
        words[:, -1] = 0
        words[:, -2] &= (1 << self.width % _WORD) - 1
        return Bits(words, self.width)


def _steps(reach: int) -> list[int]:
    """Shifts that add up to the reach, each at most one more than those before it, so that they leave no gap."""
    steps: list[int] = []
    while (done := sum(steps)) < reach:
        steps.append(min(done + 1, reach - done))
    return steps
