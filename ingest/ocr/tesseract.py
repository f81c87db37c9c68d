"""The one module that runs Tesseract."""

import os
import shutil
import sys

from ingest.errors import TesseractFailedError, TesseractMissingError
from ingest.page import Box, Image, Word

TIME_LIMIT = 120.0  # seconds; a dense page takes about five on a free core


def read_data(image: Image, *, psm: int, whitelist: str | None = None, dpi: float | None = None) -> list[Word]:
    """The words in a picture, in reading order. `psm` is Tesseract's page segmentation mode."""
    if image.size == 0:
        return []
    # All ink comes dark on light, and the search for lines of fixed pitch is only for the engine that is not used.
    options = f"--psm {psm} -c tessedit_create_tsv=1 -c tessedit_do_invert=0 -c textord_all_prop=1"
    if dpi:
        options += f" --dpi {round(dpi)}"
    if whitelist:
        # pytesseract splits the options like a shell, and by other rules on Windows, so quoting is not portable.
        options += " -c tessedit_char_whitelist=" + "".join(char for char in whitelist if char not in " \"'\\")
    return _words(_run(image, options))


def _run(image: Image, options: str) -> str:
    import PIL.Image
    import pytesseract

    os.environ["OMP_THREAD_LIMIT"] = "1"  # its threads cost more than they save
    picture = PIL.Image.fromarray(image)
    picture.format = "TIFF"  # plain, and read in bulk: the default, PNG, spends its time compressing
    try:
        # Not image_to_data: that first asks for the version, with no time limit.
        return str(pytesseract.run_and_get_output(picture, "tsv", "eng", options, timeout=TIME_LIMIT))
    except pytesseract.TesseractNotFoundError:
        raise TesseractMissingError(f"Tesseract is needed but is not on PATH; install it: {_install()}") from None
    except pytesseract.TesseractError as error:
        raise TesseractFailedError(_crash(error.status, error.message)) from None
    except RuntimeError:
        raise TesseractFailedError(
            f"Tesseract gave no answer in {TIME_LIMIT:g} s and was stopped; try a smaller or cleaner picture"
        ) from None
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "unreadable output"
        raise TesseractFailedError(f"Tesseract did not run properly ({cause}); reinstall it: {_install()}") from None


def _crash(status: int, message: str) -> str:
    if "traineddata" in message or "Failed loading language" in message:
        return f"Tesseract has no English data (eng.traineddata); check TESSDATA_PREFIX or install it: {_install()}"
    said = "".join(char for char in " ".join(message.split()) if char.isprintable())[:120]
    how = f"signal {-status}" if status < 0 else f"exit code {status}"
    return f"Tesseract crashed ({how}{': ' + said if said else ''}); reinstall it: {_install()}"


def _install() -> str:
    commands = {"darwin": "brew install tesseract", "win32": "winget install UB-Mannheim.TesseractOCR"}
    if sys.platform in commands:
        return commands[sys.platform]
    if shutil.which("dnf"):
        return "sudo dnf install tesseract tesseract-langpack-eng"
    if shutil.which("pacman"):
        return "sudo pacman -S tesseract tesseract-data-eng"
    if shutil.which("apk"):
        return "apk add tesseract-ocr tesseract-ocr-data-eng"
    return "sudo apt install tesseract-ocr tesseract-ocr-eng"


def _words(table: str) -> list[Word]:
    words = []
    for line in table.splitlines()[1:]:
        fields = line.split("\t")
        if len(fields) < 12 or not fields[11].strip():
            continue  # a block, paragraph or line
        try:
            left, top, width, height, confidence = map(float, fields[6:11])
        except ValueError:
            raise TesseractFailedError(f"Tesseract wrote an unreadable table; reinstall it: {_install()}") from None
        box = Box(left, top, left + width, top + height)
        words.append(Word(fields[11].strip(), box, confidence=min(1.0, max(0.0, confidence / 100))))
    return words
