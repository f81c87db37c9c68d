"""The classifier's opinion of crops when no alphabet is known."""

from string import ascii_uppercase, digits

from ingest.ocr.decoding import FOREIGN, decode
from ingest.ocr.network import frame_scores
from ingest.ocr.strip import to_strip
from ingest.page import Image

_ALPHABET = digits + ascii_uppercase.replace("O", "").replace("I", "")  # these two fold into 0 and 1


def confidence(crops: list[Image]) -> list[float]:
    """How surely each crop, dark on light, is a short run of upright digits or capitals.

    Some characters read as well upside down (0, 6, 8, 9, H, N), so compare sums over a grid, not single crops.
    """
    strips = {index: strip for index, crop in enumerate(crops) if (strip := to_strip(crop)) is not None}
    sureness = [0.0] * len(crops)
    for index, logits in zip(strips, frame_scores(list(strips.values())), strict=True):
        odds = decode(logits, _ALPHABET, longest=3)
        sureness[index] = max((chance for text, chance in odds.items() if text not in ("", FOREIGN)), default=0.0)
    return sureness
