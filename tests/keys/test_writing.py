import pytest
from openpyxl import load_workbook

from gpingest.keys.read import read_key
from gpingest.keys.write import write_key
from tests.verify.rounds import KEY, entry_of, problems_of, small_round

NAMES = ["key.txt", "key.csv", "key.tsv", "KEY.XLSX", "key"]


def problems_with_own_key(result, path):
    write_key(path, result.booklet)
    found = problems_of(result, key=read_key(path, path.read_bytes(), result.booklet))
    return [problem for problem in found if problem.kind.startswith("key")]


@pytest.mark.parametrize("name", NAMES)
def test_a_written_key_is_accepted(tmp_path, name):
    assert problems_with_own_key(small_round(), tmp_path / name) == []


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("labels", [[None] * 4, ["1", "1", "2", "2"], ["2.1", "2.10", "2", "A3"]])
def test_so_is_one_for_puzzles_without_plain_numbers(tmp_path, name, labels):
    result = small_round()
    for entry, label in zip(result.booklet.puzzles[1::2], labels, strict=True):
        entry.label = label
    assert problems_with_own_key(result, tmp_path / name) == []


def test_unsolved_puzzles_are_left_out(tmp_path):
    result = small_round()
    entry_of(result, "3").status = "multiple"
    assert write_key(tmp_path / "key.txt", result.booklet) == (["1", "2", "4"], ["3"])
    assert (tmp_path / "key.txt").read_text() == KEY.replace("3: 031102057714\n", "")


def test_an_empty_key_is_not_written(tmp_path):
    assert write_key(tmp_path / "key.txt", small_round("instruction").booklet) == ([], [])
    assert not (tmp_path / "key.txt").exists()


def test_no_answer_becomes_a_formula(tmp_path):
    result = small_round()
    entry_of(result, "3").answer = ["=1+1"]
    assert problems_with_own_key(result, tmp_path / "key.csv") == []
    assert "3,'=1+1" in (tmp_path / "key.csv").read_text()
    assert problems_with_own_key(result, tmp_path / "key.xlsx") == []
    assert {cell.data_type for cell in load_workbook(tmp_path / "key.xlsx").active["B"]} == {"s"}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("answer", ["XX/XX\\", "LL.P.", "12.345", "-+X-+"])
def test_so_is_one_whose_answer_holds_punctuation(tmp_path, name, answer):
    result = small_round()
    entry_of(result, "3").answer = [answer]
    assert problems_with_own_key(result, tmp_path / name) == []
