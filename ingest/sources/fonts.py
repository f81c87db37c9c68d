"""Corrects what a text layer claims about its fonts from the ink that they leave."""

from collections import defaultdict
from statistics import median

from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import Letter
from ingest.text.weight import BOLD, stroke_width

_SAMPLE = 24  # letters of each font


def measure_fonts(letters: list[Letter], canvas: Canvas) -> None:
    """Set the size of a bitmap font, which states none, and the weight of fonts whose names say nothing."""
    fonts: dict[tuple[str, int], list[Letter]] = defaultdict(list)
    for letter in letters:
        if letter.upright and letter.text != " ":
            fonts[letter.font, round(letter.size)].append(letter)
    weights = {}
    for font, members in fonts.items():
        sample = [letter for letter in members[: 3 * _SAMPLE] if letter.text.isalnum()][:_SAMPLE]
        if not sample:
            continue
        tallest = max(letter.y - letter.box.top for letter in sample)
        if tallest > 0 and not 0.35 * sample[0].size < tallest < 1.2 * sample[0].size:
            for letter in members:
                letter.size = tallest / 0.72
        weights[font] = median(_weight(letter, canvas) for letter in sample)
    if weights and not any(fonts[font][0].bold for font in weights):
        ordinary = weights[max(weights, key=lambda font: sum(letter.text.islower() for letter in fonts[font]))]
        for font in (font for font, weight in weights.items() if weight > BOLD * ordinary):
            for letter in fonts[font]:
                letter.bold = True


def _weight(letter: Letter, canvas: Canvas) -> float:
    left, top, right, bottom = canvas.clamp(letter.box.grown(2))
    return stroke_width(canvas.text_ink[top:bottom, left:right]) / max(letter.size, 1)
