"""Lines that read as prose but state no rule: credits, pointers to other pages, and the labels of pictures."""

import re

from ingest.page import Box
from ingest.text.credits import is_credit
from ingest.text.lines import Line
from ingest.text.prose import has_lead

_POINTER = re.compile(r"\(?(?:See|Check|Continued)\b.*\b(?:[Pp]age|Example)\b")
_LONGEST_CREDIT = 12  # words
_LABEL_REACH = 3  # font sizes from a picture to its label


def is_aside(line: Line, prose: list[Line], grids: list[Box]) -> bool:
    if has_lead(line.text):
        return False
    neighbours = [other for other in prose if 0.5 < abs(line.drop_to(other)) < 1.6 and line.overlap(other.box) > 0]
    if any(other.y < line.y and not other.text.endswith((".", ")", "!")) for other in neighbours):
        return False  # it ends a sentence
    if is_credit(line.text) and len(line.words) <= _LONGEST_CREDIT:
        return True
    if neighbours:
        return False
    indented = line.box.left > min(other.box.left for other in prose) + _LABEL_REACH * line.size
    labels_picture = line.text.endswith(":") and any(grid.gap(line.box) < _LABEL_REACH * line.size for grid in grids)
    return bool(_POINTER.match(line.text)) or (indented and labels_picture)
