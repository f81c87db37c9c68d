from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The booklets and corpus that belong to other people, kept beside the checkout."""
    if not (SHARED / "exams").is_dir():
        pytest.skip("needs ../shared")
    return SHARED
