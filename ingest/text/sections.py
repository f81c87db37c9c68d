"""A booklet's sections, as far as its pages have been read."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ingest.page import Box, Image, Word
from ingest.text.drafts import Outline
from ingest.text.records import PageKind, Section

if TYPE_CHECKING:
    from ingest.text.following import Follower


class SectionReader:
    def __init__(self) -> None:
        self._outline = Outline()
        self._unread: list[tuple[int, list[Word], Box, list[Box], bool]] = []
        self.front = self._outline.front
        self.round_starts: Mapping[int, int] = {}  # the first page of each page's round, where pages are left out

    @property
    def sections(self) -> list[Section]:
        """In reading order. The last may still grow with the next page."""
        return [draft.section for draft in self._outline.drafts if draft.listed]

    def feed(
        self, page_number: int, words: list[Word], size: tuple[float, float], grids: list[Box], by_ocr: bool
    ) -> None:
        """Read the next page. Until one has words there is nothing to follow, so a bare grid loads no more."""
        self._unread.append((page_number, words, Box(0, 0, *size), grids, by_ocr))
        while self._unread and (words or self._outline.sheets):
            self._follower.follow(*self._unread.pop(0))

    @cached_property
    def _follower(self) -> "Follower":
        from ingest.text.following import Follower

        return Follower(self._outline, self.round_starts)

    def owner(self, page_number: int, box: Box) -> Section | None:
        """The section that a grid at this place belongs to."""
        draft = self._outline.sheets[page_number].draft_at(box) if page_number in self._outline.sheets else None
        return draft.section if draft and draft.listed else None

    def round_titles(self, page_number: int) -> list[Box]:
        sections = (draft.section for draft in self._outline.drafts)
        return [section.box for section in sections if section.opens_round and section.page == page_number]

    def unlist(self, section: Section) -> None:
        """Takes back a heading whose grids turned out to be no puzzles."""
        self._outline.drafts[section.id - 1].listed = False

    def page_kind(self, page_number: int) -> PageKind | None:
        """Whether it is one of a book's answer pages or hint pages, whose grids are no puzzles."""
        return self._outline.sheets[page_number].kind if page_number in self._outline.sheets else None

    def prose_boxes(self, page_number: int) -> Image:
        """Where the headings, captions, prose, banners and footers stand: a row for the box of each word."""
        sheet = self._outline.sheets.get(page_number)
        return sheet.claimed if sheet else np.zeros((0, 4))
