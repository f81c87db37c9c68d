"""Follows a booklet's sections from page to page."""

from collections.abc import Mapping
from statistics import median

import numpy as np

from ingest.page import Box, Word
from ingest.text.back_pages import back_page_kind
from ingest.text.columns import find_columns
from ingest.text.drafts import Draft, Outline, Place, Sheet
from ingest.text.front import read_cover, read_points_table
from ingest.text.heading_lines import Heading
from ingest.text.key_text import asks_for_marked_lines
from ingest.text.layout import Layout, lay_out
from ingest.text.lines import Line
from ingest.text.prose import has_lead, second_start, split_text
from ingest.text.records import Section
from ingest.text.rounds import Round, RoundTitle, find_points_each

_MARGIN_LINES_KEPT = 40
_FEW_WORDS = 30


class Follower:
    def __init__(self, outline: Outline, round_starts: Mapping[int, int]) -> None:
        self._front, self._drafts, self._sheets = outline.front, outline.drafts, outline.sheets
        self._round_starts = round_starts
        self._style: Heading | None = None
        self._margins: list[Line] = []
        self._tables = 0
        self._round = Round(None, 1)
        self._round_noun: str | None = None

    def follow(self, page_number: int, words: list[Word], page: Box, grids: list[Box], by_ocr: bool) -> None:
        """Read the next page. A section does not run across a page that was left out."""
        layout = lay_out(page_number, words, page, grids, by_ocr, self._style, self._margins)
        before = self._sheets.get(page_number - 1)
        kind = back_page_kind(layout, before.kind if before else None) if self._sheets else None
        if kind:
            layout.headings, layout.rounds = [], []
        if self._sheets and not before and self._round_starts.get(page_number) != self._round.first_page:
            self._round = Round(self._front.round, page_number)
        self._read_front(layout)
        sheet = self._sheets[page_number] = self._start_sections(layout, grids, by_ocr)
        sheet.kind = kind
        if kind or not self._runs_on(sheet, layout, grids):
            sheet.starts[0] = (sheet.starts[0][0], None)
        prose = sorted(layout.prose, key=lambda line: sheet.place(line.box))
        self._cut_at_lost_headings(sheet, prose)
        for line in prose:
            if draft := sheet.draft_at(line.box):
                draft.text.append(line.text)
                draft.section.by_ocr |= by_ocr
        for caption in layout.captions:
            if draft := sheet.draft_at(caption.box):
                draft.section.captions.append(caption)
        for grid in grids:
            if (draft := sheet.draft_at(grid)) and (draft.text or not draft.section.opens_round):
                draft.listed = True
        for _, draft in sheet.starts:
            if draft:
                section = draft.section
                section.rules, section.answer_text, section.example_answer = split_text(draft.text, section.by_ocr)
                self._place_in_round(draft)
        self._style = next((heading for heading in reversed(layout.headings) if heading.sure), self._style)
        titles = {line for heading in layout.headings if heading.sure for line in heading.lines}
        self._margins = [*self._margins, *(line for line in layout.edge_lines if line not in titles)]
        del self._margins[:-_MARGIN_LINES_KEPT]

    def _start_sections(self, layout: Layout, grids: list[Box], by_ocr: bool) -> Sheet:
        headings = layout.headings
        boxes = [heading.box for heading in headings]
        columns = find_columns(layout.page, boxes, [line.box for line in layout.prose], grids)
        claimed = np.array(layout.claimed, np.float32).reshape(-1, 4)
        before = self._sheets.get(layout.number - 1)
        sheet = Sheet(columns, [((-1, 0), before.starts[-1][1] if before else None)], claimed)
        # A points table ends the section before it, even where no title says that a round begins.
        table = layout.table[0].lines[0].box if layout.table and layout.table[0].wording.points else None
        marks: list[tuple[Place, Heading | RoundTitle | None]] = [(sheet.place(h.box), h) for h in headings]
        marks += [(sheet.place(title.line.box), title) for title in layout.rounds]
        marks += [(sheet.place(table), None)] if table else []
        for (turn, _), mark in sorted(marks, key=lambda mark: mark[0]):
            if isinstance(mark, Heading):
                said = mark.wording
                section = Section(
                    layout.number, mark.box, said.title, said.label, said.labels, said.author, said.points
                )
                self._start(sheet, turn, Draft(section, mark.sure, self._round), by_ocr)
            elif mark and self._begins_round(mark, layout, by_ocr):
                self._round, self._round_noun = Round(mark.number, layout.number), mark.noun
                self._round.points_each = find_points_each(layout.lines)
                section = Section(layout.number, mark.line.box, mark.name, opens_round=True)
                self._start(sheet, turn, Draft(section, False, self._round), by_ocr)
            elif table and not mark:
                self._round.table = layout.table
                if not (
                    (last := sheet.starts[-1][1]) and last.section.opens_round and last.section.page == layout.number
                ):
                    sheet.starts.append((sheet.place(table), None))
        sheet.starts.sort(key=lambda start: start[0])
        return sheet

    def _start(self, sheet: Sheet, turn: int, draft: Draft, by_ocr: bool) -> None:
        section, column = draft.section, sheet.columns[turn]
        section.box = section.box._replace(left=column.left, right=column.right)
        section.by_ocr, section.id = by_ocr, len(self._drafts) + 1
        self._drafts.append(draft)
        sheet.starts.append(((turn, section.box.top), draft))

    def _begins_round(self, title: RoundTitle, layout: Layout, by_ocr: bool) -> bool:
        """Not so a running banner, a part of a round, or what OCR makes of a banner."""
        if title.number == self._round.number or (title.noun == "part" and self._round_noun not in (None, "part")):
            return False
        if not (layout.in_margin(title.line) and self._sheets):
            return True
        if by_ocr:
            return not (self._round.begun or self._front.round)
        return self._round.number is not None or not self._round.begun or title.line.text != title.name

    def _place_in_round(self, draft: Draft) -> None:
        section, round_ = draft.section, draft.round
        if not round_.begun and (draft.section.opens_round or (round_.number and not draft.listed)):
            if not any(lines is draft.text for lines in round_.opening):
                round_.opening.append(draft.text)
        else:
            round_.begun |= draft.listed
            section.round_rules = round_.rules_for(section.title)
        if not round_.begun and asks_for_marked_lines(section.answer_text or ""):
            round_.answer_text = section.answer_text
        elif draft.listed and not section.answer_text:
            section.answer_text = round_.answer_text
        section.round = round_.number or self._front.round
        section.table_points = round_.points_of(section)

    @staticmethod
    def _runs_on(sheet: Sheet, layout: Layout, grids: list[Box]) -> bool:
        """Whether what stands above the first heading belongs to the section that the last page left open."""
        draft = sheet.starts[0][1]
        sureness = [word.confidence for line in layout.lines for word in line.words]
        if len(sureness) > _FEW_WORDS and median(sureness) < 0.6:
            return False  # print that OCR could not read may hold a heading
        if draft and draft.section.opens_round and not draft.text:
            return bool(layout.prose)
        if draft is None or any(sheet.draft_at(grid) is draft for grid in grids):
            return draft is not None
        prose = [line for line in layout.prose if sheet.draft_at(line.box) is draft]
        unfinished = not draft.text or draft.text[-1][-1].islower() or draft.text[-1].endswith(",")
        return bool(prose) and (unfinished or bool(layout.headings) or any(has_lead(line.text) for line in prose))

    @staticmethod
    def _cut_at_lost_headings(sheet: Sheet, prose: list[Line]) -> None:
        """Where the text starts afresh under no heading, its grids must not pass for the last section's."""
        for _, draft in list(sheet.starts):
            lines = [line for line in prose if draft and sheet.draft_at(line.box) is draft]
            if draft and lines and (again := second_start([*draft.text, *(line.text for line in lines)])) is not None:
                line = lines[max(0, again - len(draft.text))]
                sheet.starts.append((sheet.place(line.box.grown(line.size / 2)), None))
        sheet.starts.sort(key=lambda start: start[0])

    def _read_front(self, layout: Layout) -> None:
        if not self._sheets:
            read_cover(layout, self._front)
        if table := read_points_table(layout):
            self._tables += 1
            # A booklet of several rounds has no one table.
            self._front.points_table, self._front.total = (table, layout.total) if self._tables == 1 else ([], None)
