import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.errors import TesseractFailedError, TesseractMissingError
from ingest.ocr import tesseract
from ingest.ocr.tesseract import read_data
from ingest.page import Box, Word
from tests.pictures import needs_tesseract

BLANK = np.full((20, 20), 255, np.uint8)


@needs_tesseract
def test_words_come_with_their_boxes():
    picture = Image.new("L", (400, 90), 255)
    ImageDraw.Draw(picture).text((30, 20), "Round 42", 0, ImageFont.load_default(40))
    first, second = read_data(np.asarray(picture), psm=6, dpi=300)
    assert (first.text, second.text) == ("Round", "42")
    assert 28 < first.box.left < 38 < first.box.right < second.box.left
    assert 0.5 < first.confidence <= 1


def test_options_and_thread_limit_reach_the_program(stand_in):
    stand_in(r"""printf 'head\n5\t1\t1\t1\t1\t1\t2\t3\t10\t20\t50\t%s\n' "$OMP_THREAD_LIMIT $*" > "$2".tsv""")
    (word,) = read_data(BLANK, psm=7, whitelist="1'2", dpi=199.7)
    assert word == Word(word.text, Box(2, 3, 12, 23), confidence=0.5)
    assert word.text.startswith("1 ")
    assert all(part in word.text for part in ("--psm 7", "--dpi 200", "whitelist=12"))


@pytest.mark.parametrize(("platform", "command"), [("linux", "apt install"), ("darwin", "brew install")])
def test_a_missing_program_names_the_install_command(stand_in, monkeypatch, platform, command):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(TesseractMissingError, match=command):
        read_data(BLANK, psm=6)


def test_a_hang_is_stopped(stand_in, monkeypatch):
    stand_in("exec /bin/sleep 60")
    monkeypatch.setattr(tesseract, "TIME_LIMIT", 0.2)
    with pytest.raises(TesseractFailedError, match="no answer"):
        read_data(BLANK, psm=6)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("kill -KILL $$", "crashed .signal 9"),
        (r"printf 'one\n\033[2Jtwo\n' >&2; exit 3", "exit code 3: one"),
        ("echo 'Error opening data file eng.traineddata' >&2; exit 1", "no English data"),
        ("exit 0", "did not run properly"),
        (r"""printf '\377\376' > "$2".tsv""", "did not run properly"),
        (r"""printf 'head\n5\t1\t1\t1\t1\t1\tx\tx\tx\tx\tx\tword\n' > "$2".tsv""", "unreadable table"),
    ],
)
def test_a_failure_is_one_clear_line(stand_in, lines, cause):
    stand_in(lines)
    with pytest.raises(TesseractFailedError, match=cause) as failure:
        read_data(BLANK, psm=6)
    assert str(failure.value).isprintable()
