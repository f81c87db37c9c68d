import random
from dataclasses import replace

import pytest

from solvers.answers.defaults import fitted
from solvers.answers.paragraph import interpret, understand
from solvers.answers.remarks.taking import REMARKS
from solvers.answers.scheme import Scheme
from solvers.answers.vocabulary import plain, sentences
from solvers.parts.registry import all_genres, find_genre
from solvers.puzzles.puzzle import KeyMarks, Puzzle

SHADING = {"shaded": "O", "not shaded": "X"}
LOOP = {"straight": "I", "turn": "L"}
ROWS = "Write the marked rows from left to right"
FIRST = "Going down the rows, write the column number of the first"


def first(kind, **more):
    return Scheme(select="every-row", spell="positions", of=[kind], take="first", joined=True, **more)


def arrows(**parts):
    """Where no direction is stated, lines are read from their arrows."""
    return Scheme(from_arrows=True, **parts)


def shades(shaded, unshaded):
    return {"shaded": shaded, "not shaded": unshaded}


UNDERSTOOD = [
    ("sudoku", "Write the marked columns, then the marked rows.", arrows(columns=True, columns_first=True)),
    ("sudoku", "Write the marked columns followed by the marked rows.", arrows(columns=True, columns_first=True)),
    ("sudoku", "Write the marked rows and then the marked columns.", arrows(columns=True)),
    ("easy-as", "For each marked row, give only its letters.", arrows(spell="values", skip=["not value"])),
    (
        "shikaku",
        "Give the areas of the regions in each marked row. A region that is met twice is listed twice.",
        arrows(spell="region-run-areas"),
    ),
    ("sudoku", "Copy the rows marked by the arrows A and B, givens included.", arrows()),
    ("sudoku", "Copy the rising diagonal.", Scheme(select="named", lines=["sw"])),
    ("sudoku", "Copy the diagonal from R1C9 to R9C1.", Scheme(select="named", lines=["ne"])),
    ("masyu", "Give the lengths of the line segments along each marked row.", arrows(spell="line-runs")),
    (
        "masyu",
        "In each marked row, count the cells that the loop passes without turning.",
        arrows(spell="count", of=["straight"]),
    ),
    (
        "tents",
        "For each marked row, give the longest run of tent-free cells in cells. A tree does not interrupt a run.",
        arrows(spell="runs", of=["not tent"], take="largest"),
    ),
    (
        "shikaku",
        "Give the area of each rectangle in the marked rows a single time, and drop the tens digit.",
        arrows(spell="region-areas", last_digit=True),
    ),
    ("yin-yang", "Give the marked rows in binary, where black = 1 and white = 0.", arrows(rename=shades("1", "0"))),
    ("sudoku", "Write the digits in each marked row, left to right, givens included.", Scheme(spell="values")),
    ("sudoku", "Submit the contents of the rows marked with arrows.", arrows()),
    ("sudoku", "Type each indicated row or column, from left to right or top to bottom.", Scheme(columns=True)),
    ("sudoku", "Write the marked rows from right to left.", Scheme(backwards=["rows"])),
    ("sudoku", "Write the sum of the digits in each marked row.", arrows(spell="values", take="sum")),
    ("sudoku", f"{ROWS}, not including the givens.", Scheme(skip=["clue", "given"])),
    (
        "sudoku",
        "Type only the digits you filled in, for each marked row.",
        arrows(spell="values", skip=["not written"]),
    ),
    ("sudoku", "Write the main diagonal.", Scheme(select="named", lines=["nw"])),
    ("sudoku", "Copy the diagonal from the upper right to the lower left.", Scheme(select="named", lines=["ne"])),
    ("sudoku", "Copy the third column, then the bottom row.", Scheme(select="named", lines=["c3", "r-1"])),
    (
        "sudoku",
        "Copy rows 2 and 6, 18 digits in one string.",
        Scheme(select="named", lines=["r2", "r6"], joined=True),
    ),
    ("sudoku", "Write the dotted cells in reading order.", Scheme(select="cells", by_rows=True)),
    ("sudoku", "Write the two marked rows.", arrows(marked=2)),
    ("sudoku", "Write each marked column.", arrows(columns=True, expects=["columns"])),
    ("skyscrapers", f"{ROWS}. Ignore the clues outside the grid.", Scheme()),
    ("easy-as", f"{ROWS}, using '-' for a blank cell.", Scheme(rename={"empty": "-"})),
    ("easy-as", f"{ROWS}. Leave out empty cells.", Scheme(skip=["empty"])),
    ("kakuro", f"{ROWS}. Black cells are ignored.", Scheme(skip=["shaded"])),
    ("tapa", f"{ROWS}: O for a shaded cell, X for an unshaded one.", Scheme(rename=SHADING)),
    ("tapa", f"{ROWS}: '1' for black squares and '0' for white squares.", Scheme(rename=shades("1", "0"))),
    ("tapa", f"{ROWS}. Put X if the cell is shaded and O otherwise.", Scheme(rename={"shaded": "X", "any": "O"})),
    ("tapa", f"{ROWS}. Write shaded cells as B and unshaded cells as W.", Scheme(rename=shades("B", "W"))),
    ("tapa", f"{ROWS} (B = shaded, W = not shaded).", Scheme(rename=shades("B", "W"))),
    ("tapa", f"{ROWS}: O for shaded, X for unshaded and C for clue cells.", Scheme(rename=SHADING | {"clue": "C"})),
    (
        "tapa",
        f"{ROWS}, with O for shaded and X for all other cells. Any two different characters may be used.",
        Scheme(rename={"shaded": "O", "any": "X"}, other_characters=True),
    ),
    ("tapa", "Write the number of shaded cells in each marked row.", arrows(spell="count", of=["shaded"])),
    ("tapa", "Write the number of shaded runs in each marked row.", arrows(spell="runs", of=["shaded"], take="count")),
    (
        "tapa",
        "Give the number of shaded groups in each marked row, not their lengths.",
        arrows(spell="runs", of=["shaded"], take="count"),
    ),
    (
        "tapa",
        "Write the length of the longest shaded run in each marked row.",
        arrows(spell="runs", of=["shaded"], take="largest"),
    ),
    (
        "tapa",
        "Give the lengths of the black and white blocks in each marked row.",
        arrows(spell="colour-runs", of=["shaded"]),
    ),
    ("yin-yang", f"{ROWS}: B for a black circle, W for a white circle.", Scheme(rename=shades("B", "W"))),
    ("cave", f"{ROWS}: O for a cave cell, X for a wall cell.", Scheme(rename=shades("X", "O"))),
    (
        "slitherlink",
        f"{ROWS}: I for cells inside the loop, O for cells outside.",
        Scheme(rename={"inside": "I", "outside": "O"}),
    ),
    (
        "minesweeper",
        f"{ROWS}: M for a cell with a mine, X for one without a mine.",
        Scheme(rename={"mine": "M", "not mine": "X"}),
    ),
    (
        "yajilin",
        f"{ROWS}: I for a straight, L for a turn, X if the loop does not visit the cell.",
        Scheme(rename=LOOP | {"not loop": "X"}),
    ),
    ("masyu", "Write the number of turns in each marked row.", arrows(spell="count", of=["turn"])),
    ("masyu", "Give the lengths of the horizontal loop segments in each marked row.", arrows(spell="line-runs")),
    (
        "masyu",
        "In each marked row, give how many cells each horizontal loop segment covers.",
        arrows(spell="line-cells"),
    ),
    ("pentominous", "In the marked rows, give the letter of the pentomino covering each cell.", arrows(skip=["."])),
    ("pentominous", f"{ROWS}, with B for a black cell.", Scheme(rename={"shaded": "B"})),
    ("pentominous-star-battle", f"{ROWS}. For a star, write Q.", Scheme(rename={"star": "Q"}, skip=["."])),
    (
        "pentomino-blokus",
        "List the letters of the pentominoes in each marked row, each shape only once. Write Q for an empty row.",
        arrows(spell="shapes", skip=["."], empty="Q"),
    ),
    ("kakuro", "Write the digits in the circled cells from left to right.", Scheme(select="cells")),
    (
        "fillomino",
        "From left to right, give the size of the region containing each dot (last digit only).",
        Scheme(select="cells", spell="areas", last_digit=True),
    ),
    ("shikaku", "For each dot, write the number of cells in its rectangle.", Scheme(select="cells", spell="areas")),
    ("four-winds", "Write the clue that covers each dot, left to right.", Scheme(select="cells")),
    ("star-battle", f"{FIRST} star. For two-digit numbers, give just the units digit.", first("star", last_digit=True)),
    (
        "star-battle",
        "For each marked row, say how many cells lie between the stars.",
        arrows(spell="gaps", of=["star"]),
    ),
    ("akari", f"{FIRST} bulb, or 0 if there is none.", first("light", empty="0")),
    (
        "tents",
        "For every row, give the position of the leftmost tent. Use X for a row with no tents.",
        first("tent", empty="X"),
    ),
    (
        "nurikabe",
        "In the marked rows, write the length of every group of consecutive white cells; if there are none, write 0.",
        arrows(spell="runs", of=["not shaded"], empty="0"),
    ),
    ("cave", "Give the lengths of the cave segments in the marked rows.", arrows(spell="runs", of=["not shaded"])),
    (
        "slitherlink",
        "Give the lengths of the internal loop segments in the marked rows.",
        arrows(spell="runs", of=["inside"]),
    ),
    ("spiral-galaxies", "In each marked row, give the widths of the regions.", arrows(spell="region-runs")),
    ("password-path", "List the small digits in the order that the path visits them.", Scheme(select="path")),
    (
        "simple-loop",
        "Start at 'A' and go clockwise. List the letters in the order the loop meets them, ending with 'A' again.",
        Scheme(select="path", start="A", course="clockwise", returns=True),
    ),
    ("word-search", "List the words that are not in the grid, in alphabetical order.", Scheme(select="missing-words")),
    ("word-search", "List the two words that cannot be found, one per line.", Scheme(select="missing-words")),
    ("password-path", "Follow the path and write the digits as you pass them.", Scheme(select="path")),
    (
        "masyu",
        "Describe the marked rows, one letter per cell: I (straight), L (turn), X (unused).",
        arrows(rename=LOOP | {"empty": "X"}),
    ),
    ("kakuro", "Read the circled cells from left to right. Their rows do not matter.", Scheme(select="cells")),
    ("hitori", f"{FIRST} removed number. For column 10 write 0.", first("shaded", last_digit=True)),
    ("battleships", f"{FIRST} ship segment, Use O for a row without ships.", first("ship", empty="0")),
    ("tents", f"{FIRST} tent (last digit only; €.g., use 2 for column 12).", first("tent", last_digit=True)),
    ("letter-weights", "Write the numbers in the cells from left to right.", Scheme(spell="values")),
]

COUNT = "For each marked row, write the number of"
BLOCKS = "For each marked row, write the lengths of the shaded blocks"
SEGMENTS = "For each marked row, write the lengths of the horizontal segments"
SHADED_RUNS = {"spell": "runs", "of": ["shaded"]}

UNDERSTOOD += [
    ("tapa", f"{BLOCKS}. If a length reaches 10, keep only its last digit.", arrows(**SHADED_RUNS, last_digit=True)),
    ("tapa", f"{BLOCKS}. A row with no wall cell is written as 0.", arrows(**SHADED_RUNS, empty="0")),
    ("tapa", f"{BLOCKS}. Blocks are separated by unshaded cells.", arrows(**SHADED_RUNS)),
    ("lits", f"{BLOCKS}. Region borders do not interrupt a block.", arrows(**SHADED_RUNS)),
    ("tapa", f"{COUNT} unshaded cells. Cells holding a clue are white too.", arrows(spell="count", of=["not shaded"])),
    (
        "tapa",
        "Write the total number of shaded cells in the grid.",
        Scheme(select="grid", spell="count", of=["shaded"]),
    ),
    (
        "tapa",
        f"{ROWS}. Use the digit 1 for wall cells and the digit 0 for all other cells.",
        Scheme(rename={"shaded": "1", "any": "0"}),
    ),
    ("masyu", f"{SEGMENTS}, where one spanning n cells has length n-1.", arrows(spell="line-runs")),
    ("masyu", f"{SEGMENTS}. A piece over two cells has length 2.", arrows(spell="line-cells")),
    ("masyu", f"{COUNT} cells where the loop runs straight.", arrows(spell="count", of=["straight"])),
    ("slitherlink", "How often does each marked row cross the loop?", arrows(spell="crossings")),
    ("yin-yang", "How often does the colour change in each marked row?", arrows(spell="changes", of=["shaded"])),
    ("fillomino", f"{COUNT} times you pass from one region to another.", arrows(spell="borders")),
    ("star-battle", f"{FIRST} star. Columns are numbered 1, 2, 3, ... from the left.", first("star")),
    ("kakuro", f"{ROWS}. Do not enter the clue sums.", Scheme(skip=["clue", "given"])),
    (
        "easy-as",
        f"{ROWS}, one character per cell: its letter, or a dash if it has none.",
        Scheme(rename={"empty": "-"}),
    ),
    (
        "easy-as",
        "For each row, give the column in which the letter A stands.",
        Scheme(select="every-row", spell="positions", of=["A"], joined=True),
    ),
    ("sudoku", "For each marked row, write the digits.", arrows(spell="values")),
    ("sudoku", "Copy the second-to-last row.", Scheme(select="named", lines=["r-2"])),
    ("sudoku", "Write the dotted cells column by column, top to bottom.", Scheme(select="cells", by_columns=True)),
    ("pentopia", f"{COUNT} cells covered by pentominoes.", arrows(spell="count", of=["shaded"])),
    ("shakashaka", f"{COUNT} triangles.", arrows(spell="count", of=["filled"])),
    ("persistence-of-memory", f"{COUNT} cells of the snake.", arrows(spell="count", of=["loop"])),
    ("domino-search", f"{COUNT} vertical dominoes.", arrows(spell="region-areas", of=["vertical"], take="count")),
]

MISREAD = [
    ("tapa", "Wrlte the rnarked rows frorn left to rlght: ‘0’ for a shaded ceII, ’x' for an unshadcd cell.", SHADING),
    ("tapa", f"{ROWS}: ‘Oo’ for a shaded cell and X’ foran unshaded cell.", SHADING),
    ("tapa", f"{ROWS}: ‘l’ for a shaded cell and ‘O’ for an unshaded cell.", shades("1", "0")),
    ("tapa", f"{ROWS}: ‘0’ for a shaded cell and ‘1’ for an unshaded cell.", shades("0", "1")),
    ("tapa", "Write tho marked raw from left to right: O for a shaded cell, X for an unshaded cel.", SHADING),
    *(("masyu", f"{ROWS}: '{slip}' for a straight, 'L' for a turn.", LOOP) for slip in "l|1⊥T"),
    ("masyu", f"{ROWS}: 'S' for a straight, 'T' for a turn.", {"straight": "S", "turn": "T"}),
    ("masyu", f"{ROWS}: 1 for a straight, 2 for a turn, X otherwise.", {"straight": "1", "turn": "2", "any": "X"}),
]

REFUSED = [
    ("tapa", f"{COUNT} single shaded cells."),
    ("tapa", f"{COUNT} shaded cells that form a square."),
    ("masyu", f"{COUNT} circles in which the loop turns."),
    ("tents", f"{COUNT} cells between the arrow and the first tent."),
    ("fillomino", f"{COUNT} cells in the largest region that it meets."),
    ("yajilin", "For each marked row, write the lengths of the runs of cells that the loop visits."),
    ("sudoku", "Write the digit where the marked row and the marked column meet."),
    ("sudoku", "Write the digits at both ends of each marked row."),
    ("sudoku", "Write row 1, row 3 and so on."),
    ("masyu", "For each marked row, write the number of turns without a circle."),
    ("sudoku", "Write the tens digit of the sum of each marked row."),
    ("tapa", "Write the marked rows in binary."),
    ("sudoku", ""),
    ("sudoku", "Write the marked rows from bottom to top."),
    ("sudoku", "Write the first three digits of each marked row."),
    ("sudoku", "Write the circled digits, skipping rows that have no arrow."),
    ("sudoku", f"{ROWS}. Then add the top row."),
    ("sudoku", f"{ROWS}, including the numbers outside the grid."),
    ("sudoku", "Write the circled digits of each row."),
    ("sudoku", "Write the digits in the uncircled cells."),
    ("tapa", f"{ROWS}: X for shaded cells and X for unshaded cells."),
    ("tapa", f"{ROWS}: O for a cell next to a shaded cell, X otherwise."),
    ("star-battle", "For each row, write the column number of the third star."),
    ("star-battle", f"{FIRST} star from the right."),
    ("star-battle", f"{FIRST} star (last digit only, e.g. 2 for 12), counting from the right."),
    ("fillomino", "Write the size of each region in the marked rows."),
    ("pentominous", "Write the letters of the pentominoes in the marked rows."),
    ("password-path", "List the digits in reverse order along the path."),
    ("word-search", "Write the number of missing words."),
    ("word-search", "Write the first letter of each missing word."),
    ("word-search", "Write a letter of each missing word."),
    ("tapa", f"{BLOCKS}, then the lengths of the unshaded blocks."),
    ("tapa", f"{BLOCKS}. A single shaded cell is not a block."),
    ("tapa", f"{BLOCKS}. For 10 or more, write 9."),
    ("tapa", f"{BLOCKS}, reading towards the arrow."),
    ("tapa", f"{BLOCKS}. Row B comes first."),
    ("tapa", f"{COUNT} shaded cells, clue cells included."),
    ("tapa", "For every second row, write the number of shaded cells."),
    ("tapa", "For each row without an arrow, write the number of shaded cells."),
    ("tapa", "Write the total number of shaded cells in the marked rows."),
    ("nurikabe", f"{COUNT} islands."),
    ("skyscrapers", f"{COUNT} buildings seen from the left."),
    ("fillomino", f"{COUNT} cells that contain a 1."),
    ("masyu", f"{COUNT} times the loop enters the row."),
    ("masyu", f"{SEGMENTS}. The end cells are not counted."),
    ("star-battle", f"{FIRST} star. Columns are numbered from 0."),
]


@pytest.mark.parametrize(("slug", "text", "scheme"), UNDERSTOOD)
def test_ordinary_wordings_are_understood(slug, text, scheme):
    assert understand(text, find_genre(slug)) == scheme


@pytest.mark.parametrize(("slug", "text", "rename"), MISREAD)
def test_ocr_slips_are_mended(slug, text, rename):
    assert understand(text, find_genre(slug), ocr=True) == Scheme(rename=rename)


@pytest.mark.parametrize(("slug", "text"), REFUSED)
def test_anything_else_is_refused(slug, text):
    assert understand(text, find_genre(slug)) is None


def test_a_misspelt_word_never_gives_another_scheme():
    chance = random.Random(1)
    understood = 0
    for slug, text, scheme in UNDERSTOOD * 10:
        words = text.split()
        index = chance.choice([i for i, word in enumerate(words) if word.isalpha() and len(word) > 3])
        at = chance.randrange(len(words[index]))
        words[index] = words[index][:at] + chance.choice("aceilnorst") + words[index][at + 1 :]
        if words[index] != text.split()[index] and plain(words[index]):
            continue  # "blank" for "black" is no slip that anyone could see
        found = understand(" ".join(words), find_genre(slug), ocr=True)
        assert found in (scheme, None), " ".join(words)
        understood += found is not None
    assert understood > len(UNDERSTOOD) * 8


@pytest.mark.parametrize(
    ("slug", "key", "select", "spell"),
    [
        ("nurikabe", KeyMarks(rows=[1]), "rows", "runs"),
        ("nurikabe", KeyMarks(cells=[(0, 0)]), "cells", "symbols"),
        ("nurikabe", KeyMarks(strip=True), "first-column", "symbols"),
        ("star-battle", KeyMarks(rows=[1]), "rows", "symbols"),
        ("star-battle", KeyMarks(), "first-column", "symbols"),
        ("simple-loop", KeyMarks(tags={(0, 0): "A"}), "path", "symbols"),
    ],
)
def test_the_default_follows_the_marks_on_the_page(slug, key, select, spell):
    scheme = fitted(find_genre(slug).key, Puzzle(rows=2, cols=2, key=key))
    assert (scheme.select, scheme.spell) == (select, spell)


def test_the_commonest_paragraphs_can_be_read_for_any_genre():
    for genre in all_genres().values():
        assert interpret(f"{ROWS}.", genre).schemes
        assert interpret(f"{COUNT} shaded cells.", genre).schemes


def test_a_short_word_is_mended_only_after_ocr():
    text = "Write the marked raw from left to right."
    assert understand(text, find_genre("sudoku"), ocr=True) == Scheme()
    assert "raw" in interpret(text, find_genre("sudoku")).faults


def test_the_words_at_fault_are_named_as_printed():
    meaning = interpret("Write the prime digits of each marked row, doubled.", find_genre("sudoku"))
    assert "prime" in meaning.faults
    assert not meaning.understood


def test_open_words_give_every_scheme_that_they_allow():
    meaning = interpret("Write the letters of the pentominoes in the marked rows.", find_genre("pentominous"))
    assert [scheme.spell for scheme in meaning.schemes] == ["shapes", "symbols"]


def test_a_genre_declares_the_nouns_for_its_own_things():
    text = f"{ROWS}: G for a glacier cell, W for water."
    genre = replace(find_genre("tapa"), nouns={"shaded": ("glacier",), "unshaded": ("sea",)})
    assert understand(text, genre) == Scheme(rename=shades("G", "W"))
    assert understand(text, replace(genre, nouns={})) is None


@pytest.mark.parametrize("remark", REMARKS, ids=lambda remark: remark.example)
def test_a_remark_knows_its_example_and_nothing_with_a_word_more(remark):
    def about(text):
        [words] = sentences(text, {}, ocr=False)
        return remark.about(
            " ".join(word.readings[0] for word in words if word.printed != ","), ("star", "white", "shaded", "unshaded")
        )

    assert about(remark.example) is not None
    assert about(f"{remark.example} twice") is None
