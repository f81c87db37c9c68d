"""Finds fonts whose text layer names one character and draws another. Each distinct glyph is looked at once."""

from collections import defaultdict
from dataclasses import dataclass, field
from string import ascii_uppercase, digits

import cv2
import numpy as np

from ingest.ocr.decoding import CLEAR, decode, likeliest
from ingest.ocr.network import frame_scores
from ingest.ocr.strip import to_strip
from ingest.page import Image
from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import Letter
from ingest.sources.words import runs_of

Glyph = tuple[str, str, int, int]  # font, text, and the outline's width and height in hundredths of the size

_ALPHABET = digits + ascii_uppercase.replace("O", "").replace("I", "")  # these two are seen as 0 and 1
_LOOK_ALIKES = ("0OoDQ°", "1IlijJ|![]/\\", "2Zz?", "5Ss$", "6Gb", "8B&", "9gq", "7T", "4A", "UV", "X×*+")
_SURE = 0.9  # of another character, before the text layer is doubted
_SMALLEST = 11  # pixels of height; the classifier is not to be trusted against the text below that
_WHOLE = 0.95  # of its outline's width and height must show: a B without its stem is a 3
_EVEN = 60  # grey levels; on a ground that varies more, a line may cross the letter and hide a stroke
_LONGEST_CLUE = 3  # characters; a false font in longer words shows as gibberish


@dataclass
class GlyphCheck:
    """Remembers what it has seen, for the other pages of the file."""

    _seen: dict[Glyph, tuple[str, float]] = field(default_factory=dict)

    def correct(self, letters: list[Letter], canvas: Canvas) -> list[Letter]:
        """Give each character of a false font the text that it shows, or none. Returns those that were changed."""
        glyphs: dict[Glyph, list[Letter]] = defaultdict(list)
        for run in runs_of(letters):
            clue = len(run) == 1 or (len(run) <= _LONGEST_CLUE and not any(one.text.islower() for one in run))
            for letter in run:
                if (clue or letter.text in digits) and len(letter.text) == 1 and letter.upright:
                    shape = (round(100 * side / max(letter.size, 1)) for side in (letter.box.width, letter.box.height))
                    glyphs[letter.font, letter.text, next(shape), next(shape)].append(letter)
        self._look({glyph: copies for glyph, copies in glyphs.items() if glyph not in self._seen}, canvas)
        false_fonts = {glyph[0] for glyph in glyphs if self._is_false(glyph)}
        changed = []
        for glyph, copies in glyphs.items():
            shown, chance = self._seen.get(glyph, ("", 0.0))
            if glyph[0] in false_fonts and shown and shown != glyph[1] and (shown in digits or glyph[1].isupper()):
                for letter in copies:
                    letter.text = shown if chance >= CLEAR else ""
                changed += copies
        return changed

    def _look(self, glyphs: dict[Glyph, list[Letter]], canvas: Canvas) -> None:
        strips = {}
        for glyph, copies in glyphs.items():
            crops = (_whole(letter, canvas) for letter in sorted(copies, key=lambda letter: -letter.size))
            crop = next((crop for crop in crops if crop is not None), None)
            if crop is not None and (strip := to_strip(crop)) is not None:
                strips[glyph] = strip
        for glyph, logits in zip(strips, frame_scores(list(strips.values())), strict=True):
            self._seen[glyph] = likeliest(decode(logits, _ALPHABET, 1))

    def _is_false(self, glyph: Glyph) -> bool:
        font, text = glyph[:2]
        shown, chance = self._seen.get(glyph, ("", 0.0))
        if not shown or chance < _SURE or shown == text.upper():
            return False
        if any(shown in group and text in group for group in _LOOK_ALIKES):
            return False
        if not text.isascii() or (shown not in digits and text not in digits + ascii_uppercase):
            return False  # the classifier knows too few small letters, signs and scripts to gainsay them
        # Where the font has that character too, and truly named, this one only looks like it.
        return not any(other[:2] == (font, shown) and seen[0] == shown for other, seen in self._seen.items())


def _whole(letter: Letter, canvas: Canvas) -> Image | None:
    """The letter alone, unless it is too small to judge or a part of it is hidden."""
    box = letter.box
    if box.height < max(_SMALLEST, 0.55 * letter.size):  # lower ones are signs and small letters
        return None
    left, top, right, bottom = canvas.clamp(box)
    ink = canvas.text_ink[top:bottom, left:right]
    _, _, width, height = cv2.boundingRect(ink)
    if width + 1 < _WHOLE * box.width or height + 1 < _WHOLE * box.height:
        return None
    ground = canvas.image[top:bottom, left:right][cv2.dilate(ink, np.ones((3, 3), np.uint8)) == 0]
    if ground.size and np.ptp(ground) > _EVEN:
        return None
    return np.pad(255 - ink, 3, constant_values=255)
