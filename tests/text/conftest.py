"""A small typesetter, so that each test shows the page that it reads."""

import pytest
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from ingest.ocr.page_text import read_words
from ingest.page import Box
from ingest.sources.opening import open_source
from ingest.text.sections import SectionReader

WIDTH, HEIGHT, SCALE = 595, 842, 300 / 72


class Booklet:
    """Positions are in points from the top left corner."""

    def __init__(self, path):
        self.path = path
        self.canvas = Canvas(str(path), pagesize=(WIDTH, HEIGHT))
        self.grids = [[]]

    def text(self, x, y, text, size=10, bold=False, align="left"):
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        draw = {"left": "drawString", "right": "drawRightString", "centre": "drawCentredString"}[align]
        getattr(self.canvas, draw)(x, HEIGHT - y, text)

    def paragraph(self, x, y, text, width=500):
        """Returns where the next line would stand."""
        for line in simpleSplit(text, "Helvetica", 10, width):
            self.text(x, y, line)
            y += 13
        return y

    def grid(self, x, y, side=100):
        steps = [side * step / 4 for step in range(5)]
        self.canvas.grid([x + step for step in steps], [HEIGHT - y - step for step in steps])
        self.grids[-1].append(Box(*(SCALE * edge for edge in (x, y, x + side, y + side))))
        return len(self.grids), self.grids[-1][-1]

    def turn(self):
        self.canvas.showPage()
        self.grids.append([])

    def pages(self):
        self.canvas.showPage()
        self.canvas.save()
        with open_source(self.path) as source:
            return [source.page(number + 1) for number in range(len(source))]

    def read(self, skip=(), by_ocr=False):
        reader, self.words = SectionReader(), {}
        for page, grids in zip(self.pages(), self.grids, strict=True):
            if page.number not in skip:
                words = read_words(page, grids) if by_ocr else page.words
                self.words[page.number] = words
                reader.feed(page.number, words, page.image.shape[::-1], grids, by_ocr)
        return reader

    def loose(self, reader, page=1):
        """The words that were left for the readers of clues and lists."""
        taken = [Box(*edges) for edges in reader.prose_boxes(page)]
        return sorted(word.text for word in self.words[page] if not any(box.holds(word.box) for box in taken))


@pytest.fixture
def book(tmp_path):
    return Booklet(tmp_path / "booklet.pdf")
