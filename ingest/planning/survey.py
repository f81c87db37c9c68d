"""The first look at a page, which needs nothing from other pages: its grids and its words."""

from dataclasses import dataclass

from ingest.lattice.find import find_lattices
from ingest.lattice.geometry import Lattice
from ingest.ocr.page_text import read_words
from ingest.page import Page
from ingest.planning.joined import part_joined
from ingest.planning.pairing import solved_pairs
from ingest.sources.colours import if_coloured
from ingest.straighten.dither import undithered
from ingest.straighten.negative import positive
from ingest.straighten.page import straighten


@dataclass
class Survey:
    page: Page
    lattices: list[Lattice]
    pairs: list[tuple[Lattice, Lattice]]  # a grid and what may be its printed solution, likeliest first
    by_ocr: bool


def survey_page(page: Page, *, ocr: bool = True) -> Survey:
    """Without `ocr`, a page that has no text layer gets no words."""
    page = positive(page)
    page, lattices = straighten(undithered(page)) if page.raster else (page, find_lattices(page))
    lattices = part_joined(page.image, lattices)
    by_ocr = ocr and (page.raster or not page.words)
    if by_ocr:
        page.words = read_words(page, [lattice.box for lattice in lattices])
    if not any(_has_colour(page, lattice) for lattice in lattices):
        page.colours = None  # a coloured banner is no reason to carry them along
    return Survey(page, lattices, solved_pairs(page.image, lattices), by_ocr)


def _has_colour(page: Page, lattice: Lattice) -> bool:
    """In the grid or among its outside clues."""
    if (colour := page.small_colour) is None:
        return False
    scale = len(colour) / len(page.image)
    left, top, right, bottom = (max(0, round(side * scale)) for side in lattice.box.grown(1.5 * lattice.pitch))
    return (part := colour[top:bottom, left:right]).size > 0 and if_coloured(part) is not None
