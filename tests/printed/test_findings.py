"""From a printed solution to the entries, their warnings and `verify`'s problems."""

import cv2
import numpy as np
import pytest

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import load_booklet
from gpingest.run.any_input import process
from gpingest.run.options import Options, Result
from gpingest.run.printed_findings import NO_SLIP, NOT_SINGLE, heed_examples, record
from gpingest.verify.checks import verify_booklet
from ingest.errors import InputError
from ingest.printed.drawing import Drawing
from ingest.printed.finding import differing
from ingest.printed.slips import is_beyond_a_slip
from ingest.printed.values import Values
from scripts.build_sample import SAMPLE
from solvers.parts.registry import find_genre
from solvers.puzzles.puzzle import Clue, Puzzle
from tests.pictures import needs_tesseract
from tests.printed.sheets import Sheet, solved, texts_of

FULL = "1234 3412 2143 4321"
REGIONS = ["1 1 2 2", "1 1 2 2", "3 3 4 4", "3 3 4 4"]


def test_the_samples_examples_agree_with_their_printed_solutions():
    entries = process(SAMPLE, Options(pages=frozenset({1, 2}))).booklet.puzzles
    assert {(entry.role, entry.solution_agrees) for entry in entries} == {("example", True), ("competition", None)}


def test_a_scan_of_solutions_is_compared_without_reading_its_prose(tmp_path, stand_in):
    calls = stand_in("exit 1")
    picture = np.pad(Sheet(size=4, pitch=90).ruled().write(texts_of(FULL)).image, 80, constant_values=255)
    cv2.putText(picture, "Solutions of round one", (40, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, 0, 2)
    cv2.imwrite(str(tmp_path / "solutions.png"), picture)
    [entry] = process(document(tmp_path), Options(solutions=tmp_path / "solutions.png")).booklet.puzzles
    assert (entry.solution_agrees, calls.exists()) == (True, False)


def document(folder, givens="12.4 3.12 .143 432."):
    cells = {cell: Clue(values=[text]) for cell, text in texts_of(givens).items()}
    entry = Entry(label="1", genre="sudoku", puzzle=Puzzle(rows=4, cols=4, cells=cells, regions=REGIONS))
    (folder / "round.json").write_text(Booklet(source="round.pdf", puzzles=[entry]).model_dump_json())
    return folder / "round.json"


def with_solutions(folder, printed):
    cv2.imwrite(str(folder / "solutions.png"), Sheet(size=4, pitch=90).ruled().write(texts_of(printed)).image)
    options = Options(solutions=folder / "solutions.png")
    result = process(document(folder), options)
    return result, verify_booklet(result, options).problems


@pytest.mark.parametrize(
    ("printed", "agrees", "kinds"),
    [(FULL, True, []), ("1244 3412 2143 4321", False, ["key-wrong"]), ("4321 2143 3412 1234", None, ["unconfirmed"])],
)
def test_a_solution_booklet_is_compared_and_never_believed(tmp_path, printed, agrees, kinds):
    result, problems = with_solutions(tmp_path, printed)
    (entry,) = result.booklet.puzzles
    assert (entry.solution_agrees, [problem.kind for problem in problems]) == (agrees, kinds)
    assert entry.grid == [list(row) for row in FULL.split()]
    if agrees is False:
        assert "page 1 of solutions.png" in problems[0].message
        assert problems[0].cells == ((0, 2),)


@needs_tesseract
def test_a_document_keeps_the_finding_until_its_solution_changes(tmp_path):
    booklet = with_solutions(tmp_path, FULL)[0].booklet
    saved = tmp_path / "saved.json"
    saved.write_text(booklet.model_dump_json())
    assert process(saved, Options()).booklet.puzzles[0].solution_agrees
    other = texts_of("21.4 3.21 .243 431.")
    booklet.puzzles[0].puzzle.cells = {cell: Clue(values=[text]) for cell, text in other.items()}
    saved.write_text(booklet.model_dump_json())
    (entry,) = process(saved, Options()).booklet.puzzles
    assert (entry.status, entry.solution_agrees) == ("unique", None)
    assert "changed" in entry.solution_doubt


def test_a_document_is_no_solution_booklet(tmp_path):
    with pytest.raises(InputError, match="--solutions takes a PDF"):
        process(document(tmp_path), Options(solutions=document(tmp_path)))


def section(genre, status):
    entries = [
        Entry(label="1", role=role, genre=genre, status="unique", section_id=number)
        for role, number in (("example", 1), ("competition", 1), ("competition", 2))
    ]
    entries[0].status = status
    if status == "unique":
        record(entries[0], differing([(0, 1)]))
    else:
        entries[0].solution_doubt = NOT_SINGLE
    return Result(Booklet(source="round.pdf", puzzles=entries), {index: [solved()] for index in range(3)})


@pytest.mark.parametrize("status", ["unique", "multiple", "no-solution"])
def test_an_example_at_odds_warns_on_its_sections_puzzles(status):
    result = section("tapa", status)
    for _ in range(2):
        heed_examples(result, Options())
    example, own, other = result.booklet.puzzles
    assert (example.status, own.status, len(own.warnings), other.warnings) == (status, "unique", 1, [])


@pytest.mark.parametrize("status", ["unique", "multiple", "no-solution"])
def test_under_a_variants_title_it_means_other_rules(status):
    result = section("tapa+full", status)
    heed_examples(result, Options())
    assert [entry.status for entry in result.booklet.puzzles] == ["unsupported", "unsupported", "unique"]
    assert "tapa+full" in result.booklet.puzzles[1].reason
    assert list(result.solutions) == [2]
    named = section("tapa+full", status)
    heed_examples(named, Options(overrides={"1": "tapa+full"}))
    assert named.booklet.puzzles[1].status == "unique"


@needs_tesseract
@pytest.mark.parametrize(
    ("givens", "beyond"),
    [("11.4 3.12 .143 432.", False), ("23.1 4.23 .214 143.", True), ("11.4 3.12 .143 433.", True)],
    ids=["one misprint", "every clue off by one", "two misprints"],
)
def test_only_a_single_misprint_explains_a_printed_solution(tmp_path, givens, beyond):
    puzzle = load_booklet(document(tmp_path, givens)).puzzles[0].puzzle
    sheet = Sheet(size=4, pitch=90).ruled().write(texts_of(FULL))
    assert is_beyond_a_slip(Values(Drawing(sheet.page, sheet.lattice)), find_genre("sudoku"), puzzle) == beyond


@pytest.mark.parametrize(
    ("own", "statuses"), [("unique", ["no-solution", "unique"]), ("multiple", ["unsupported", "unsupported"])]
)
def test_with_no_such_misprint_nothing_is_blamed_unless_a_puzzle_bears_the_rules_out(own, statuses):
    result = section("tapa", "no-solution")
    example, puzzle, _ = result.booklet.puzzles
    example.solution_doubt, puzzle.status = NO_SLIP, own
    heed_examples(result, Options())
    assert [example.status, puzzle.status] == statuses


def test_two_swapped_digits_in_a_variants_solution_are_a_misprint():
    result = section("sudoku+diagonal", "unique")
    example = result.booklet.puzzles[0]
    example.rows, example.cols, result.solutions[0] = 6, 6, [solved(written=texts_of("123456 " * 6))]
    heed_examples(result, Options())
    assert [entry.status for entry in result.booklet.puzzles] == ["unique"] * 3


def test_a_books_answer_pages_need_no_flag(shared):
    entries = process(shared / "exams/booklets/krazydad-sudoku.pdf", Options()).booklet.puzzles
    assert [entry.solution_agrees for entry in entries] == [True] * 8
