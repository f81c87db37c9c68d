"""The promises to users of release 0.1: what it wrote still opens, and what they could call is still there."""

import csv
import inspect
import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

import gpingest
from gpingest import cli
from gpingest.archive.task import convert_file
from gpingest.commands.group import built
from gpingest.documents.entries import sections_of
from gpingest.documents.storage import dump_booklet, load_booklet
from gpingest.keys.read import read_key
from gpingest.run.any_input import process
from gpingest.run.options import Options
from gpingest.verify.problem import Kind
from ingest import errors
from solvers.puzzles.outcome import Status
from tests.archive.test_storage import holds
from tests.verify.rounds import kinds, problems_of

RELEASE = Path(__file__).parents[2] / "fixtures" / "release-0.1"
DOCUMENT = RELEASE / "out" / "round.json"
WRITTEN = json.loads(DOCUMENT.read_bytes())

COMMON = "--password --pages --genre --timeout --jobs"
FLAGS = {
    "solve": f"{COMMON} --json --report --debug --write-key",
    "verify": f"{COMMON} --json --report --debug --key --instructions --skip",
    "convert": f"{COMMON} -o --output --no-solve --force --passwords",
    "genres": "--json",
    "schema": "",
}
KINDS = (
    "multiple no-solution example-answer arrow-labels key-marks numbering missing-puzzle points title total "
    "instructions key-wrong key-missing key-extra key-spreadsheet unsupported unreadable timeout unconfirmed"
)


@pytest.fixture
def archive(bench):
    shutil.copytree(RELEASE, bench.root, dirs_exist_ok=True)
    return bench


def outcomes(document):
    return [(entry["label"], entry["role"], entry["status"], entry["answer"]) for entry in document["puzzles"]]


def test_the_same_booklet_gives_the_same_schemes():
    fresh = json.loads(dump_booklet(process(RELEASE / "in" / "round.pdf", Options()).booklet))["puzzles"]
    solved = [(new, old) for new, old in zip(fresh, WRITTEN["puzzles"], strict=True) if old["answer"]]
    assert solved
    assert all(holds(new["scheme"], old["scheme"]) for new, old in solved)


def test_its_document_opens_whole_and_gains_sections():
    booklet = load_booklet(DOCUMENT)
    assert WRITTEN["version"] == "0.1.0"
    assert holds(json.loads(dump_booklet(booklet)), WRITTEN)
    assert ["".join(entry.label for entry in section) for section in sections_of(booklet.puzzles)] == ["11", "22", "33"]


def test_its_document_solves_the_same_and_a_mended_fault_loses_its_warning():
    booklet = load_booklet(DOCUMENT)
    assert outcomes(gpingest.solve(booklet).model_dump()) == outcomes(WRITTEN)
    example, puzzle = booklet.puzzles[2:4]
    assert len(puzzle.warnings) == 1
    example.example_answer = puzzle.example_answer = example.answer
    assert gpingest.solve(booklet).puzzles[3].warnings == []


@pytest.mark.parametrize("name", ["key.txt", "key.csv", "key.xlsx", "out/round.json"])
def test_its_keys_still_hold(name):
    result = process(DOCUMENT, Options(urls=False))
    key = read_key(RELEASE / name, (RELEASE / name).read_bytes(), result.booklet)
    assert list(key.answers) == ["1", "2"]
    as_released = [("2", "example-answer"), ("3", "unsupported"), ("3", "unsupported"), ("3", "points")]
    assert kinds(problems_of(result, key=key)) == as_released


def test_its_folder_is_brought_up_to_date_under_the_same_names_and_then_left_alone(archive):
    before = archive.tree()
    assert archive.convert(work=convert_file) == 0
    after = archive.tree()
    assert after.keys() - {".gpingest/lock"} == before.keys()
    assert json.loads(after["round.json"])["version"] != "0.1.0"
    assert outcomes(json.loads(after["round.json"])) == outcomes(WRITTEN)
    old, new = (next(csv.reader(tree["index.csv"].decode().splitlines())) for tree in (before, after))
    assert new[: len(old)] == old
    assert (archive.convert(work=convert_file), archive.worked) == (0, [])


def test_an_edit_in_its_folder_is_kept_and_indexed(archive, capsys):
    edited = DOCUMENT.read_bytes().replace(b'"Quibble"', b'"Mended"')
    (archive.output / "round.json").write_bytes(edited)
    assert (archive.convert(work=convert_file), archive.worked) == (1, [])
    assert "was edited, so it is kept" in capsys.readouterr().err
    assert archive.tree()["round.json"] == edited
    assert b"Mended" in archive.tree()["index.csv"]


@pytest.mark.parametrize("name", FLAGS)
def test_its_commands_and_flags_remain(name):
    command = built(name)
    assert set(FLAGS[name].split()) <= {flag for parameter in command.params for flag in parameter.opts}


def test_its_exit_codes_statuses_and_kinds_of_problem_remain():
    raised = (errors.GpingestError, errors.UsageError, errors.InputError, errors.TesseractMissingError)
    assert [*(error.exit_code for error in raised), cli.INTERRUPTED] == [1, 2, 3, 4, 130]
    assert set(get_args(Status)) == {"unique", "multiple", "no-solution", "unreadable", "unsupported", "timeout"}
    assert set(get_args(Kind)) == set(KINDS.split())


def test_its_python_names_remain():
    assert {"Booklet", "GpingestError", "read", "solve"} <= set(gpingest.__all__)
    assert all(getattr(gpingest, name).__name__ == name for name in gpingest.__all__)
    for function, more in ((gpingest.read, {}), (gpingest.solve, {"timeout": 1})):
        inspect.signature(function).bind(source="a.pdf", pages=[1], genre="tapa", password="x", **more)
