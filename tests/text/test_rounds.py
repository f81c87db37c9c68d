"""Booklets of several rounds, and pages as publishers lay them out."""

import pytest

from gpingest.run.booklet_pages import read_booklet
from gpingest.run.options import Options
from ingest.errors import UsageError
from ingest.text.round_names import same_round

RULES = "Shade some cells so that the wall is connected, and no clue is shaded."
OFF_BY_ONE = "Every clue in this part is one too high or one too low."


def entries(book, **options):
    book.pages()
    return read_booklet(book.path, Options(solve=False, **options), lambda *_: None).booklet.puzzles


def section(book, y, heading):
    book.text(50, y, heading, 14, bold=True)
    book.paragraph(50, y + 20, RULES)
    return book.grid(50, y + 50)


def championship(book):
    for numeral, remark in (("I", "You have 30 minutes for these grids."), ("II", OFF_BY_ONE)):
        book.text(50, 150, f"Part {numeral} - individual", 18, bold=True)
        book.paragraph(50, 200, remark)
        for row, title in enumerate(("Tapa", "Cave", "Masyu")):
            book.text(100, 300 + 18 * row, title)
            book.text(400, 300 + 18 * row, str(10 * len(numeral) + row))
        for number, title in enumerate(("Tapa", "Cave", "Masyu"), 1):
            book.turn()
            section(book, 120, f"{number}. {title}")
        if numeral == "I":
            book.turn()


def test_each_entry_has_its_round_and_the_points_of_that_rounds_table(book):
    championship(book)
    found = entries(book)
    assert [(entry.round, entry.points) for entry in found] == [
        *(("I", points) for points in (10, 11, 12)),
        *(("II", points) for points in (20, 21, 22)),
    ]
    assert len({entry.section_id for entry in found}) == 6


def test_what_a_round_states_once_reaches_its_own_sections(book):
    championship(book)
    assert [section.round_rules for section in book.read().sections] == [""] * 3 + [OFF_BY_ONE] * 3


def test_a_rounds_glossary_and_its_arrangements_do_not_reach_every_section(book):
    book.text(50, 100, "Round 2", 18, bold=True)
    y = book.paragraph(50, 130, "You may swap grids with the others. All grids of this round are toroidal.")
    y = book.paragraph(50, y, "Liar: One clue in each row is false.")
    book.paragraph(50, y, "Full: The loop visits all cells.")
    section(book, 250, "1. Tapa (Liar)")
    section(book, 500, "2. Cave")
    toroidal = "All grids of this round are toroidal."
    assert [each.round_rules for each in book.read().sections] == [
        f"{toroidal} One clue in each row is false.",
        toroidal,
    ]


def test_a_title_on_its_side_heads_the_row_of_grids_beside_it(book):
    for title, y in (("Star Battle", 100), ("Bookends", 300)):
        book.canvas.saveState()
        book.canvas.translate(60, 842 - y - 80)
        book.canvas.rotate(90)
        book.canvas.drawString(0, 0, title)
        book.canvas.restoreState()
        book.grid(100, y)
        book.grid(300, y)
    book.text(100, 60, "The grids of this page are for the second day of the contest.")
    assert [entry.title for entry in entries(book)] == ["Star Battle"] * 2 + ["Bookends"] * 2


def test_a_caption_may_give_points_alone(book):
    section(book, 100, "Tapa")
    book.text(330, 142, "7 points")
    book.grid(300, 150)
    assert [entry.points for entry in entries(book)] == [None, 7]


def test_the_grids_of_a_solution_booklet_are_not_solved(book):
    book.text(200, 300, "Junior Solution", 30, bold=True)
    book.text(200, 340, "Booklet", 30, bold=True)
    book.turn()
    section(book, 100, "1. Tapa")
    [entry] = entries(book)
    assert entry.status == "unsupported"
    assert "--solutions" in entry.reason


def test_a_page_far_into_a_round_still_knows_it(book):
    championship(book)
    assert [(entry.round, entry.points) for entry in entries(book, pages=frozenset({8}))] == [("II", 22)]


def test_one_round_is_picked_however_its_number_is_written(book):
    championship(book)
    assert [entry.page for entry in entries(book, round="2")] == [6, 7, 8]
    assert same_round("Round 04", "IV") and not same_round("Team 1", "1")


def test_a_round_that_is_not_there_is_a_usage_error(book):
    championship(book)
    with pytest.raises(UsageError, match="no round 7; name one of I, II"):
        entries(book, round="7")


def test_a_title_at_the_right_margin(book):
    book.text(50, 120, "PUZZLE 3 (5+15)", 14, bold=True)
    book.text(545, 121, "Night watch", 18, bold=True, align="right")
    book.paragraph(50, 145, RULES)
    [found] = book.read().sections
    assert (found.label, found.title, found.points, found.rules) == ("3", "Night watch", [5, 15], RULES)


@pytest.mark.parametrize("printed", ["2 . S t a r  B a t t l e", "22.. SSttaarr BBaattttllee"])
def test_a_letter_spaced_or_doubled_title(book, printed):
    section(book, 120, printed)
    assert [(found.label, found.title) for found in book.read().sections] == [("2", "Star Battle")]


def test_a_title_with_a_shadow(book):
    book.text(52, 122, "2. Star Battle", 14, bold=True)
    section(book, 120, "2. Star Battle")
    assert [(found.title, found.rules) for found in book.read().sections] == [("Star Battle", RULES)]


def test_a_bare_title_over_a_grid_ends_the_section_before(book):
    section(book, 120, "1. Tapa")
    book.turn()
    book.text(50, 120, "Moonwalk", 14, bold=True)
    grid = book.grid(50, 135)
    assert book.read().owner(*grid).title == "Moonwalk"


def test_examples_beside_their_rules_under_a_table_in_two_columns(book):
    for index, title in enumerate(("Tapa", "Cave", "Masyu", "Akari", "Snake", "Tents")):
        x, y = 80 + 250 * (index // 3), 120 + 13 * (index % 3)
        book.text(x, y, f"{index + 1}.")
        book.text(x + 25, y, title)
        book.text(x + 180, y, "20")
    grids = []
    for y, heading in ((220, "1. Tapa (20 points)"), (400, "2. Cave (20 points)")):
        book.text(40, y, heading, 12, bold=True)
        book.paragraph(40, y + 18, RULES, width=230)
        grids += [book.grid(320, y), book.grid(450, y)]
    reader = book.read()
    assert [reader.owner(*grid).title for grid in grids] == ["Tapa", "Tapa", "Cave", "Cave"]
    assert len(reader.front.points_table) == 6


def test_a_book_numbers_four_to_a_page_and_its_back_pages_are_no_puzzles(book):
    for title in ("Tapa #5-8", "Hints", "Answers #5-8"):
        book.text(50, 50, title, 20, bold=True)
        for index in range(4):
            x, y = 50 + 280 * (index % 2), 120 + 300 * (index // 2)
            book.text(x, y, f"Tapa #{index + 5}")
            book.grid(x, y + 15, 200)
        if title[0] != "A":
            book.turn()
    assert [(entry.page, entry.title, entry.label) for entry in entries(book)] == [(1, "Tapa", n) for n in "5678"]


def test_a_scratch_area_and_a_ruled_table_are_no_puzzles(book):
    section(book, 120, "1. Tapa")
    book.text(50, 400, "scratch area")
    book.grid(50, 410, 160)
    book.grid(300, 600, 200)
    for row, word in enumerate(("Name", "Seat", "Team", "Judge")):
        book.text(305, 630 + 50 * row, word)
    assert len(entries(book)) == 1


def test_a_rule_that_ends_in_a_link_is_kept(book):
    book.text(40, 100, "1. Sudoku (5 points)", 12, bold=True)
    book.text(40, 118, "Place digits 1 to 9 in each row.")
    book.text(40, 131, "Cells a knight move apart differ (see https://example.org/knight).")
    book.text(40, 144, "More of these are at https://example.org/more.")
    book.grid(100, 180)
    assert book.read().sections[0].rules == "Place digits 1 to 9 in each row. Cells a knight move apart differ."


def test_credits_and_pointers_stay_out_of_the_rules(book):
    section(book, 120, "1. Tapa")
    book.text(50, 300, "More of these are to be had at example.org/tapa.")
    book.text(50, 340, "(See the next puzzle on page 4.)")
    assert book.read().sections[0].rules == RULES


def test_a_clue_at_the_foot_of_the_page_is_not_its_number(book):
    section(book, 120, "1. Skyscrapers")
    book.grid(200, 680)
    book.text(235, 795, "1")
    assert "1" in book.loose(book.read())


@pytest.mark.parametrize(
    ("heading", "rules", "genre"),
    [
        ("1. Hochhaus (9 Punkte)", "Trage in jedes Feld eine Zahl ein, so dass keine doppelt vorkommt.", "skyscrapers"),
        ("1. Moonwalk (9 points)", RULES, None),
    ],
)
def test_the_named_genre_applies_only_under_a_foreign_heading(book, heading, rules, genre):
    book.text(50, 120, heading, 14, bold=True)
    book.paragraph(50, 140, rules)
    book.grid(50, 170)
    assert [(entry.label, entry.genre) for entry in entries(book, genre="skyscrapers")] == [("1", genre)]


def test_a_tables_second_column_may_begin_a_row_higher(book):
    for x, y, label, title in ((80, 133, "1.", "Tapa"), (80, 146, "2.", "Cave"), (330, 120, "3.", "Masyu")):
        book.text(x, y, label)
        book.text(x + 25, y, title)
        book.text(x + 180, y, "20")
    book.text(330, 146, "TOTAL: 60", bold=True)
    section(book, 220, "1. Tapa (20 points)")
    assert [title for _, title, _ in book.read().front.points_table] == ["Tapa", "Cave", "Masyu"]


@pytest.mark.parametrize(
    ("right", "expected"), [("1234341221434321", ("example", 4)), ("2143432112343412", ("competition", 8))]
)
def test_touching_grids_are_parted_only_if_one_solves_the_other(book, right, expected):
    section(book, 120, "1. Sudoku")
    book.grid(150, 170)
    for left, digits in ((50, "1..4.4....4.4.2."), (150, right)):
        for cell, digit in enumerate(digits):
            book.text(left + 12.5 + 25 * (cell % 4), 187 + 25 * (cell // 4), digit.strip("."), 13, align="centre")
    assert [(entry.role, entry.cols) for entry in entries(book)] == [expected]


def test_an_answer_paragraph_for_the_whole_round_serves_puzzles_without_their_own(book):
    book.text(50, 100, "Round 2: Classics", 18, bold=True)
    book.paragraph(50, 130, "Answer key: For each marked row, write the largest digit.")
    section(book, 200, "1. Sudoku")
    section(book, 450, "2. Sudoku")
    book.paragraph(50, 640, "Answer key: Copy the top row.")
    texts = [found.answer_text for found in book.read().sections]
    assert texts == ["For each marked row, write the largest digit.", "Copy the top row."]


def test_a_logo_beside_a_rounds_title_is_no_puzzle(book):
    book.grid(50, 70)
    book.text(300, 130, "Part 2", 24, bold=True)
    book.paragraph(50, 200, "This part has a few puzzles that you have seen before.")
    section(book, 300, "1. Sudoku")
    assert [entry.title for entry in entries(book)] == ["Sudoku"]


def test_an_instruction_booklets_overview_lists_nothing_again(book):
    book.text(200, 100, "Instruction Booklet", 24, bold=True)
    section(book, 200, "1. Sudoku")
    book.turn()
    book.text(50, 160, "Sudoku", 14, bold=True)
    book.grid(50, 170)
    assert [(entry.page, entry.role) for entry in entries(book)] == [(1, "example")]
