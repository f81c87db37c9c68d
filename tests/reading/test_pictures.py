"""Scans and photos, from pixels to answers, and what happens when Tesseract fails on them."""

import json

import cv2
import numpy as np
import pytest

import gpingest
from gpingest.run.any_input import process
from gpingest.run.options import Options
from ingest.ocr import tesseract
from scripts.build_sample import SAMPLE, load_fixture
from scripts.drawing.camera import photographed
from scripts.drawing.figure import figure, write_figure
from tests.pictures import needs_tesseract, rendered


def first_page(path, dpi):
    return np.array(rendered(path, dpi)[0].convert("L"))


def saved(image, folder):
    cv2.imwrite(str(folder / "picture.png"), image)
    return folder / "picture.png"


def drawn(slug, puzzle, folder, dpi=150):
    write_figure(folder / "figure.pdf", figure(slug, puzzle, 26))
    return first_page(folder / "figure.pdf", dpi)


@needs_tesseract
def test_an_upside_down_scan_gives_what_the_pdf_gives(tmp_path):
    scan = photographed(first_page(SAMPLE, 200), seed=1, angle=181.5, margin=0)
    seen, printed = (gpingest.solve(path, pages=[1]).puzzles for path in (saved(scan, tmp_path), SAMPLE))
    assert [(e.label, e.role, e.genre, e.puzzle, e.status, e.answer) for e in seen] == [
        (e.label, e.role, e.genre, e.puzzle, "unique", e.answer) for e in printed
    ]


@needs_tesseract
@pytest.mark.parametrize("seed", range(3))
def test_a_photo_with_the_edge_of_a_shadow_across_it(sudoku, tmp_path, seed):
    photo = photographed(drawn("sudoku", sudoku, tmp_path), seed, angle=8, tilt=0.06, blur=1.5)
    across = np.linspace(-1, 1, photo.shape[1]) + np.linspace(-0.3, 0.3, len(photo))[:, None]
    photo = (photo * (0.8 + 0.2 * np.tanh(15 * across))).astype(np.uint8)
    [entry] = gpingest.solve(saved(photo, tmp_path), genre="sudoku").puzzles
    assert (entry.status, entry.puzzle) == ("unique", sudoku), entry.reason


@needs_tesseract
@pytest.mark.parametrize(("size", "rows"), [(0.3, []), (0.7, [3])])
def test_beside_a_photo_with_no_answer_paragraph_only_a_large_shape_marks_a_row(sudoku, tmp_path, size, rows):
    page = np.pad(drawn("sudoku", sudoku, tmp_path), 60, constant_values=255)
    left, top, width, _ = cv2.boundingRect(255 - page)
    tip, side = np.array([left - width / 36, top + 2.5 * width / 9]), size * width / 9
    cv2.fillPoly(page, [np.int32([tip, tip - (side, side / 2), tip - (side, -side / 2)])], 0)
    [entry] = gpingest.solve(saved(photographed(page, 1, angle=4, tilt=0.06), tmp_path), genre="sudoku").puzzles
    assert (entry.status, entry.puzzle.key.rows) == ("unique", rows)


@needs_tesseract
def test_a_picture_without_a_heading_gets_its_marks_and_suggestions(tmp_path):
    puzzle, _ = load_fixture("masyu")
    [entry] = gpingest.solve(saved(drawn("masyu", puzzle, tmp_path), tmp_path)).puzzles
    assert (entry.status, entry.puzzle.cells) == ("unsupported", puzzle.cells)
    assert "masyu" in entry.reason
    assert "sudoku" not in entry.reason


@needs_tesseract
def test_a_blotted_clue_is_named_and_can_be_mended_in_the_document(sudoku, tmp_path):
    image = drawn("sudoku", sudoku, tmp_path)
    left, top, width, _ = cv2.boundingRect(255 - image)
    x, y = round(left + 8.5 * width / 9), round(top + 0.5 * width / 9)
    for reach in (-9, 0, 9):
        cv2.line(image, (x - 16, y + reach), (x + 16, y - reach + 4), 0, 5)
    booklet = gpingest.solve(saved(photographed(image, 1, tilt=0.05, blur=1.8), tmp_path), genre="sudoku")
    [entry] = booklet.puzzles
    assert entry.status == "unreadable"
    assert "r1c9" in entry.reason

    path, document = tmp_path / "read.json", booklet.model_dump(mode="json")
    path.write_text(json.dumps(document))
    assert gpingest.solve(path).puzzles[0].status == "unreadable"
    document["puzzles"][0]["puzzle"]["cells"]["r1c9"] = {"values": ["6"]}
    path.write_text(json.dumps(document))
    [mended] = gpingest.solve(path).puzzles
    assert (mended.status, mended.puzzle) == ("unique", sudoku)


@pytest.mark.parametrize(
    ("program", "words"), [(None, "install"), ("kill -SEGV $$", "crash"), ("exec /bin/sleep 30", "was stopped")]
)
def test_a_tesseract_that_fails_costs_the_page_and_says_why(stand_in, monkeypatch, tmp_path, program, words):
    if program:
        stand_in(program)
    if words == "was stopped":
        monkeypatch.setattr(tesseract, "TIME_LIMIT", 0.5)
    result = process(saved(first_page(SAMPLE, 150), tmp_path), Options())
    [warning] = result.booklet.warnings
    assert "Tesseract" in warning
    assert words in warning
    assert result.needs_tesseract == (program is None)
