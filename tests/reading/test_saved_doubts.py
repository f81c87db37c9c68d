"""A saved document keeps each doubt's alternatives, and is settled again from them."""

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import lacks_answer
from gpingest.run.doubts import record_doubts, saved_reading
from gpingest.run.options import Options
from gpingest.run.sentences import withhold_blame
from gpingest.run.solve_again import solve_again
from ingest.figures.normalize import build_puzzle
from ingest.figures.reading import Reading
from solvers.parts.registry import find_genre
from solvers.puzzles.marks import Marks
from solvers.puzzles.puzzle import KeyMarks, Puzzle

SOUND = ["12..", ".41.", "2..3", "4.21"]


def saved(reading, marks, picks=None, **fields):
    entry = Entry(puzzle=build_puzzle(reading, marks, picks), **fields)
    record_doubts(entry, reading, picks or {})
    return Entry.model_validate_json(entry.model_dump_json())


def misread_sudoku():
    reading = Reading(4, 4)
    for row, line in enumerate(SOUND):
        for col, text in enumerate(line):
            if text != ".":
                reading.add("value", (row, col), [(text, 1.0)] if row or col else [("4", 0.7), ("1", 0.3)])
    return saved(reading, Marks(), genre="sudoku")


def test_a_document_that_was_only_read_is_settled_later():
    entry = misread_sudoku()
    assert len(solve_again(entry, Options())) == 1
    assert (entry.status, entry.puzzle.cells[0, 0].values, entry.doubts[0].settled) == ("unique", ["1"], "1")


def test_doubts_without_alternatives_are_handed_to_a_person():
    entry = misread_sudoku()
    entry.doubts[0].mark = None
    assert solve_again(entry, Options()) == []
    assert entry.status == "unreadable"


def test_alternatives_that_were_spoilt_by_hand_are_not_used():
    entry = misread_sudoku()
    entry.doubts[0].mark.at = "somewhere"
    assert solve_again(entry, Options()) == []
    assert entry.status == "unreadable"


def test_unexplained_ink_stops_blame_until_the_puzzle_is_edited():
    entry = saved(Reading(4, 4), Marks(), genre="sudoku", unexplained=["r1c1.5"])
    edited = entry.model_copy(deep=True)
    solve_again(entry, Options())
    assert entry.status == "unsupported"
    edited.puzzle = misread_sudoku().puzzle
    solve_again(edited, Options())
    assert (edited.status, edited.unexplained) == ("no-solution", [])


def test_a_proposed_genre_is_not_blamed_later_until_it_is_named():
    sentences = find_genre("sudoku").sentences
    entry = saved(Reading(4, 4), Marks(), label="1", genre="sudoku", assumed=sentences)
    withhold_blame(entry)
    solve_again(entry, Options())
    assert entry.status == "unsupported" and "--genre 1=sudoku" in entry.reason
    solve_again(entry, Options(overrides={"1": "sudoku"}))
    assert entry.status == "multiple"


def test_a_solved_document_that_is_only_read_has_no_status():
    entry = misread_sudoku()
    solve_again(entry, Options())
    assert (solve_again(entry, Options(solve=False)), entry.status) == ([], None)
    assert len(solve_again(entry, Options())) == 1


def test_a_marked_diagonal_calls_for_an_answer():
    assert lacks_answer(Entry(puzzle=Puzzle(rows=4, cols=4, key=KeyMarks(diagonals=["nw"]))))


def test_every_kind_of_mark_comes_back_with_its_alternatives():
    marks, reading = Marks(regions=True), Reading(2, 2)
    reading.add("border", ((0, 0), (0, 1)), [(True, 1.0)])
    reading.add("outside", ("top", 0), [("1", 1.0)])
    for kind, at, first, second in [
        ("outside", ("top", 0), None, "7"),
        ("outside", ("top", 0), "1", "2"),
        ("border", ((1, 0), (1, 1)), True, None),
        ("arrows", (0, 0), ("NE",), ("N", "E")),
        ("side", ((0, 1), "E"), 3, 8),
        ("pips", (1, 1), 2, 3),
        ("sign", (0, 0.5), "white-circle", "grey-circle"),
        ("sign-value", (0.5, 0.5), "4+", "4*"),
        ("rim-arrows", (-1, 0), ("SE",), None),
        ("cage", ((0, 0), (1, 0)), "", "12"),
        ("path", ((0, 0), (1, 1)), "line", "arrow"),
        ("param", "size", 3, 8),
        ("item", "words", "CAT", "OAT"),
    ]:
        reading.add(kind, at, [(first, 0.6), (second, 0.4)])
    reading.add("outside", ("top", 0), [("3", 1.0)])
    reading.add("item", "words", [("DOG", 1.0)])

    def seconds(one):
        return {index: 1 for index, mark in enumerate(one.marks) if mark.doubtful}

    for picks in ({}, seconds(reading)):
        again = saved_reading(saved(reading, marks, picks), marks)
        assert build_puzzle(again, marks) == build_puzzle(reading, marks)
        assert build_puzzle(again, marks, seconds(again)) == build_puzzle(reading, marks, seconds(reading))
