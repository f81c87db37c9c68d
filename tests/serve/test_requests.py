import io
import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from gpingest.documents.doubt import Doubt, DoubtfulMark, Option
from gpingest.documents.storage import dump_booklet, load_booklet
from gpingest.report.layout import Layout
from gpingest.run.doubts import fingerprint
from gpingest.run.options import Options
from gpingest.serve.figure import crop_frame
from gpingest.serve.places import Place
from gpingest.serve.review import READER, Review
from solvers.penpa.writing import to_link
from solvers.puzzles.coordinates import place_name
from solvers.puzzles.marks import Marks
from solvers.puzzles.puzzle import Clue, Puzzle
from tests.pictures import locked_pdf, needs_tesseract
from tests.report.marks import every_kind


def rewrite(path, change):
    booklet = load_booklet(path)
    change(booklet.puzzles[0])
    path.write_text(dump_booklet(booklet))


def test_only_its_own_address_with_the_token_is_answered(visit, document):
    client = visit(document).client
    assert client.get("/token/0/").status_code == 200
    for address, headers in (("/", {}), ("/other/0/", {}), ("/token/0/", {"Host": "example.org"})):
        assert client.get(address, headers=headers).status_code == 403
    assert client.post("/token/0/save", headers={"Origin": "https://example.org"}).status_code == 403


def test_booklet_text_stays_text(visit, document):
    for html in (visit(document).get("0/?n=1").text, visit(document.parent).get("").text):
        assert "&lt;b&gt;Ada" in html
        assert "<b>" not in html


def test_an_edit_is_solved_undone_and_saved(visit, document):
    visitor = visit(document)
    cell, clue = next(iter(visitor.entry().puzzle.cells.items()))
    visitor.edit("place", at=place_name(cell), text=str(clue.number % 6 + 1))
    assert visitor.entry().status == "no-solution"
    visitor.post("0/undo")
    assert (visitor.entry().status, visitor.review.unsaved) == ("unique", False)
    visitor.edit("place", at="left 1", text="key")
    visitor.post("0/remove", n=2)
    assert visitor.post("0/save").status_code == 200
    saved = load_booklet(document).puzzles
    assert [entry.label for entry in saved] == ["1", "2"]
    assert saved[0].answer[0] == "".join(saved[0].grid[0])


def test_a_file_changed_meanwhile_is_left_alone_and_a_stale_window_changes_nothing(visit, document):
    visitor = visit(document)
    assert visitor.post("0/remove", revision=-1).status_code == 409
    document.write_text(changed := document.read_text() + "\n")
    assert "was changed since" in visitor.post("0/save").text
    assert document.read_text() == changed
    assert len(json.loads(visitor.get("0/download.json").data)["puzzles"]) == 3


@pytest.mark.parametrize(
    ("at", "text", "cause"),
    [("r1c1", "blok", "did you mean 'block'"), ("r9c9", "1", "does not touch"), ("left 9", "1", "no place")],
)
def test_a_bad_edit_is_explained_and_changes_nothing(visit, document, at, text, cause):
    visitor = visit(document)
    assert cause in visitor.post("0/edit", do="place", at=at, text=text).text
    assert not visitor.review.unsaved


def test_what_a_place_shows_can_be_typed_back():
    whole = every_kind()
    places = [*whole.cells, *whole.signs, *whole.dots, *whole.rim, *whole.key.cells, *whole.key.tags, (2, 0), (6, 0.5)]
    for name in [*map(place_name, places), "left 3", "left 5"]:
        words = Place(every_kind(), name, Marks()).words()
        emptied = Place(every_kind(), name, Marks()).write("")
        assert emptied != whole
        assert Place(emptied, name, Marks()).write(" ".join(words)) == whole


def test_a_border_joins_and_parts_regions(visit, document):
    visitor = visit(document)
    before = visitor.entry(2).puzzle.regions
    col = next(col for col, name in enumerate(before[0].split()) if name != "1")
    visitor.edit("place", n=2, at=f"r1c{col}.5", text="")
    assert len(set(" ".join(visitor.entry(2).puzzle.regions).split())) == len(before) - 1
    visitor.edit("place", n=2, at=f"r1c{col}.5", text="border")
    assert (visitor.entry(2).puzzle.regions, visitor.entry(2).status) == (before, "unique")


def test_a_key_mark_keeps_the_end_at_which_it_is_put():
    marked = Place(Puzzle(rows=2, cols=2), "right 2", Marks()).write("key")
    assert (marked.key.rows, marked.key.from_end) == ([2], ["r2"])
    assert Place(marked, "left 2", Marks()).write("3").key == marked.key
    assert Place(marked, "left 2", Marks()).write("key").key.from_end == []


def test_the_readers_alternative_is_offered_first_and_taken(visit, document):
    cell, clue = next(iter(load_booklet(document).puzzles[0].puzzle.cells.items()))
    readings = [str(clue.number % 6 + 1), clue.values[0]]

    def misread(entry):
        entry.puzzle.cells[cell].values = readings[:1]
        mark = DoubtfulMark(kind="value", at=list(cell), options=[Option(value=text, chance=0.5) for text in readings])
        entry.doubts = [Doubt(where=place_name(cell), cells=[cell], readings=readings, confidence=0.5, mark=mark)]
        entry.status, entry.fingerprint = "unreadable", fingerprint(entry.puzzle)

    rewrite(document, misread)
    visitor = visit(document)
    choices = visitor.get(f"0/place?n=0&at={place_name(cell)}").text
    assert choices.index("offered") < choices.index("empty")
    visitor.edit("reading", doubt=0, choice=1)
    assert (visitor.entry().status, visitor.entry().doubts, visitor.entry().puzzle.cells[cell]) == ("unique", [], clue)


def test_a_doubt_of_version_0_1_can_be_settled_as_no_mark(visit, document):
    puzzle = load_booklet(document).puzzles[0].puzzle
    cell = next(cell for cell in np.ndindex(puzzle.rows, puzzle.cols) if cell not in puzzle.cells)

    def misread(entry):
        entry.puzzle.cells[cell] = Clue(values=["1"])
        entry.doubts = [Doubt(where=place_name(cell), cells=[cell], readings=["1", "nothing"], confidence=0.5)]
        entry.status, entry.fingerprint = "unreadable", fingerprint(entry.puzzle)

    rewrite(document, misread)
    visitor = visit(document)
    visitor.edit("reading", doubt=0, choice=1)
    assert (visitor.entry().status, visitor.entry().puzzle.cells) == ("unique", puzzle.cells)


def test_a_doubtful_readings_clashing_clues_are_pointed_out(visit, document):
    booklet = load_booklet(document)
    entry = booklet.puzzles[0]
    entry.puzzle.cells = {(0, 0): Clue(values=["1"]), (0, 5): Clue(values=["1"]), (3, 3): Clue(values=["2"])}
    entry.status, entry.fingerprint = "unreadable", fingerprint(entry.puzzle)
    document.write_text(dump_booklet(booklet))
    visitor = visit(document)
    assert visitor.review.items[0].suspects == {(0, 0), (0, 5)}
    assert visitor.get("0/?n=0").text.count('class="fault"') == 2


def test_only_modifiers_that_go_with_the_genre_are_offered(visit, document):
    visitor = visit(document)
    assert ['value="killer"' in visitor.get(f"0/?n={n}").text for n in (0, 1)] == [True, False]


def test_stopping_ends_a_reading_before_it_is_done(one_page):
    with READER:
        review = Review(one_page, None, Options())
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("gpingest.serve.review._GLANCE", 0)
            review.stop()
    while review.progress:
        review.stop()
    assert (review.is_read, review.error) == (False, "The reading was stopped.")


def test_fleet_and_genre_can_be_changed(visit, document):
    visitor = visit(document)
    visitor.edit("settings", n=1, **{"setting-fleet": "5 5，5"})
    assert (visitor.entry(1).puzzle.params.fleet, visitor.entry(1).status) == ([5, 5, 5], "no-solution")
    visitor.edit("genre", genre=["sudoku", "off-by-one"])
    assert visitor.entry().genre == "sudoku+off-by-one"


def test_a_sentence_can_be_accepted(visit, document):
    sentence = "Cells a knight's move apart hold primes."

    def add_sentence(entry):
        entry.rules, entry.unaccounted = sentence, [sentence]

    rewrite(document, add_sentence)
    visitor = visit(document)
    assert "unconfirmed" in [problem.kind for problem in visitor.review.verdict.problems]
    visitor.edit("accept", sentence=sentence)
    assert (visitor.entry().accepted, visitor.review.verdict.problems) == ([sentence], [])


def test_a_key_beside_it_is_checked(visit, document):
    visitor = visit(document)
    key = visitor.get("0/download.txt").data
    visitor.post("0/beside/key", file=(io.BytesIO(key.replace(b"311020", b"311021")), "../key.txt"))
    assert [(problem.kind, problem.label) for problem in visitor.review.verdict.problems] == [("key-wrong", "2")]
    assert "key-wrong" in visitor.get("0/download.html").text


def test_convert_keeps_what_was_saved(visit, one_page, tmp_path):
    command = [sys.executable, "-m", "gpingest", "convert", one_page, "-o", tmp_path / "archive", "--jobs", "1"]
    subprocess.run(command, check=True)
    visitor = visit(tmp_path / "archive" / "round.json")
    visitor.post("0/remove")
    visitor.post("0/save")
    one_page.write_bytes(one_page.read_bytes() + b"\n")
    assert b"edit" in subprocess.run(command, capture_output=True).stderr
    assert len(load_booklet(tmp_path / "archive" / "round.json").puzzles) == 3


def test_a_folder_is_searched_and_nothing_outside_it_is_read(visit, document, tmp_path_factory):
    (secret := tmp_path_factory.mktemp("elsewhere") / "secret.png").write_bytes(b"\x89PNG")
    rewrite(document, lambda entry: setattr(entry, "crop", str(secret)))
    visitor = visit(document.parent)
    assert "1 of 3 puzzles" in visitor.get("home?words=ADA").text
    assert "0 of 3 puzzles" in visitor.get("home?words=ada&genre=sudoku").text
    assert visitor.get(f"file?name=../{document.parent.name}/round.json").status_code == 404
    assert visitor.get("file?name=round.json&n=0").status_code == 200
    assert visitor.get("0/crop?n=0").status_code == 404


def test_a_pasted_link_is_solved_and_other_text_is_refused(visit, document):
    visitor = visit()
    assert "no link" in visitor.post("open", link=str(document)).text
    visitor.post("open", link=to_link(load_booklet(document).puzzles[0].puzzle), genre="sudoku")
    assert visitor.entry().status == "unique"


def test_a_locked_file_asks_for_its_password(visit):
    visitor = visit()
    visitor.post("open", file=(io.BytesIO(locked_pdf("sesame")), "locked.pdf"))
    visitor.post("0/password", password="barley")
    assert "password is wrong" in visitor.get("0/").text
    visitor.post("0/password", password="sesame")
    assert "No puzzle was found" in visitor.get("0/").text


@needs_tesseract
def test_the_reading_lies_on_its_crop_and_a_box_finds_a_removed_grid(visit, one_page):
    visitor = visit(one_page)
    item = visitor.review.items[1]
    pixels, (left, top, width, height) = (
        np.array(Image.open(io.BytesIO(item.crop))),
        crop_frame(Layout(item.entry.puzzle), item.crop),
    )
    rows, cols = (
        [round((at - start) / span * size) for at in (-0.5, 8.5)]
        for start, span, size in ((top, height, len(pixels)), (left, width, len(pixels[0])))
    )
    assert all(pixels[row, slice(*cols)].mean() < 100 for row in rows)
    assert all(pixels[slice(*rows), col].mean() < 100 for col in cols)
    visitor.post("0/remove", n=1)
    assert "Drag a box" in visitor.get("0/?n=0&page=1").text
    visitor.post("0/box", page=1, left=53, top=28.5, right=94, bottom=55.5, genre="sudoku")
    assert visitor.entry(3).grid == item.entry.grid
