"""Read the short tokens of a grid or page: clues, labels and listed words."""

from dataclasses import dataclass

from ingest.ocr.decoding import FOREIGN, Odds, decode
from ingest.ocr.network import frame_scores
from ingest.ocr.strip import to_strip
from ingest.page import Image

Ranked = list[tuple[str, float]]  # likeliest first, never empty; "" is no text

MOST_READINGS = 5


@dataclass
class GlyphRequest:
    image: Image  # one token on one line, dark on light, with a small margin
    alphabet: str
    longest: int = 3


def read_glyphs(requests: list[GlyphRequest]) -> list[Ranked]:
    """Each token's readings. What their probabilities lack of 1 is the chance that the alphabet cannot spell it."""
    strips = {index: strip for index, one in enumerate(requests) if (strip := to_strip(one.image)) is not None}
    readings: list[Ranked] = [[("", 1.0)] for _ in requests]
    for index, logits in zip(strips, frame_scores(list(strips.values())), strict=True):
        readings[index] = _ranked(decode(logits, requests[index].alphabet, requests[index].longest))
    return readings


def _ranked(odds: Odds) -> Ranked:
    readings = sorted(((text, chance) for text, chance in odds.items() if text != FOREIGN), key=lambda one: -one[1])
    return readings[:MOST_READINGS]
