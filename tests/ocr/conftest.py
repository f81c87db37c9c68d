import sys

import pytest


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
