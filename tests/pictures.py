"""What the tests that draw pages or read pixels have in common."""

import io
import shutil

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")


def rendered(path, dpi):
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(scale=dpi / 72).to_pil() for page in document]


def locked_pdf(password):
    canvas = Canvas(io.BytesIO(), pagesize=(200, 200), encrypt=password)
    canvas.drawString(20, 100, "Nothing to solve here.")
    return canvas.getpdfdata()
