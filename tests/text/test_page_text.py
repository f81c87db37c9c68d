import pytest

from ingest.ocr import page_text
from tests.pictures import needs_tesseract


@needs_tesseract
def test_words_have_the_place_size_and_weight_of_the_text_layer(book):
    book.text(40, 100, "Garden Wall", 14, bold=True)
    book.paragraph(40, 120, "Colour some of the cells so that they form one wall around the garden")
    (page,) = book.pages()
    read = page_text.read_words(page, [])
    assert [(word.text, word.bold) for word in read] == [(word.text, word.bold) for word in page.words]
    for word, printed in zip(read, page.words, strict=True):
        assert printed.box.holds(word.box)
        assert word.box.height == pytest.approx(printed.box.height, rel=0.1)


@needs_tesseract
def test_white_lettering_on_a_banner(book):
    book.canvas.rect(30, 770, 200, 34, fill=True)
    book.paragraph(40, 120, "Colour some of the cells so that they form one wall")
    book.canvas.setFillGray(1)
    book.text(50, 60, "Second Round", 14, bold=True)
    (page,) = book.pages()
    assert [word.text for word in page_text.read_words(page, [])][:2] == ["Second", "Round"]


def test_a_grid_with_only_clues_round_it_does_not_start_tesseract(book, monkeypatch):
    monkeypatch.setattr(page_text, "read_data", lambda *_, **__: pytest.fail("Tesseract was started"))
    _, grid = book.grid(100, 100)
    book.text(105, 130, "WORDS")
    for column in range(4):
        book.text(108 + 25 * column, 94, str(column + 1), 14)
    (page,) = book.pages()
    assert page_text.read_words(page, [grid]) == []
