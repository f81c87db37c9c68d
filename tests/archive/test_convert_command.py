"""The real command, with real workers, on the sample booklet."""

import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import jsonschema
import pytest

from gpingest.archive.task import Task, convert_file
from gpingest.documents.booklet import Booklet
from gpingest.run.any_input import process
from gpingest.run.options import Options
from ingest.errors import PasswordError
from scripts.build_sample import SAMPLE, sample_round
from scripts.drawing.booklet import write_booklet
from tests.pictures import locked_pdf

SECRET = "open sesame"


def gpingest(*arguments):
    return subprocess.run([sys.executable, "-m", "gpingest", *arguments], capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    root = tmp_path_factory.mktemp("archive")
    inputs, output = root / "booklets", root / "out put"
    (inputs / "año 1").mkdir(parents=True)
    shutil.copy(SAMPLE, inputs / "año 1" / "round one.png")  # mislabelled
    (inputs / "locked.pdf").write_bytes(locked_pdf(SECRET))
    (inputs / "empty.pdf").touch()
    (inputs / "cut.pdf").write_bytes(SAMPLE.read_bytes()[:3000])
    (root / "passwords").write_text(f"wrong\n{SECRET}\n")
    command = ["convert", inputs, "-o", output, "--pages", "1", "--jobs", "1", "--passwords", root / "passwords"]
    return SimpleNamespace(command=command, output=output, first=gpingest(*command))


def test_each_bad_file_gets_one_line_and_the_rest_are_written(archive):
    assert archive.first.returncode == 3
    cut, empty = archive.first.stderr.splitlines()
    assert "cut.pdf: the PDF is damaged" in cut
    assert "empty.pdf: the file is empty" in empty
    assert "2 converted, 2 failed" in archive.first.stdout
    assert "2 already done, 2 failed" in gpingest(*archive.command).stdout


def test_the_document_is_valid_and_solves_afresh_to_the_same(archive):
    path = archive.output / "año 1" / "round one.json"
    document = json.loads(path.read_bytes())
    jsonschema.validate(document, Booklet.model_json_schema())
    assert [bool(entry["answer"] and entry["url"]) for entry in document["puzzles"]] == [True] * 4
    assert process(path, Options()).booklet.model_dump(mode="json") == document


def test_the_password_is_kept_nowhere(archive):
    files = [path.read_bytes() for path in archive.output.rglob("*") if path.is_file()]
    assert (archive.output / "locked.json").exists()
    assert not any(b"open s" in data for data in [*files, archive.first.stdout.encode()])


def test_wrong_passwords_name_the_way_out(tmp_path):
    (tmp_path / "a.pdf").write_bytes(locked_pdf(SECRET))
    with pytest.raises(PasswordError, match=r"a\.pdf: is locked, and no password given opens it; .* --passwords"):
        convert_file(Task(tmp_path / "a.pdf", "a", Options(), ["one", "two"]), lambda done, total: None)


def test_only_reading_keeps_the_marks_and_crops_an_unsupported_grid(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.pdf" if sys.platform == "linux" else b"cafe.pdf")
    contents = sample_round()
    contents.sections[1].title = "Tapa (Mirror)"
    write_booklet(tmp_path / "a.pdf", contents)
    options = Options(solve=False, pages=frozenset({1}))
    converted = convert_file(Task((tmp_path / "a.pdf").rename(path), "a", options), lambda done, total: None)
    entries = Booklet.model_validate_json(converted.document).puzzles
    assert [entry.status for entry in entries] == [None, None, "unsupported", "unsupported"]
    assert all(entry.puzzle.cells and entry.rules for entry in entries)
    assert [entry.crop for entry in entries] == [None, None, *converted.crops]
    assert all(crop.startswith(b"\x89PNG") for crop in converted.crops.values())
