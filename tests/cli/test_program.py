"""The commands with nothing stood in for, and the program as a process."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import jsonschema
import pytest

from scripts import genre_table
from scripts.build_sample import SAMPLE
from solvers.parts.registry import all_genres, all_modifiers

URL = "https://puzz.link/p?nurikabe/3/3/j1j"
PROGRAM = [sys.executable, "-m", "gpingest"]


def test_a_url_is_solved_and_its_document_fits_the_schema_and_verifies(run):
    done = run(URL, "--json", "--jobs", 1)
    document = json.loads(done.out)
    assert (done.code, document["puzzles"][0]["grid"]) == (0, [list("OOO"), list("OXO"), list("OOO")])
    jsonschema.validate(document, json.loads(run("schema").out))
    Path("saved.json").write_text(done.out)
    assert run("verify", "saved.json").code == 0


@pytest.mark.parametrize("pages", [[], ["--pages", "3"]])
def test_a_fresh_process_that_reads_ahead_gives_what_a_single_one_gives(pages):
    command = [*PROGRAM, SAMPLE, "--json", *pages, "--jobs"]
    alone, ahead = (subprocess.run([*command, jobs], capture_output=True, check=True).stdout for jobs in "12")
    assert json.loads(alone)["puzzles"]
    assert ahead == alone


def test_a_missing_file_exits_with_3(run):
    done = run("absent.pdf")
    assert (done.code, done.out, done.err.count("\n")) == (3, "", 1)


def test_version(run):
    assert run("--version").out == f"gpingest {version('gpingest')}\n"


def test_genres_lists_the_registry(run):
    tables = [[line.split()[0] for line in table.splitlines()[2:]] for table in run("genres").out.split("\n\n")]
    assert tables == [list(all_genres()), list(all_modifiers())]
    assert [genre["slug"] for genre in json.loads(run("genres", "--json").out)["genres"]] == list(all_genres())


def test_the_genre_page_is_current():
    assert genre_table.PAGE.read_text(encoding="utf-8") == genre_table.page(), "run python -m scripts.genre_table"


def test_help_imports_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", *PROGRAM[1:], "--help"], capture_output=True, text=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "verify" in done.stdout
    assert "typer" in imported
    assert not imported & {"cv2", "numpy", "openpyxl", "pdfplumber", "PIL", "pydantic", "pysat", "solvers"}


@pytest.mark.parametrize("command", ["schema", "--version"])
def test_a_closed_pipe_is_quiet(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, command], stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["schema", "genres"])
def test_a_full_disk_gets_one_line(command):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*PROGRAM, command], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "gpingest: standard output: the disk is full. Free some space and run again.\n"


def test_progress_is_shown_on_a_terminal():
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    plain_output = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*PROGRAM, URL], stdout=subprocess.PIPE, stderr=terminal, env=plain_output)
    os.close(terminal)
    shown = os.read(screen, 10_000)
    os.close(screen)
    assert b"1/1" in shown
    assert b"unique" in done.stdout
    assert b"\x1b" not in done.stdout
