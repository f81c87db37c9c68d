"""On tiny seeded puzzles, each genre has just the solutions that brute force finds, and needs each of its rules."""

import importlib
import math
import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from solvers.parts.play import Purpose
from solvers.parts.registry import all_genres, all_modifiers, find_genre
from solvers.parts.staging import describe, stage
from solvers.rules import congruence, division, groups
from solvers.sat import search
from solvers.solving.admission import admit
from solvers.solving.solve import find_solutions
from tests.solvers.brute import ORACLES

for path in sorted((Path(__file__).parent / "oracles").rglob("*.py")):
    importlib.import_module(".".join(path.relative_to(Path(__file__).parents[2]).with_suffix("").parts))

SEEDS = range(12)
MORE_SEEDS = range(60)  # only as many are used as it takes to find a case


@cache
def case(name, seed):
    return ORACLES[name][0](random.Random(seed))


def genre_of(name):
    """An oracle's name is a slug, perhaps with a remark after a space."""
    return find_genre(name.split()[0])


def solutions(name, seed, omit=None):
    """What the solver finds, and what it should."""
    genre, (puzzle, expected) = genre_of(name), case(name, seed)
    play = stage(genre, admit(genre, puzzle), math.inf, Purpose(omit=omit))
    return Counter(map(ORACLES[name][1], find_solutions(play, len(expected) + 1))), Counter(expected)


def check(name, seeds=SEEDS):
    for seed in seeds:
        found, expected = solutions(name, seed)
        assert found == expected, f"seed {seed}: {case(name, seed)[0].model_dump_json()}"
    assert any(case(name, seed)[1] for seed in seeds)


def test_every_genre_and_modifier_has_an_oracle():
    assert set(all_genres()) - set(ORACLES) == set()
    assert set(all_modifiers()) - {part for name in ORACLES for part in name.split()[0].split("+")} == set()


@pytest.mark.parametrize("name", ORACLES)
def test_finds_just_the_solutions_of_brute_force(name):
    check(name)


@pytest.mark.parametrize("slug", ["battleships", "kurotto", "masyu", "nurikabe", "pentominous", "skyscrapers"])
@pytest.mark.parametrize("quick", [2, 10_000])
def test_the_solvers_for_harder_formulas_agree(slug, quick, monkeypatch):
    monkeypatch.setattr(search, "SLICE", 1)
    monkeypatch.setattr(search, "EASY_CONFLICTS", 1)
    monkeypatch.setattr(search, "QUICK_CONFLICTS", quick)
    check(slug, SEEDS[:4])


@pytest.mark.parametrize("slug", ["chocolate-banana", "fillomino", "kurotto", "nurikabe"])
def test_groups_held_together_by_cuts_agree(slug, monkeypatch):
    monkeypatch.setattr(groups, "MOST_STEPS", 0)
    check(slug, SEEDS[:6])


def test_halves_too_large_to_list_agree(monkeypatch):
    monkeypatch.setattr(congruence, "MOST_PARTS", 0)
    check("double-choco")


def test_fillomino_areas_without_a_literal_agree(monkeypatch):
    monkeypatch.setattr(division, "SMALL", 2)
    check("fillomino")


@pytest.mark.parametrize("slug", all_genres())
def test_a_case_fails_without_each_rule(slug):
    play = describe(find_genre(slug))
    names = [name for name in ORACLES if name.split()[0] == slug]

    def is_needed(omit):
        cases = (solutions(name, seed, omit) for seed in MORE_SEEDS for name in names)
        return any(found != expected for found, expected in cases)

    assert [play.statements[index].sentence for index in play.encoded if not is_needed(index)] == []
