"""Measure the glyph reader and each of its parts: on fonts kept out of training, and on photos of sudoku."""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from typing import NamedTuple

import cv2
import numpy as np

from ingest.marks.sheet import CELL, redraw
from ingest.ocr.decoding import CLEAR, decode
from ingest.ocr.glyphs import GlyphRequest, Ranked, ranked, read_glyphs
from ingest.ocr.likeness import support
from ingest.ocr.network import frame_scores
from ingest.ocr.second_opinion import tesseract_readings
from ingest.ocr.strip import to_strip
from ingest.ocr.tokens import cut_token
from ingest.page import Box, Chars, Image
from ingest.sources.opening import open_source
from ingest.straighten.page import straighten
from scripts.glyph_training.fonts import HELD_OUT, weighted_fonts
from scripts.glyph_training.tokens import Tokens
from scripts.glyph_training.wear import worn


class Batch(NamedTuple):
    alphabet: str
    longest: int
    crops: list[Image]
    truths: list[str]


def drawn(kind: str, harm: float, count: int) -> Iterator[Batch]:
    rng = Random(7)
    tokens = Tokens(weighted_fonts(HELD_OUT), rng)
    alphabet = digits if kind in ("numbers", "not text") else ascii_uppercase
    for _ in range(count // 100):
        if kind == "not text":
            texts, inks = [""] * 100, [tokens.not_text() for _ in range(100)]
        else:
            lengths = rng.choices({"numbers": (1, 1, 2), "letters": (1,), "words": range(3, 10)}[kind], k=100)
            texts = ["".join(rng.choices(alphabet, k=length)) for length in lengths]
            inks = [tokens.write(text) for text in texts]
        yield Batch(alphabet, 12 if kind == "words" else 2, [worn(ink, rng, harm) for ink in inks], texts)


def photographed(folder: Path) -> Iterator[Batch]:
    """The given digits of each board in truth.jsonl, labelled from its solved grid."""
    for line in (folder / "truth.jsonl").read_text().splitlines():
        truth = json.loads(line)
        with open_source(folder / truth["file"], None) as source:
            page, lattices = straighten(source.page(1))
        boards = [lattice for lattice in lattices if lattice.rows == lattice.cols == 9]
        if not boards:
            print(f"no board found in {truth['file']}")
            continue
        tiles = redraw(page.image, max(boards, key=lambda board: board.pitch)).tiles
        found = {cell: crop for cell in np.ndindex(9, 9) if (crop := _middle_blot(tiles[cell])) is not None}
        yield Batch(digits, 2, list(found.values()), [truth["grid"][row][col] for row, col in found])


def _middle_blot(tile: Image) -> Image | None:
    strongest = tile[CELL // 4 : -CELL // 4, CELL // 4 : -CELL // 4].max()
    count, labels, stats, centres = cv2.connectedComponentsWithStats((tile > strongest / 2).astype(np.uint8))
    inner = [n for n in range(1, count) if abs(centres[n] - CELL / 2).max() < CELL / 4 and stats[n, 2:4].max() < 54]
    mask = np.isin(labels, inner)
    if strongest < 0.35 or cv2.boundingRect(mask.astype(np.uint8))[3] < CELL / 4:
        return None
    return cut_token(tile, mask, Box(0, 0, CELL, CELL), Chars()).image


def parts(batch: Batch) -> dict[str, list[Ranked]]:
    strips = [np.zeros((24, 20), np.uint8) if (strip := to_strip(crop)) is None else strip for crop in batch.crops]
    alone = [decode(logits, batch.alphabet, batch.longest) for logits in frame_scores(strips)]
    return {
        "Tesseract": [[(text or "", 0.0)] for text in tesseract_readings(strips, batch.alphabet)],
        "classifier": [ranked(odds) for odds in alone],
        "+ likeness": [ranked(odds) for odds in support(strips, alone)],
    }


def report(name: str, batches: list[Batch]) -> None:
    truths = [truth for batch in batches for truth in batch.truths]
    results = [parts(batch) for batch in batches]
    started = time.process_time()
    for batch, result in zip(batches, results, strict=True):
        result["+ Tesseract"] = read_glyphs([GlyphRequest(crop, batch.alphabet, batch.longest) for crop in batch.crops])
    print(f"{name}: {len(truths)} tokens, {1000 * (time.process_time() - started) / len(truths):.2f} ms each")
    for reader in results[0]:
        pairs = list(zip(truths, (one for result in results for one in result[reader]), strict=True))
        right = np.array([readings[0][0] == truth for truth, readings in pairs])
        clear = np.array([readings[0][1] >= CLEAR for _, readings in pairs])
        listed = np.mean([truth in dict(readings) for truth, readings in pairs])
        print(
            f"  {reader:12} right {right.mean():7.2%}  listed {listed:7.2%}  clear {clear.mean():7.2%}"
            f"  clear but wrong {(clear & ~right).sum()}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="a folder of sudoku photos with truth.jsonl")
    parser.add_argument("--count", type=int, default=500, help="tokens in each drawn set")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    if options.photos:
        report("photos", list(photographed(options.photos)))
    sets = (("numbers", 0), ("numbers", 0.7), ("letters", 0), ("letters", 0.7), ("words", 0.3), ("not text", 0.3))
    for kind, harm in sets if options.count >= 100 else ():
        report(f"{kind}, harm {harm}", list(drawn(kind, harm, options.count)))


if __name__ == "__main__":
    main()
