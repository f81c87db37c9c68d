import pytest

from solvers.puzzles.puzzle import Clue, Puzzle
from tests.report.marks import every_kind, hexagons
from tests.verify.rounds import RULES, as_scanned, drop, entry_of, kinds, problems_of, small_round


@pytest.fixture
def instructions():
    return small_round("instruction")


def compared(instructions, result=None):
    return problems_of(result or small_round(), instructions=instructions)


def only_message(instructions):
    [problem] = compared(instructions)
    assert (problem.label, problem.kind) == ("2", "instructions")
    return problem.message


def test_booklets_that_agree(instructions):
    entry_of(instructions, "2", "example").rules = RULES.replace("exactly", "ex-\nactly").replace(",", ";").upper()
    assert compared(instructions) == []


def test_another_title(instructions):
    instructions.booklet.headings[1].title = instructions.booklet.points_table[1].title = "Tapa"
    assert only_message(instructions) == "It is Masyu here, but Tapa in the instructions."


def test_other_points(instructions):
    instructions.booklet.headings[1].points, instructions.booklet.points_table[1].points = [36], 36
    instructions.booklet.total += 1
    assert only_message(instructions) == "It has 35 points here, but 36 in the instructions."


def test_other_rules(instructions):
    entry_of(instructions, "2", "example").rules = RULES.replace("exactly two", "exactly three")
    assert only_message(instructions) == (
        'The rules say "row holds exactly two marks and no" here, '
        'but "row holds exactly three marks and no" in the instructions.'
    )


def test_rules_in_other_words_are_no_fault(instructions):
    entry_of(instructions, "2", "example").rules = "Place marks, three to a line, and keep them apart."
    assert [problem.kind for problem in compared(instructions)] == ["unconfirmed"]


def test_another_answer_paragraph(instructions):
    entry_of(instructions, "2", "example").answer_text = "Enter each designated column."
    assert only_message(instructions).startswith("The Answer paragraph says")


def test_another_example(instructions):
    entry_of(instructions, "2", "example").puzzle.cells[1, 2] = Clue(symbol="black-circle")
    assert only_message(instructions) == "The example differs from the one in the instructions in r2c3."


@pytest.mark.parametrize("field", sorted(Puzzle.model_fields))
def test_no_part_of_an_example_can_differ_unnoticed(instructions, field):
    puzzle = entry_of(instructions, "2", "example").puzzle
    other = hexagons(flat_top=True) if field in ("lattice", "flat_top", "absent") else every_kind()
    other.regions = ["1"]
    setattr(puzzle, field, getattr(other, field))
    assert only_message(instructions).startswith("The example differs")


def test_a_wrong_printed_solution_in_the_instructions_is_reported_once(instructions):
    result = small_round()
    for booklet in (instructions, result):
        example = entry_of(booklet, "2", "example")
        example.solution_agrees, example.solution_differs = False, [(0, 1)]
        [problem] = compared(instructions, result)
        assert (problem.kind, "instruction.pdf" in problem.message) == ("example-answer", booklet is instructions)


def test_an_example_answer_that_only_the_instructions_have_wrong(instructions):
    example = entry_of(instructions, "3", "example")
    example.example_answer, example.example_agrees = ["311020577141"], False
    problems = compared(instructions)
    assert kinds(problems) == [("3", "instructions"), ("3", "example-answer")]
    assert problems[1].message.startswith("In instruction.pdf, page 3: ")


def test_a_fault_of_an_example_in_both_booklets_is_reported_once(instructions):
    result = small_round()
    for booklet in (result, instructions):
        entry_of(booklet, "2", "example").status = "timeout"
    assert kinds(compared(instructions, result)) == [("2", "timeout")]


def test_the_total_of_the_instructions_is_checked(instructions):
    instructions.booklet.total = 100
    assert kinds(compared(instructions)) == [(None, "total")]


def test_a_section_that_one_booklet_lacks(instructions):
    def shortened(result):
        del result.booklet.headings[3], result.booklet.points_table[3]
        result.booklet.total = 95
        for entry in [entry for entry in result.booklet.puzzles if entry.label == "4"]:
            drop(result, "4", entry.role)
        return result

    assert kinds(compared(instructions, shortened(small_round()))) == [("4", "instructions")]
    assert kinds(compared(shortened(instructions))) == [("4", "instructions")]


def test_scanned_rules_are_compared_tolerantly(instructions):
    example = entry_of(as_scanned(instructions), "2", "example")
    example.rules = "Fi11 every ce1l. Each row holds | exactly two rnarks, and no twomarks touch."
    assert compared(instructions) == []
    example.rules = RULES.replace("no two", "all")
    assert kinds(compared(instructions)) == [("2", "unconfirmed")]


def test_instructions_for_several_rounds_are_not_compared_by_guess(instructions):
    instructions.booklet.headings *= 2
    [problem] = compared(instructions)
    assert (problem.kind, problem.label) == ("unconfirmed", None)
    assert "holds several rounds" in problem.message
