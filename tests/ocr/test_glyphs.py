from string import ascii_uppercase, digits

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.ocr.classifier import confidence
from ingest.ocr.decoding import CLEAR, FOREIGN, decode, likeliest
from ingest.ocr.glyphs import GlyphRequest, read_glyphs, with_tesseract
from ingest.ocr.likeness import support
from ingest.ocr.network import CHARACTERS, frame_scores
from ingest.ocr.second_opinion import tesseract_readings
from ingest.ocr.strip import to_strip
from tests.pictures import needs_tesseract


def printed(text, size=40):
    """In Pillow's own font, which the classifier was not trained on."""
    font = ImageFont.load_default(size)
    left, top, right, bottom = font.getbbox(text)
    picture = Image.new("L", (right - left + 12, bottom - top + 12), 255)
    ImageDraw.Draw(picture).text((6 - left, 6 - top), text, 0, font)
    return np.array(picture)


def photographed(text, rng, blur=1.2):
    grey = 110 + 0.25 * cv2.GaussianBlur(printed(text, 20).astype(np.float32), (0, 0), blur)
    return (grey + rng.normal(0, 1, grey.shape)).astype(np.uint8)


def read(crops, alphabet, longest=3):
    return read_glyphs([GlyphRequest(crop, alphabet, longest) for crop in crops])


@pytest.mark.parametrize(
    ("texts", "alphabet"),
    [
        ([*digits, "10", "11", "44", "38", "100", "?"], digits + "?"),
        (ascii_uppercase, ascii_uppercase),
        (["PUZZLE", "BALLOON", "HEXAGON"], ascii_uppercase),
        (["(1-5)", "(2,3)", "A=12"], digits + "A()-,="),
        (["3a", "12b", "7c"], digits + "abcd"),
    ],
)
def test_clean_print_is_read_without_tesseract(stand_in, texts, alphabet):
    assert [readings[0][0] for readings in read(map(printed, texts), alphabet, 12)] == list(texts)


def test_clean_digits_are_clear_and_do_not_start_tesseract(stand_in):
    calls = stand_in("exit 1")
    assert min(readings[0][1] for readings in read(map(printed, digits), digits)) >= CLEAR
    assert not calls.exists()


def test_blurred_faint_digits_are_read():
    rng, texts = np.random.default_rng(1), [*"123456789"] * 4
    assert [readings[0][0] for readings in read([photographed(text, rng) for text in texts], digits)] == texts


def test_no_blur_makes_a_wrong_reading_clear():
    rng, texts = np.random.default_rng(2), [*digits] * 3
    for blur in (1.8, 2.4, 3.2):
        readings = read([photographed(text, rng, blur) for text in texts], digits)
        assert [
            one for one, text in zip(readings, texts, strict=True) if one[0][1] >= CLEAR and one[0][0] not in (text, "")
        ] == []


def test_look_alikes_fold_into_the_alphabet():
    assert read([printed("1O")], digits)[0][0][0] == "10"
    assert read([printed("B0X")], ascii_uppercase)[0][0][0] == "BOX"
    assert read([printed("{1-4}")], digits + "()-", 5)[0][0][0] == "(1-4)"


def test_other_ink_is_not_forced_into_the_alphabet():
    disc, arrow = np.full((2, 50, 50), 255, np.uint8)
    cv2.circle(disc, (25, 25), 18, 0, -1)
    cv2.arrowedLine(arrow, (5, 25), (45, 25), 0, 3, tipLength=0.4)
    for readings in read([disc, arrow, *map(printed, ["K", "W", "*", "123", "4X"])], digits, 2):
        assert sum(chance for text, chance in readings if text) < 0.3


def test_specks_and_a_line_below_do_not_change_the_reading():
    crop = np.pad(printed("7"), 6, constant_values=255)
    crop[-2:], crop[2:4, 2:4] = 0, 0
    assert read([crop], digits)[0][0] == ("7", pytest.approx(1, abs=0.02))


def test_any_crop_gets_sound_probabilities():
    rng = np.random.default_rng(3)
    shapes = [(0, 0), (1, 1), (1, 900), (900, 1), (2, 2), (30, 30), (400, 300), (3, 5000)]
    crops = [rng.integers(0, 256, shape, np.uint8) for shape in shapes] + [np.zeros((9, 9), np.uint8)]
    for readings in read(crops, digits):
        chances = [chance for _, chance in readings]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= sum(chances) <= 1.0001
        assert not readings[0][0] or chances[0] < CLEAR
    assert read([np.full((20, 20), 200, np.uint8)], digits) == [[("", 1.0)]]
    assert read_glyphs([]) == []


def test_requests_keep_their_order_and_their_own_alphabet():
    requests = [GlyphRequest(printed(text), alphabet) for text, alphabet in (("0", digits), ("0", "XO"), ("5", digits))]
    assert [readings[0][0] for readings in read_glyphs(requests * 2)] == ["0", "O", "5"] * 2


def test_a_strip_is_scored_the_same_whatever_its_neighbours():
    strips = [to_strip(printed(text)) for text in ("WM", "1", "88")]
    assert np.allclose(frame_scores(strips)[1], frame_scores(strips[1:2])[0], atol=1e-3)


def test_a_doubled_character_needs_a_blank_between():
    def frames(*chars):
        return 20 * np.eye(len(CHARACTERS) + 1)[[CHARACTERS.find(char) + 1 for char in chars]]

    assert likeliest(decode(frames(*" 11 "), digits, 3))[0] == "1"
    assert likeliest(decode(frames(*"1 1 "), digits, 3))[0] == "11"


def test_a_doubtful_glyph_leans_to_its_twin():
    rng = np.random.default_rng(4)
    strips = [to_strip(photographed(text, rng)) for text in "6866"]
    torn = {"8": 0.6, "6": 0.4}
    assert likeliest(support(strips[:3], [{"6": 1.0}, {"8": 1.0}, torn])[2])[0] == "6"
    assert support(strips[2:], [torn, torn]) == [pytest.approx(torn)] * 2


@needs_tesseract
def test_tesseract_reorders_texts_but_cannot_make_ink_text():
    strips = [to_strip(printed(text)) for text in ("5", "27", "8")]
    assert tesseract_readings(strips, digits) == ["5", "27", "8"]
    (odds,) = with_tesseract(strips[:1], [{"6": 0.5, "5": 0.3, "": 0.1, FOREIGN: 0.1}], digits)
    assert likeliest(odds)[0] == "5"
    assert odds["5"] + odds["6"] == pytest.approx(0.8)


@pytest.mark.parametrize("lines", [None, "exit 1"])
def test_the_classifier_goes_on_without_tesseract(stand_in, lines):
    calls = lines and stand_in(lines)
    torn = [{"6": 0.6, "5": 0.4, "": 0.0, FOREIGN: 0.0}]
    for _ in range(2):
        assert with_tesseract([to_strip(printed("5"))], torn, digits) == torn
    assert not calls or calls.read_text() == "run\n"


def test_confidence_tells_which_way_is_up():
    crops = [printed(digit) for digit in "123456789"]
    upright, *turned = (np.mean(confidence([np.rot90(crop, turns) for crop in crops])) for turns in range(4))
    assert upright > 0.95
    assert max(turned) < 0.7
