"""Printed rules against the rules in force. All texts are our own."""

import pytest

from solvers.parts.registry import all_genres, find_genre
from solvers.wording.account import left_overs
from solvers.wording.knowledge import Context

SIX_BY_SIX = Context(sides=(6, 6))


def unaccounted(slug, rules, context=SIX_BY_SIX):
    return list(left_overs(find_genre(slug), rules, context))


@pytest.mark.parametrize(
    ("slug", "rules"),
    [
        (
            "akari",
            "1. Bulbs go in white cells. 2. Every white cell is lit by at least one bulb. 3. No bulb sees another.",
        ),
        ("battleships", "The fleet is out in the fog. Captains keep their distance: no ships touch, even at a corner."),
        ("cave", "A number is how many cave cells it sees north, south, east and west, counting its own cell."),
        ("doppelblock", "Make sandwiches! The number is what the filling between the black slices adds up to."),
        ("fillomino", "Regions with equal areas cannot share an edge. A region may hold several numbers, or none."),
        ("heyawake", "No two black cells may be horizontally or vertically adjacent. Numbered cells may be shaded."),
        ("hitori", "Black cells have not common side. They may touch only diagonally."),
        ("lits", "If two tetrominoes share an edge, they must have different shapes. Mirror images are the same."),
        ("masyu", "In black circle line is turning, and in both next squares goes straight."),
        ("minesweeper", "Number shows how many mines is in neighbouring squares, also by diagonal."),
        ("nurikabe", "Islands can touch only by corners. The sea is all one piece, with no two-by-two pool."),
        ("ripple-effect", "A pond of five squares takes 1 to 5, a pond of three takes 1 to 3, and so on."),
        ("slitherlink", "The loop may not cross, touch or overlap itself. The dashed lines only guide your pencil."),
        ("star-battle", "No two stars are in cells that share an edge or a corner. Designed by A. Quill."),
        (
            "sudoku",
            "Each square needs a number between one and six. No digit repeats in a row, column or bold 2x3 box.",
        ),
        ("sudoku", "Insert a number from 1 to 9 (1 to 6 in the small grid) so that none repeats in a row or box."),
        ("shikaku", "Wrap the presents! Cut the paper into rectangles, one for each number."),
        ("hashi", "Bridges may neither cross each other nor islands."),
        ("slitherlink", "An empty cell may have any number of lines (from 0 to 3)."),
        ("sudoku", "Follow standard Sudoku rules. The circles are only for entering your answer."),
        ("tapa", "Clues give the lengths of shaded runs (for example, 1 2 means a 1 and a 2), in any order."),
    ],
)
def test_faithful_wording_passes(slug, rules):
    assert unaccounted(slug, rules) == []


@pytest.mark.parametrize(
    ("slug", "change"),
    [
        ("akari", "Every row contains at least one bulb."),
        ("akari", "Bulbs may shine on each other."),
        ("akari", "Every white cell is lit by exactly one bulb."),
        ("akari", "A number says how many lamps can be seen from that cell."),
        ("battleships", "One ship of the fleet is not placed."),
        ("cave", "Groups of black cells need not reach the border."),
        ("fillomino", "Every region is a straight line."),
        ("heyawake", "No room is entirely white."),
        ("japanese-sums", "The clues give the lengths of the groups of digits in order."),
        ("kakuro", "Some white cells stay empty."),
        ("kakuro", "Each run adds up to at most its clue."),
        ("minesweeper", "Each number tells how many of the cells around it are free of mines."),
        ("shikaku", "Rectangles may overlap."),
        ("shikaku", "A number never lies in a corner of its rectangle."),
        ("slitherlink", "Cells without numbers have no sides used."),
        ("tents", "A tent is never to the left of its tree."),
        ("yajilin", "No shaded cell shares an edge with a clue cell."),
        ("battleships", "Ships may touch at corners, but not along a side."),
        ("battleships", "All ships lie horizontally."),
        ("battleships", "The water cells must form one connected area."),
        ("cave", "A number counts the cave cells visible from it, not counting its own cell."),
        ("doppelblock", "A clue is the largest digit between the black cells."),
        ("fillomino", "Every region contains at least one given number."),
        ("heyawake", "Cells with numbers cannot be shaded."),
        ("heyawake", "A number gives the count of unshaded cells in its room."),
        ("hitori", "Shaded cells may share an edge."),
        ("japanese-sums", "Groups are separated by exactly one shaded cell."),
        ("kakuro", "Fill each white cell with a digit from 0 to 9."),
        ("kuromasu", "The white cells need not be connected."),
        ("masyu", "The loop turns on white circles and goes straight through black circles."),
        ("masyu", "The loop must visit every cell."),
        ("minesweeper", "A number counts the mines in the cells that share an edge with it."),
        ("nurikabe", "No two islands have the same shape."),
        ("pentominous", "Mirror images count as different shapes."),
        ("ripple-effect", "Equal numbers N in a line have exactly N cells between them."),
        ("slitherlink", "A number tells how many sides of its cell are not used by the loop."),
        ("star-battle", "Stars may not be in orthogonally adjacent cells."),
        ("sudoku", "Fill in the numbers 1 to 7."),
        ("sudoku", "Standard Skyscrapers rules apply too."),
        ("tapa", "No 2x2 square is entirely white."),
        ("tapa", "The wall may be connected through corners."),
        ("tents", "Exactly one tree has no tent."),
        ("yajilin", "Unlike the usual puzzle, this one has a surprise."),
    ],
)
def test_a_changed_rule_is_quoted(slug, change):
    assert unaccounted(slug, f"Have fun with this one! {change} Some clues are given.") == [change]


@pytest.mark.parametrize(
    ("slug", "faithful", "changed"),
    [
        ("aqre", "A 1x4 strip is never all black.", "A 2x2 block is never all black."),
        ("aquapelago", "Cells with a number are black.", "Cells with a number may not be shaded."),
        ("araf", "Its area is greater than one number and less than the other.", "Its area is the sum of both."),
        ("coral", "The lengths are listed in any order.", "The lengths are listed in the correct order."),
        ("domino-search", "Every tile covers exactly two cells.", "No four tiles meet at a point."),
        ("double-choco", "Both halves have the same size.", "Every region holds exactly one number."),
        ("lighthouses", "Ships never block the view.", "Ships may touch a lighthouse."),
        ("mochikoro", "No two islands share an edge.", "Each white region holds exactly one number."),
        ("nurikabe", "Adjacent cells of the same colour make one region.", "All islands have the same shape."),
        ("pills", "A pill takes up three consecutive cells.", "Pills may not touch."),
        ("thermometers", "Some tubes are bent.", "Each tube holds at least one filled cell."),
        ("yin-yang", "Put a circle in each empty cell.", "Some cells may stay empty."),
    ],
)
def test_a_rule_passes_in_other_words_and_a_changed_one_does_not(slug, faithful, changed):
    assert unaccounted(slug, faithful) == []
    assert unaccounted(slug, changed) == [changed]


@pytest.mark.parametrize("slug", all_genres())
def test_a_genre_accounts_for_its_own_rules_but_not_for_more(slug):
    rules, more = " ".join(find_genre(slug).sentences), "The prime clues are a bishop's move apart."
    assert unaccounted(slug, f"{rules} {more}", Context()) == [more]


def test_slips_of_ocr_are_mended_only_on_a_scan():
    slipped = "The shaded cells may n0t cover a 2x2 square. A number counts its own cell, but nol diagonally."
    assert unaccounted("nurikabe", slipped, Context(by_ocr=True)) == []
    assert unaccounted("nurikabe", slipped)
    assert unaccounted("nurikabe", "The unshaded cells rnay n0t cover a 2x2 square.", Context(by_ocr=True))


def test_colours_may_be_swapped_only_where_no_answer_hangs_on_them():
    swapped = "All shaded cells are connected. Every group of unshaded cells reaches the edge of the grid."
    assert unaccounted("cave", swapped, Context(either_colour=True)) == []
    assert unaccounted("cave", swapped)


def test_an_example_may_be_smaller_than_the_rules_say():
    assert unaccounted("sudoku", "Write the numbers 1 to 9.", Context(sides=(6, 6), example=True)) == []
    assert unaccounted("sudoku", "Write the numbers 1 to 9.")
