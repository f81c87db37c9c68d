"""Tells the answer pages and hint pages of a book from its puzzle pages."""

import re
from statistics import median

from ingest.text.layout import Layout
from ingest.text.records import PageKind

_TITLE = re.compile(
    r"(?:(?:puzzle )?(?:answers|solutions|lösungen)|(?P<hints>hints|tips))"
    r"(?: (?:to|for) [\w ]{1,20}?)?[\s#\d,–:-]*(?:\(cont\w*\.?\))?",
    re.IGNORECASE,
)
_TOP = 0.15  # of the page's height


def back_page_kind(layout: Layout, before: PageKind | None) -> PageKind | None:
    """`before` is the kind of the page before, which runs on until there are rules or a title again."""
    if not layout.lines:
        return before
    usual = median(line.size for line in layout.lines)
    top = [line for line in layout.lines if line.y < _TOP * layout.page.height]
    titles = [line for line in top if len(line.text) > 3 and (line.size > 1.2 * usual or len(layout.lines) == 1)]
    has_rules = any(heading.sure for heading in layout.headings) and len(layout.prose) > 1
    for line in titles:
        if (title := _TITLE.fullmatch(line.text)) and not (has_rules and title["hints"]):
            return "hints" if title["hints"] else "answers"
    return None if titles or has_rules else before
