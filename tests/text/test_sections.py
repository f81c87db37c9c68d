import pytest

from tests.pictures import needs_tesseract

RULES = (
    "Colour some of the cells so that they form one wall, and leave each numbered cell white. No clue is a part of it."
)
LOOP = "Draw one closed line through the cells, so that it meets every pearl and never visits a cell for a second time."
ANSWER = "Give the marked rows from left to right, with O for a coloured cell and X for a white one."
also_by_ocr = pytest.mark.parametrize("by_ocr", [False, pytest.param(True, marks=needs_tesseract)])


def full_section(book, y, heading, x=40, width=500, rules=RULES, example="OXXO, XOOX"):
    book.text(x, y, heading, 12, bold=True)
    y = book.paragraph(x, y + 18, rules, width)
    y = book.paragraph(x, y + 4, f"Answer: {ANSWER}", width)
    return book.paragraph(x, y + 4, f"Example Answer: {example}", width)


def titles(reader):
    return [(section.label, section.title) for section in reader.sections]


@also_by_ocr
def test_a_whole_section_beside_its_figures(book, by_ocr):
    full_section(book, 100, "3. Tapa [Ada Quill] (46 points)", width=250, example="1324, 2413")
    grid = book.grid(330, 110)
    for row, word in enumerate(["MAPLE", "BIRCH"]):
        book.text(450, 118 + 13 * row, word)
    reader = book.read(by_ocr=by_ocr)
    (section,) = reader.sections
    assert (section.label, section.title, section.author, section.points) == ("3", "Tapa", "Ada Quill", [46])
    assert section.rules.startswith("Colour some of the cells") and "MAPLE" not in section.rules
    assert section.answer_text.startswith("Give the marked rows") and section.answer_text.endswith("white one.")
    assert section.example_answer == ["1324", "2413"]
    assert section.by_ocr == by_ocr
    assert reader.owner(*grid) is section
    assert book.loose(reader) == ["BIRCH", "MAPLE"]


def test_prose_boxes_cover_all_but_the_loose_words(book):
    book.text(40, 100, "1. Tapa (5 points)", 12, bold=True)
    book.paragraph(40, 118, RULES)
    book.grid(100, 160)
    for y, text in [(280, "Numbers: 1 2 3"), (293, "Password: WALL"), (306, "{1-5}"), (319, "CAB = 11")]:
        book.text(100, y, text)
    reader = book.read()
    assert book.loose(reader) == sorted(["Numbers:", "1", "2", "3", "Password:", "WALL", "{1-5}", "CAB", "=", "11"])
    assert len(reader.prose_boxes(1)) == 4 + len(RULES.split())


def test_an_example_answer_that_wraps(book):
    y = full_section(book, 100, "1. Tapa (5 points)", example="")
    book.text(40, y, "OXXO,")
    book.text(40, y + 13, "XOOX")
    book.text(40, y + 26, "3 1 2")
    reader = book.read()
    assert reader.sections[0].example_answer == ["OXXO", "XOOX"]
    assert book.loose(reader) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("pieces", "label", "title", "points"),
    [
        ([(40, "3 - 4. Tapa"), (470, "20, 30 points")], "3-4", "Tapa", [20, 30]),
        ([(40, "7)"), (75, "Odd Wall"), (480, "15 pts")], "7", "Odd Wall", [15]),
        ([(40, "4.11 Odd Wall"), (400, "Example by Ada Quill")], "4.11", "Odd Wall", []),
        ([(40, "Odd Wall"), (480, "15 points")], None, "Odd Wall", [15]),
        ([(40, "Odd Wall")], None, "Odd Wall", []),
        ([(40, "Puzzle 2: Tapa (25)")], "2", "Tapa", [25]),
    ],
)
def test_headings_of_many_publishers(book, pieces, label, title, points):
    for x, text in pieces:
        book.text(x, 100, text, 13, bold=True)
    book.paragraph(40, 120, f"Rules: {RULES}")
    book.grid(40, 160)
    (section,) = book.read().sections
    assert (section.label, section.title, section.points, section.rules) == (label, title, points, RULES)


def test_a_plain_line_that_names_a_genre_is_a_heading_but_a_listed_word_is_not(book):
    book.text(40, 100, "Masyu")
    first = book.grid(40, 120)
    for row, word in enumerate(["COBRA", "SNAKE", "VIPER"]):
        book.text(40, 250 + 13 * row, word)
    second = book.grid(40, 290)
    reader = book.read()
    assert titles(reader) == [(None, "Masyu")]
    assert reader.owner(*first) is reader.owner(*second)


def test_a_password_that_names_a_genre_is_no_heading(book):
    full_section(book, 100, "1. Password Path (5 points)")
    book.grid(40, 200)
    book.text(90, 318, "SNAKE", 14, bold=True, align="centre")
    book.grid(40, 340)
    reader = book.read()
    assert titles(reader) == [("1", "Password Path")]
    assert book.loose(reader) == ["SNAKE"]


def test_a_heading_run_into_its_rules(book):
    book.text(40, 100, "2. Masyu.", bold=True)
    book.text(92, 100, "Draw one closed line through the cells")
    book.text(40, 113, "so that it meets every pearl.")
    book.grid(40, 140)
    (section,) = book.read().sections
    assert (section.label, section.title) == ("2", "Masyu")
    assert section.rules == "Draw one closed line through the cells so that it meets every pearl."


def test_a_variant_named_on_the_second_line_stays_in_the_title(book):
    book.text(40, 100, "1. Tapa", 12, bold=True)
    book.text(40, 114, "(Upside Down) [Ada Quill] (9 points)", 12, bold=True)
    book.paragraph(40, 132, RULES)
    (section,) = book.read().sections
    assert (section.title, section.author, section.points) == ("Tapa (Upside Down)", "Ada Quill", [9])


def test_numbered_rules_are_not_headings(book):
    book.text(40, 100, "1. Tapa", 13, bold=True)
    for row, rule in enumerate(["1. Colour some of the cells", "2. Keep the wall in one piece", "3. Avoid squares"]):
        book.text(40, 120 + 13 * row, rule)
    book.paragraph(40, 159, "The clues count the cells around them.")
    book.grid(40, 180)
    (section,) = book.read().sections
    assert "Keep the wall in one piece 3. Avoid squares The clues" in section.rules


def test_captions_above_and_beside_grids(book):
    book.text(297, 70, "B.2.9—B.2.10: Masyu", 20, align="centre")
    book.text(297, 95, LOOP, align="centre")
    book.text(150, 150, "Puzzle B.2.9 (3 Points)", align="centre")
    book.grid(100, 160)
    book.text(60, 400, "Puzzle B.2.10", align="centre")
    book.text(60, 414, "(12 Points)", align="centre")
    book.grid(120, 350)
    book.text(400, 470, "Solution")
    reader = book.read()
    (section,) = reader.sections
    assert (section.labels, section.points, section.rules) == (["B.2.9", "B.2.10"], [], LOOP)
    said = [(caption.label, caption.points, caption.names) for caption in section.captions]
    assert said == [("B.2.9", 3, None), ("B.2.10", 12, None), (None, None, "solution")]
    assert book.loose(reader) == []


def running_lines(book, number):
    book.text(40, 40, "Garden Puzzle Cup 2031", 18, bold=True)
    book.text(480, 40, "Round 4", 14, bold=True)
    book.text(40, 825, "Printed for the club, and not for sale.", 7)
    book.text(520, 825, f"Page {number} of 3", 8)


def three_pages(book):
    running_lines(book, 1)
    book.text(40, 740, "1. Tapa (5 points)", 12, bold=True)
    book.text(40, 758, "Colour some of the cells so that they form")
    book.turn()
    running_lines(book, 2)
    book.text(40, 90, "one wall, and leave each numbered cell white.")
    first = book.grid(200, 120)
    full_section(book, 400, "2. Masyu (9 points)", rules=LOOP)
    book.turn()
    running_lines(book, 3)
    return first, book.grid(200, 120)


def test_sections_run_on_past_banners_and_footers(book):
    first, second = three_pages(book)
    reader = book.read()
    tapa, masyu = reader.sections
    assert tapa.rules == "Colour some of the cells so that they form one wall, and leave each numbered cell white."
    assert masyu.rules == LOOP
    assert (reader.owner(*first), reader.owner(*second)) == (tapa, masyu)
    assert book.loose(reader, 2) == book.loose(reader, 3) == []
    assert (reader.front.contest, reader.front.year, reader.front.round) == ("Garden Puzzle Cup", 2031, "4")


def test_a_section_does_not_run_across_a_skipped_page(book):
    _, second = three_pages(book)
    assert book.read(skip=[2]).owner(*second) is None


def test_a_grid_under_a_lost_heading_has_no_owner(book):
    full_section(book, 100, "1. Tapa (5 points)")
    first = book.grid(200, 200)
    full_section(book, 400, "", rules=LOOP)
    second = book.grid(200, 500)
    reader = book.read()
    assert reader.owner(*first).rules == RULES
    assert reader.owner(*second) is None


def test_two_columns(book):
    full_section(book, 100, "1. Tapa (5 points)", width=230)
    first = book.grid(80, 260)
    full_section(book, 600, "2. Masyu (6 points)", width=230, rules=LOOP)
    second = book.grid(360, 100)
    full_section(book, 240, "3. Cave (7 points)", x=320, width=230)
    third = book.grid(360, 650)
    reader = book.read()
    assert [section.rules for section in reader.sections] == [RULES, LOOP, RULES]
    assert [reader.owner(*grid).label for grid in (first, second, third)] == ["1", "2", "3"]


def test_two_columns_over_a_wide_section(book):
    full_section(book, 100, "1. Tapa (5 points)", width=230)
    full_section(book, 100, "2. Masyu (6 points)", x=320, width=230, rules=LOOP)
    full_section(book, 450, "3. Cave (7 points)")
    grids = [book.grid(80, 260), book.grid(360, 260), book.grid(360, 560)]
    reader = book.read()
    assert [section.rules for section in reader.sections] == [RULES, LOOP, RULES]
    assert [reader.owner(*grid).label for grid in grids] == ["1", "2", "3"]


@also_by_ocr
def test_a_points_table_in_two_columns(book, by_ocr):
    book.text(297, 90, "Garden Puzzle Cup 2031 Instruction Booklet", 16, bold=True, align="centre")
    rows = [("1", "Masyu", 12), ("2", "Star Battle", 34), ("3", "Cave", 56), ("4", "Kakuro (Odd)", 78)]
    for index, (label, title, points) in enumerate(rows):
        x, y = 60 + 250 * (index // 3), 130 + 14 * (index % 3)
        book.text(x, y, f"{label}.")
        book.text(x + 30, y, title)
        book.text(x + 190, y, str(points), align="right")
    book.text(310, 158, "TOTAL:", bold=True)
    book.text(500, 158, "181", bold=True, align="right")
    full_section(book, 184, "1. Masyu (12 points)", rules=LOOP)
    reader = book.read(by_ocr=by_ocr)
    assert titles(reader) == [("1", "Masyu")]
    assert (reader.front.points_table, reader.front.total, reader.front.kind) == (rows, 181, "instruction")


@also_by_ocr
def test_a_contents_list_and_a_flow_chart_are_not_headings(book, by_ocr):
    for row, title in enumerate(["Tapa", "Masyu", "Cave"]):
        book.text(60, 90 + 14 * row, f"{row + 1}. {title} {'.' * 60} 20 points")
    for x, text in [(60, "1. Tapa"), (200, "2. Masyu"), (340, "3. Cave")]:
        book.text(x, 190, text)
    full_section(book, 220, "1. Tapa (20 points)", width=250)
    book.grid(330, 230)
    reader = book.read(by_ocr=by_ocr)
    assert titles(reader) == [("1", "Tapa")]
    assert reader.front.points_table == [("1", "Tapa", 20), ("2", "Masyu", 20), ("3", "Cave", 20)]


def test_a_bold_line_over_a_paragraph_with_no_grid_is_not_listed(book):
    book.text(40, 100, "House Rules", 14, bold=True)
    book.paragraph(40, 120, "Bring a pencil to the hall, and leave your telephone at the door.")
    assert book.read().sections == []


def test_clues_in_the_margin_of_a_bare_grid_stay_loose(book):
    book.grid(100, 40, 400)
    book.text(140, 30, "1")
    book.text(240, 30, "12")
    assert book.loose(book.read()) == ["1", "12"]
