import pytest

from ingest.page import Box
from ingest.planning.genres import inherited_rules, ruling_of
from ingest.text.records import Section
from solvers.parts.registry import find_genre

LATIN = "Write 1 to 6 once in each row, column and box."
DIAGONALS = "Each main diagonal also holds every digit once."


def section(title, rules, **more):
    return Section(1, Box(0, 0, 1, 1), title, rules=rules, **more)


def ruling(title, rules, fallback=None, **more):
    return ruling_of(section(title, rules, **more), None, fallback, (6, 6))


@pytest.mark.parametrize(
    ("title", "rules", "slug"),
    [
        ("Sudoku", LATIN, "sudoku"),
        ("Sudoku", f"{LATIN} {DIAGONALS}", "sudoku+diagonal"),
        ("Sudoku", f"{LATIN} Each main diagonal holds only even digits.", "sudoku"),
        ("Sudoku", "Apply classic Sudoku rules. Shaded cells contain even digits.", "sudoku+even"),
        (
            "XV Sudoku",
            "Digits beside an X sum to 10, and beside a V to 5. Not all Xs are given.",
            "sudoku+xv+not-all-given",
        ),
        (
            "Sum Sudoku",
            "The digits in each dotted area add up to its small number. No digit repeats within an area.",
            "sudoku+killer",
        ),
        ("Tapa (Transparent)", "Cells with clues may be shaded. If a clue is shaded, it is meaningless.", "tapa+full"),
        (
            "Kropki with Blanks",
            "One cell of each row and column is blank. Each blank represents the digit missing from both its lines.",
            "kropki+hidden-numbers",
        ),
        ("Skyscrapers", "Write each height once in every row, column and outlined area.", "skyscrapers+regions"),
        ("Thermo", "Write 1 to 6 once in each row and column. Digits rise from each bulb.", "latin-square+thermo"),
        ("Skyscrapers with Parks", "One cell in each row and column remains empty.", "skyscrapers+blanks"),
        ("Snake", "White circles lie on the snake, but never at an end.", "snake+body-circles"),
        (
            "Kuromasu",
            "A number counts the white cells that it sees, not including its own cell.",
            "kuromasu+not-itself",
        ),
        ("Cave", "No 2x2 square is all white.", "cave"),
        ("Liar Slitherlink", "Exactly one clue in the whole puzzle is wrong.", "slitherlink+single-liar"),
        ("Liar Slitherlink", "In each row and each column, exactly one clue is wrong.", "slitherlink+liar"),
        ("Diagonal", f"Apply classic Sudoku rules. {DIAGONALS}", "sudoku+diagonal"),
        ("Crossroads Sudoku", f"Apply classic Sudoku rules. {DIAGONALS}", "sudoku+diagonal"),
    ],
)
def test_the_sentences_decide(title, rules, slug):
    found = ruling(title, rules)
    assert (found.genre.slug, found.unsupported) == (slug, None)


def test_an_unknown_title_over_plain_rules_hides_a_twist():
    assert ruling("Whirlpool Sudoku", LATIN).genre is None


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Toroidal Skyscrapers Sudoku", f"{LATIN} Grey cells hold prime numbers."),
        ("Cave", "Follow classic Sudoku rules. Caves are drawn in grey."),
    ],
)
def test_a_title_that_the_sentences_contradict_is_not_solved(title, rules):
    assert ruling(title, rules).unsupported.startswith("the title says")


def test_the_rules_need_not_mention_a_board_that_the_title_names():
    assert (
        ruling("Hex Minesweeper", "Find all the mines, which the numbers count. Grey mines are prime.").unsupported
        is None
    )


def test_rules_in_another_language_take_the_named_genre():
    rules = "Tragen Sie Ziffern so ein, dass jede genau einmal vorkommt."
    assert ruling("Zahlenspiel", rules, find_genre("sudoku")).genre.slug == "sudoku"


def test_a_round_states_a_rule_once_for_all():
    every = "All given numbers are wrong: each is one more or one less than the true one."
    assert ruling("Minesweeper", "Find the mines.", inherited_rules=every).genre.slug == "minesweeper+off-by-one"


def test_a_puzzle_takes_only_its_own_variants_from_the_glossary_of_its_round():
    glossary = "Solve them all. Toroidal: The grid wraps round. Liar: One clue a line is wrong. Note: Use a pen."
    liar = section("Masyu (Liar)", "Draw a loop.", round_rules=glossary)
    assert inherited_rules(liar, [liar]) == "Solve them all. One clue a line is wrong. Use a pen."


@pytest.mark.parametrize("pointer", ["Same rules as puzzle 4.", "The rules are the same as in the previous puzzle."])
def test_rules_by_reference(pointer):
    first, second = section("Sudoku", DIAGONALS, label="4", id=1), section("Sudoku", pointer, label="5", id=2)
    assert inherited_rules(second, [first, second]) == DIAGONALS
    assert ruling("Sudoku", pointer, inherited_rules=DIAGONALS).genre.slug == "sudoku+diagonal"
