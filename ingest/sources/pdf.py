"""A PDF's pages: pixels from pdfium, words from the text layer."""

from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium

from ingest.errors import InputError, PasswordError
from ingest.page import Page
from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import TextLayer
from ingest.sources.visibility import visible_letters
from ingest.sources.words import make_words


class PdfSource:
    def __init__(self, path: Path, password: str | None) -> None:
        self._path = path
        self._document, password = _unlock(path, password)
        self._text = TextLayer(path, password)

    def __len__(self) -> int:
        return len(self._document)

    def page(self, number: int) -> Page:
        try:
            with closing(self._document[number - 1]) as sheet:
                return self._read(number, Canvas(sheet))
        except pdfium.PdfiumError:
            raise InputError(f"{self._path}: page {number} is damaged; export the file again") from None

    def close(self) -> None:
        self._text.close()
        self._document.close()

    def _read(self, number: int, canvas: Canvas) -> Page:
        page = Page(number, canvas.image, canvas.dpi)
        letters = visible_letters(self._text.letters(number, canvas), canvas) if canvas.shows_text else []
        page.chars, page.words = make_words(letters)
        page.raster = not letters and canvas.is_one_picture
        return page


def _unlock(path: Path, password: str | None) -> tuple[pdfium.PdfDocument, str | None]:
    """The open document and the password that opened it. A file that needs none ignores the one given."""
    for attempt in dict.fromkeys([password or None, None]):
        try:
            return pdfium.PdfDocument(path, password=attempt), attempt
        except UnicodeEncodeError:
            continue
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_SECURITY:
                raise InputError(f"{path}: the PDF's kind of protection is not supported; print it to a PDF") from None
            if error.err_code != pdfium.raw.FPDF_ERR_PASSWORD:
                raise InputError(f"{path}: the PDF is damaged or cut short; download or export it again") from None
    cause = "the password is wrong" if password else "the PDF is locked"
    raise PasswordError(f"{path}: {cause}; give its password with --password or GPINGEST_PASSWORD")
