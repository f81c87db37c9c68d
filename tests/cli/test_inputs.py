"""Inputs that are no plain file, from the command line and from Python."""

import io
import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import gpingest
from gpingest import cli
from gpingest.documents.booklet import Entry
from gpingest.run import booklet_pages, page_loop
from gpingest.run.options import Result
from ingest.sources.opening import open_source
from scripts.build_sample import SAMPLE

ROOT = Path(__file__).parents[2]
URL = "https://puzz.link/p?nurikabe/3/3/j1j"


def answers(booklet):
    return [entry.answer for entry in booklet.puzzles]


def feed(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_standard_input_and_bytes_read_as_the_file_does(run, monkeypatch):
    expected = gpingest.solve(SAMPLE, pages=[2])
    assert all(answers(expected))
    assert answers(gpingest.solve(SAMPLE.read_bytes(), pages=[2])) == answers(expected)
    feed(monkeypatch, SAMPLE.read_bytes())
    document = json.loads(run("-", "--json", "--pages", 2, "--jobs", 1).out)
    assert (document["source"], document["sha256"]) == ("standard input", expected.sha256)
    assert [entry["answer"] for entry in document["puzzles"]] == answers(expected)


@pytest.mark.parametrize("data", [b"", b"hello", b"%PDF-1.4", b'{"format": 1'])
def test_bad_standard_input_is_called_that(run, monkeypatch, data):
    feed(monkeypatch, data)
    done = run("verify", "-")
    assert (done.code, done.err.count("\n")) == (3, 1)
    assert done.err.startswith("gpingest: standard input: ")


@pytest.mark.parametrize("mode", ["L", "CMYK"])
def test_an_image_reaches_the_reader_as_a_picture(monkeypatch, mode):
    def first_page(path, *_):
        with open_source(path) as source:
            pixels = source.page(1).image
        assert pixels[:, :10].mean() < 50 < 200 < pixels[:, -10:].mean()
        return Result(gpingest.Booklet(source=path.name))

    monkeypatch.setattr(booklet_pages, "read_booklet", first_page)
    image = Image.new("L", (800, 600), 255)
    image.paste(0, (0, 0, 100, 600))
    assert gpingest.read(image.convert(mode)).source == "image"


def test_a_booklet_is_solved_as_a_copy_and_checked():
    unsolved = gpingest.read(URL)
    assert (gpingest.solve(unsolved).puzzles[0].status, unsolved.puzzles[0].status) == ("unique", None)
    unsolved.puzzles[0].genre = "nurikab"
    with pytest.raises(gpingest.GpingestError, match="nurikabe"):
        gpingest.solve(unsolved)


@pytest.mark.parametrize(
    "wrong",
    [{"source": 7}, {"source": None}, {"pages": 2}, {"pages": "2-3"}, {"pages": ["2"]}, {"genre": 1}, {"timeout": "5"}],
    ids=str,
)
def test_a_wrong_type_is_named(wrong):
    with pytest.raises(TypeError, match=f"^{next(iter(wrong))} must be"):
        gpingest.solve(**{"source": URL} | wrong)


def test_one_thread_reads_at_a_time(monkeypatch):
    both_inside, met = threading.Barrier(2), []

    def reading(path, *_):
        try:
            met.append(both_inside.wait(timeout=0.3))
        except threading.BrokenBarrierError:
            met.append(None)
        return Result(gpingest.Booklet(source=path.name))

    monkeypatch.setattr(booklet_pages, "read_booklet", reading)
    threads = [threading.Thread(target=gpingest.read, args=[SAMPLE]) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert met == [None, None]


def test_windows_expands_wildcards_but_not_in_a_password(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORD", "other")
    for name in ("b.pdf", "a.pdf"):
        Path(name).touch()
    kept = ["--password", "*", "--password=*", "--password", "$WORD%WORD%", "~", URL]
    assert cli.expand_wildcards(["*.pdf", *kept]) == ["a.pdf", "b.pdf", *kept]


@pytest.mark.parametrize(("name", "arguments"), [("solvers", ["mine.py"]), ("ingest", ["-m", "gpingest", URL])])
def test_a_users_module_that_hides_ours_is_named(tmp_path, name, arguments):
    (tmp_path / f"{name}.py").touch()
    (tmp_path / "mine.py").write_text("import gpingest")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"{name}.py hides gpingest's own package `{name}`; rename it" in done.stderr.splitlines()[-1]
    assert ("Traceback" in done.stderr) == (arguments == ["mine.py"])


def test_a_readers_crash_shows_its_traceback_only_with_debug(run, monkeypatch):
    def crash(*_):
        raise ZeroDivisionError

    monkeypatch.setattr(page_loop, "work_page", crash)
    assert "Traceback" not in run(SAMPLE, "--pages", 1, "--jobs", 1).err
    assert ", in crash\n" in run(SAMPLE, "--pages", 1, "--jobs", 1, "--debug", "seen").err


def test_an_entry_draws_itself_with_its_solution():
    unsolved, solved = (work(URL).puzzles[0]._repr_svg_() for work in (gpingest.read, gpingest.solve))
    assert ElementTree.fromstring(solved).tag == "{http://www.w3.org/2000/svg}svg"
    assert len(solved) > len(unsolved)
    assert Entry()._repr_svg_() is None


def test_one_round_of_a_document():
    booklet = gpingest.read(URL)
    booklet.puzzles = [booklet.puzzles[0].model_copy(update={"round": name}) for name in ("1", "II")]
    assert [entry.round for entry in gpingest.solve(booklet, round=2).puzzles] == ["II"]
    with pytest.raises(gpingest.GpingestError, match="name one of 1, II"):
        gpingest.solve(booklet, round=3)


def test_a_missing_solution_booklet_shows_before_the_booklet_is_read(run, monkeypatch):
    monkeypatch.delattr(booklet_pages, "read_booklet")
    done = run(SAMPLE, "--solutions", "absent.pdf")
    assert (done.code, done.err) == (3, "gpingest: absent.pdf: no such file; check the path\n")


def test_the_listed_penpa_link_solves_to_the_same_grid(run):
    *_, puzzlink, penpa = (line.partition(": ")[2] for line in run(URL, "--links").out.splitlines())
    assert puzzlink == URL
    assert gpingest.solve(penpa).puzzles[0].grid == gpingest.solve(URL).puzzles[0].grid
    done = run(penpa.removeprefix("https://"))
    assert (done.code, penpa[-40:] in done.out) == (0, False)
