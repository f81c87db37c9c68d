"""Finds points tables and contents lists, whose rows look like headings but stand one under another."""

import re
from dataclasses import dataclass

from ingest.text.labels import Wording, has_digit, is_bare_label, parse_heading
from ingest.text.lines import Line, to_the_right
from ingest.text.patterns import lazy

_LEADER = lazy(r"(?: ?[.…_·]){3,}")
_AMOUNT = lazy(r"\(?\d{1,4}(?: ?[,+/] ?\d{1,4})*(?: ?(?:points?|pts?\.?))?\)?\*?", re.IGNORECASE)
_TOTAL = lazy(r"(?:grand |round )?t[o0]ta[l1I](?: points| score)? ?[:;.]?[ .]*(\d{1,5})?(?: ?p\w+\.?)?", re.IGNORECASE)
_ROW_STEP = 3.0  # the widest step between two rows, in font sizes


@dataclass(eq=False)
class Row:
    lines: list[Line]
    wording: Wording


def find_table_rows(lines: list[Line], by_ocr: bool) -> list[Row]:
    """The rows of every table on the page, column by column."""
    rows: list[Row] = []
    taken: set[Line] = set()
    for line in sorted(lines, key=lambda line: line.box.left):
        if line not in taken and (row := _row(line, lines, by_ocr)):
            rows.append(row)
            taken.update(row.lines)
    stacks: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: row.lines[0].y):
        stack = next((stack for stack in stacks if _stacked(stack[-1], row, lines)), None)
        if stack is None:
            stacks.append([row])
        else:
            stack.append(row)
    shortest = 2 if find_total(lines) else 3
    tall = [row for stack in stacks if len(stack) >= shortest for row in stack]
    stacks = [stack for stack in stacks if any(_in_one_table(stack[0], row) for row in tall)]
    return [row for stack in sorted(stacks, key=lambda stack: stack[0].lines[0].box.left) for row in stack]


def find_total(lines: list[Line]) -> tuple[int, list[Line]] | None:
    for line in lines:
        if total := _TOTAL.fullmatch(line.text):
            if total[1]:
                return int(total[1]), [line]
            for beside in to_the_right(line, lines)[:1]:
                if amount := re.fullmatch(r"(\d{1,5})(?: ?p\w+\.?)?", beside.text):
                    return int(amount[1]), [line, beside]
    return None


def _row(line: Line, lines: list[Line], by_ocr: bool) -> Row | None:
    if len(line.words) > 14 and not _LEADER.search(line.text):
        return None
    cells = [line]
    for beside in to_the_right(line, lines):
        if is_bare_label(line.text) and len(cells) == 1:
            if beside.box.left - line.box.right > 6 * line.size or is_bare_label(beside.text):
                return None
            cells.append(beside)
        elif _AMOUNT.fullmatch(beside.text.lstrip(" .…_·")):
            cells.append(beside)
            break
        elif is_bare_label(beside.text) or parse_heading(beside.text).label:
            break
    if len(cells) == 1 and not (by_ocr or (has_digit(line.text) and not line.text.isdecimal())):
        return None  # prose or a clue
    text = _LEADER.sub("  ", " ".join(cell.text for cell in cells))
    text = re.sub(r"(?<=[^\d. ])[ .]*\. *(?=\d+(?: ?p\w+)?$)", "  ", text)  # OCR sees only the ends of a leader
    set_apart = len(cells) > 1 + is_bare_label(line.text) or "  " in text
    if set_apart and text[-1].isdecimal():
        text += " points"
    wording = parse_heading(" ".join(text.split()), by_ocr)
    worded = re.search(r"[^\W\d_]{2}", wording.title) and not _TOTAL.fullmatch(wording.title)
    if not worded or "=" in text:
        return None
    if wording.points and (wording.label or wording.title[0].isupper()):
        return Row(cells, wording) if wording.label or "p" in text[-7:].lower() else None
    return Row(cells, wording) if wording.label and len(wording.title.split()) <= 5 and text[-1] != "." else None


def _in_one_table(row: Row, other: Row) -> bool:
    """A second column may begin a row higher, level with the table's own title."""
    line, beside = row.lines[0], other.lines[-1]
    higher = bool(row.wording.points) and line.box.left > beside.box.right and 0 < line.drop_to(beside) < _ROW_STEP
    return line.level_with(beside) or (higher and line.bold == beside.bold and line.sized_like(beside, 1.05))


def _stacked(above: Row, below: Row, lines: list[Line]) -> bool:
    first, second = above.lines[0], below.lines[0]
    if not (0.5 < first.drop_to(second) < _ROW_STEP and abs(first.box.left - second.box.left) < 3 * first.size):
        return False
    if not first.sized_like(second, 1.3) or (second.bold and not first.bold and not first.sized_like(second, 1.05)):
        return False
    return not any(
        first.drop_to(line) > 0.6 and line.drop_to(second) > 0.6 and abs(line.box.left - first.box.left) < first.size
        for line in lines
    )
