"""What the tests that read pixels have in common."""

import shutil

import pypdfium2
import pytest

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")


def rendered(path, dpi):
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(scale=dpi / 72).to_pil() for page in document]
