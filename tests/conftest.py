import sys
from pathlib import Path

import pytest

from scripts.build_sample import sample_round

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The booklets and corpus that belong to other people, kept beside the checkout."""
    if not (SHARED / "exams").is_dir():
        pytest.skip("needs ../shared")
    return SHARED


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Leaves on PATH only a `tesseract` that runs the given shell lines; its second argument is the output's stem."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is a shell script")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(lines):
        program = tmp_path / "tesseract"
        program.write_text(f'#!/bin/sh\necho run >> "{tmp_path}/calls"\n{lines}\n')
        program.chmod(0o755)
        return tmp_path / "calls"

    return install


@pytest.fixture(scope="session")
def sudoku():
    """The sample's, without its key marks."""
    puzzle = sample_round().sections[0].puzzle
    puzzle.key.rows = []
    return puzzle
