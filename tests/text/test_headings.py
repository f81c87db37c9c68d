import pytest

from ingest.text.labels import parse_heading


@pytest.mark.parametrize(
    ("text", "by_ocr", "said"),
    [
        ("1-2. Simple Loop [A. Quill] (4, 7 points)", False, (["1", "2"], "Simple Loop", "A. Quill", [4, 7])),
        ("1. – 3. CAVE (2 + 5 + 8 points)", False, (["1", "2", "3"], "CAVE", None, [2, 5, 8])),
        ("2.9-11 Cave 10 points each", False, (["2.9", "2.10", "2.11"], "Cave", None, [10, 10, 10])),
        ("5) Kakuro (Odd) by Ada Quill - 2x15 pts", False, (["5"], "Kakuro (Odd)", "Ada Quill", [15, 15])),
        ("1A, 1B) Cave 4+4 points", False, (["1A", "1B"], "Cave", None, [4, 4])),
        ("1-2. Cave (20 – 60 points)", False, (["1", "2"], "Cave", None, [])),
        ("Cave 2 + 3.5 points", False, ([], "Cave", None, [])),
        ("Paint by Numbers", False, ([], "Paint by Numbers", None, [])),
        ("l1. Tapa (Ada Quill] (3O points)", True, (["11"], "Tapa", "Ada Quill", [30])),
        ("A, Tapa [Ada Fenl (34 polnts)", True, (["4"], "Tapa", "Ada Fen", [34])),
    ],
)
def test_heading(text, by_ocr, said):
    wording = parse_heading(text, by_ocr)
    assert (wording.labels, wording.title, wording.author, wording.points) == said
