import io
import math
import os
import subprocess
from html.parser import HTMLParser

import pypdfium2
import pytest
from PIL import Image

from gpingest.documents.doubt import Doubt
from gpingest.report.page import render_report, write_report
from gpingest.run.options import Options
from gpingest.verify.checks import verify_booklet
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Clue
from tests.pictures import CHROMIUM, needs_chromium
from tests.verify.rounds import entry_of, small_round

MARKUP = '<b id="x">&amp;</b>'
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
CROP_COLOUR, FAULT_COLOUR = (0, 255, 0), (0xC4, 0x19, 0x1F)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]


@pytest.fixture
def checked():
    """A round with two solutions to puzzle 1, a doubt in 2, no grid for 3, and markup wherever text can stand."""
    result = small_round()
    first, second, third, fourth = (entry_of(result, label) for label in "1234")
    first.status, first.answer = "multiple", []
    result.solutions[1].append(Solution([list("21345"), *first.grid[1:]]))
    second.doubts = [Doubt(where="r1c2", cells=[(0, 1)], readings=["3", "8"], confidence=0.6, settled="8")]
    third.status, third.puzzle, third.answer, third.reason = "unreadable", None, [], MARKUP
    result.booklet.source = result.booklet.contest = fourth.title = fourth.author = MARKUP
    fourth.answer[0] = fourth.spaces[0] = fourth.printed_spaces[0] = fourth.puzzle.params.password = MARKUP
    fourth.warnings, fourth.puzzle.cells[0, 0] = [MARKUP], Clue(values=[MARKUP])
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), CROP_COLOUR).save(picture, "PNG")
    result.crops[1] = picture.getvalue()
    return result, verify_booklet(result, Options())


def test_problems_come_first_and_each_puzzle_is_explained(checked):
    text = Page(render_report([checked])).text
    parts = ["1 fault and 1 thing that could not be checked.", "more than one solution", "IXLILX", "Puzzles"]
    parts += ["In the booklet", "Another solution", "r1c2 may be 3 or 8; the solver settled on 8.", "Examples"]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_booklet_text_stays_text(checked):
    page = Page(render_report([checked]))
    assert "b" not in [tag for tag, _ in page.tags]
    assert page.text.count(MARKUP) > 10


def test_the_page_needs_nothing_else_and_its_links_lead_somewhere(checked):
    html = render_report([checked, checked])
    page = Page(html)
    assert [source[:22] for source in page.values("src")] == ["data:image/png;base64,"] * 2
    assert not any(word in html for word in ("url(", "@import", "<script"))
    assert len(set(page.values("id"))) == 16
    assert set() < set(page.values("href")) <= {f"#{anchor}" for anchor in page.values("id")}


def test_rules_differences_and_links_are_shown(checked):
    entry = entry_of(checked[0], "2")
    entry.rules, entry.unaccounted = "Fill the grid. Knights <must> differ.", ["Knights <must> differ."]
    entry.assumed, entry.round, entry.solution_differs = ["No digit repeats."], "7", [(0, 1)]
    entry.unexplained, entry.solution_doubt = ["r2c2"], "it is too faint"
    entry.url, entry.penpa_url = "javascript:void(0)", "https://example.org/#p=1"
    html = render_report([checked])
    page = Page(html)
    assert '"unaccounted">Knights &lt;must&gt; differ.</mark>' in html
    for part in ("No digit repeats.", "round 7", "differs in r1c2", "does not hold: r2c2", "it is too faint"):
        assert part in page.text
    assert page.values("class").count("differs") == 1
    assert [href for href in page.values("href") if href[0] != "#"] == [entry.penpa_url]


@needs_chromium
def test_chromium_prints_it_with_pictures_colours_and_whole_puzzles(checked, tmp_path):
    write_report(tmp_path / "report.html", [checked])
    output = [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={tmp_path / 'report.pdf'}"]
    command = [CHROMIUM, *CHROMIUM_FLAGS, *output, (tmp_path / "report.html").as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    with pypdfium2.PdfDocument(tmp_path / "report.pdf") as printed:
        pages = [page.get_textpage().get_text_range() for page in printed]
        [faulty] = [number for number, text in enumerate(pages) if "Puzzle 1: Skyscrapers" in text]
        picture = printed[faulty].render(scale=2).to_pil().convert("RGB")
    assert "more than one solution" in pages[0]
    assert MARKUP in pages[0]
    assert "Another solution" in pages[faulty]
    for wanted in (CROP_COLOUR, FAULT_COLOUR):
        assert any(math.dist(colour, wanted) < 8 for _, colour in picture.getcolors(1 << 24))
