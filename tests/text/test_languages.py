"""Headings and rules in other scripts."""

import pytest

from ingest.text.labels import parse_heading
from ingest.text.language import in_another_language
from ingest.text.prose import reads_as_prose


@pytest.mark.parametrize(
    ("heading", "title"), [("Задача 3. Хитори (15 баллов)", "Хитори"), ("3. へやわけ (15点)", "へやわけ")]
)
def test_a_heading_gives_its_number_and_points(heading, title):
    wording = parse_heading(heading)
    assert (wording.label, wording.title, wording.points) == ("3", title, [15])


@pytest.mark.parametrize("rules", ["Закрасьте несколько клеток.", "いくつかのマスを黒く塗ります。"])
def test_rules_are_kept_though_they_cannot_be_read(rules):
    assert reads_as_prose(rules)
    assert in_another_language(rules)


@pytest.mark.parametrize(
    ("rules", "is_foreign"),
    [
        ("Draw a single closed loop through all circles.", False),
        ("Standard Sudoku. Diagonals also contain 1 to 9.", False),
        ("Chaque chiffre a sa place dans la grille.", True),
        ("Zeichne also einen Rundweg in das Gitter.", True),
    ],
)
def test_short_rules_are_told_from_other_languages(rules, is_foreign):
    assert in_another_language(rules) == is_foreign
