import time

import pypdfium2
import pytest

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import dump_booklet
from gpingest.run.options import Options
from gpingest.serve.desk import Desk
from gpingest.serve.server import create_app
from scripts.build_sample import SAMPLE, load_fixture


@pytest.fixture
def one_page(tmp_path):
    """The sample's first page: a Sudoku and a Tapa, each with its example."""
    with pypdfium2.PdfDocument(SAMPLE) as sample, pypdfium2.PdfDocument.new() as single:
        single.import_pages(sample, [0])
        single.save(tmp_path / "round.pdf")
    return tmp_path / "round.pdf"


@pytest.fixture
def document(tmp_path):
    """Three sound puzzles, in a file."""
    slugs = ("sudoku", "battleships", "star-battle")
    entries = [
        Entry(label=str(n), title=slug, genre=slug, puzzle=load_fixture(slug)[0]) for n, slug in enumerate(slugs, 1)
    ]
    entries[1].author = "<b>Ada</b>"
    (tmp_path / "round.json").write_text(dump_booklet(Booklet(source="round.pdf", puzzles=entries)))
    return tmp_path / "round.json"


class Visitor:
    """Asks for what the page's script would, without a browser or a socket."""

    def __init__(self, path, scratch):
        self.desk = Desk(path, Options(crops=True, urls=False), scratch)
        self.client = create_app(self.desk, "token", 80).test_client()
        self.wait()

    @property
    def review(self):
        return self.desk.reviews[-1]

    def wait(self):
        while any(review.progress for review in self.desk.reviews):
            time.sleep(0.01)

    def entry(self, index=0):
        return self.review.items[index].entry

    def get(self, address):
        response = self.client.get(f"/token/{address}", follow_redirects=True)
        self.wait()
        return response

    def post(self, address, **data):
        revision = self.review.revision if self.desk.reviews else ""
        response = self.client.post(f"/token/{address}", data={"revision": revision, "n": 0} | data)
        self.wait()
        return response

    def edit(self, do, **data):
        response = self.post("0/edit", do=do, **data)
        assert response.status_code == 200, response.text


@pytest.fixture
def visit(tmp_path_factory):
    return lambda path=None: Visitor(path, tmp_path_factory.mktemp("scratch"))
