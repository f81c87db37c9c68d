"""A scan or photo made to look like a rendered page."""

from dataclasses import replace

import numpy as np

from ingest.lattice.find import find_lattices
from ingest.page import Page
from ingest.straighten.light import is_clean, levelled, shrunk, stretched
from ingest.straighten.upright import turns_by_clues, turns_by_text
from ingest.straighten.warp import find_warp

LONGEST_SIDE = 4200


def straighten(page: Page) -> Page:
    """The page evenly lit, flat and upright. Its words are dropped if anything moved."""
    if min(page.image.shape) < 32:
        return page
    clean = is_clean(page.image)
    image = source = shrunk(page.image, LONGEST_SIDE)
    if not clean:
        image = levelled(image)
    warp = find_warp(image)
    if not clean:
        height, width = image.shape
        image = stretched(image, image[height // 5 : -height // 5 : 2, width // 5 : -width // 5 : 2])
    if warp:
        image = warp.apply(image, 255)
    turns = turns_by_text(image)
    if turns is None:
        turns = turns_by_clues(image, find_lattices(replace(page, image=image)))
    if turns:
        image = np.ascontiguousarray(np.rot90(image, turns))
    if not warp and not turns and source is page.image:
        return replace(page, image=image)
    return Page(page.number, image, page.dpi * max(source.shape) / max(page.image.shape), raster=True)
