"""Read the short tokens of a grid or page: clues, labels and listed words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.errors import TesseractFailedError, TesseractMissingError
from ingest.ocr.decoding import CLEAR, FOREIGN, Odds, decode, likeliest, normalised
from ingest.ocr.likeness import support
from ingest.ocr.network import frame_scores
from ingest.ocr.second_opinion import tesseract_readings
from ingest.ocr.strip import to_strip
from ingest.page import Image

Ranked = list[tuple[str, float]]  # likeliest first, never empty; "" is no text

MOST_READINGS = 5
TESSERACT_WEIGHT = 6.0  # how many times likelier a reading becomes when Tesseract gives it too
PLAUSIBLE = 0.015  # with rival texts less likely than this, its opinion is not worth starting it
MOST_FOR_TESSERACT = 200


@dataclass
class GlyphRequest:
    image: Image  # one token on one line, dark on light, with a small margin
    alphabet: str
    longest: int = 3


def read_glyphs(requests: list[GlyphRequest]) -> list[Ranked]:
    """Each token's readings. What their probabilities lack of 1 is the chance that the alphabet cannot spell it."""
    groups: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for index, request in enumerate(requests):
        groups[request.alphabet, request.longest].append(index)
    readings: list[Ranked] = [[("", 1.0)] for _ in requests]
    for (alphabet, longest), members in groups.items():
        # Copies are read once, and so cannot vouch for each other.
        distinct: dict[bytes, tuple[Image, list[int]]] = {}
        for index in members:
            if (strip := to_strip(requests[index].image)) is not None:
                distinct.setdefault(strip.tobytes(), (strip, []))[1].append(index)
        strips = [strip for strip, _ in distinct.values()]
        opinions = support(strips, [decode(logits, alphabet, longest) for logits in frame_scores(strips)])
        for (_, copies), odds in zip(distinct.values(), with_tesseract(strips, opinions, alphabet), strict=True):
            for index in copies:
                readings[index] = ranked(odds)
    return readings


def with_tesseract(strips: Sequence[Image], opinions: Sequence[Odds], alphabet: str) -> list[Odds]:
    """Ask Tesseract about the doubtful tokens. It can reorder the classifier's readings, but adds none."""
    weighed = list(opinions)
    doubtful = [index for index, odds in enumerate(opinions) if _is_doubtful(odds)][:MOST_FOR_TESSERACT]
    if not doubtful:
        return weighed
    try:
        texts = tesseract_readings([strips[index] for index in doubtful], alphabet)
    except (TesseractMissingError, TesseractFailedError):
        return weighed  # the classifier's odds are honest without it: these tokens stay doubtful
    for index, text in zip(doubtful, texts, strict=True):
        odds = opinions[index]
        if text is not None and text in odds:
            # Held to an alphabet it finds text in anything, so it has no say in whether this is text.
            not_text = {kind: odds[kind] for kind in ("", FOREIGN)}
            spelt = {other: chance for other, chance in odds.items() if other not in not_text}
            share = sum(spelt.values())
            spelt = normalised(spelt | {text: TESSERACT_WEIGHT * spelt[text]})
            weighed[index] = not_text | {other: share * chance for other, chance in spelt.items()}
    return weighed


def ranked(odds: Odds) -> Ranked:
    readings = sorted(((text, chance) for text, chance in odds.items() if text != FOREIGN), key=lambda one: -one[1])
    return readings[:MOST_READINGS]


def _is_doubtful(odds: Odds) -> bool:
    """Whether two texts compete."""
    rivals = sorted(chance for text, chance in odds.items() if text not in ("", FOREIGN))
    return likeliest(odds)[1] < CLEAR and sum(rivals[:-1]) >= PLAUSIBLE
