"""Booklets that other people made, scored against their answer sheets."""

import shlex
import subprocess
import sys

import pytest

from tests.pictures import needs_tesseract


@needs_tesseract
@pytest.mark.parametrize(
    ("exam", "only"), [("rounds", "india-competition.pdf"), ("scans", "faulty"), ("wpc", "2018"), ("photos", "image20")]
)
def test_every_puzzle_is_right(shared, exam, only):
    product = shlex.join([sys.executable, "-m", "gpingest"])
    limits = ["--at-least", "100", "--false-alarms", "0"]
    command = [sys.executable, shared / "score", exam, "-v", "--only", only, "--command", product, *limits]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "(100%), 0 WRONG" in done.stdout
