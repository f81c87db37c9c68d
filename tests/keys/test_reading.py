import datetime
import io
import random
from pathlib import Path

import pytest
from openpyxl import Workbook

from gpingest.keys.files import MAX_ROWS, read_bytes
from gpingest.keys.read import read_key
from ingest.errors import InputError
from tests.verify.rounds import KEY, small_round

BOOKLET = small_round().booklet
RIGHT = {
    "1": ["34512", "23451"],
    "2": ["IXLILX", "LILXXI"],
    "3": ["031102057714"],
    "4": ["LLPPPN", "LLPPNN", "UTTTNY"],
}
BY_SPACE = [line.split(": ") for line in KEY.splitlines()]
TITLES = {entry.label: (entry.title, entry.points) for entry in BOOKLET.puzzles}


def key_of(content):
    return read_key(Path("key"), content.encode() if isinstance(content, str) else content, BOOKLET)


def answers(content):
    return {name: [spaces[at].text for at in sorted(spaces)] for name, spaces in key_of(content).answers.items()}


def by_space(pattern):
    return "".join(
        pattern.format(name=name, n=name[0], letter=name[1:], answer=answer, title=TITLES[name[0]][0], i=index) + "\n"
        for index, (name, answer) in enumerate(BY_SPACE)
    )


def by_puzzle(pattern, between):
    return "".join(
        pattern.format(n=n, answers=between.join(texts), title=TITLES[n][0], points=TITLES[n][1]) + "\n"
        for n, texts in RIGHT.items()
    )


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        *map(by_space, ["{name} {answer}", "{name}) {answer}", "{name} = {answer}", "{name} - {answer}"]),
        *map(by_space, ["{name}.{answer}", "  {name} :  {answer}  ", "Puzzle {name}: {answer}", "#{name} {answer}"]),
        *map(by_space, ["- {name}: {answer}", "0{name}: {answer}", "{n}: {answer}", "{name}: “{answer}”"]),
        *map(by_space, ["{name}：\u00a0{answer}\u200b", "{name}: {answer} (checked)", "{name}: {answer}  # by Ada"]),
        *map(by_space, ["{name},{answer}", "{name}\t{answer}", '"{name}";"{answer}"', "| {name} | {answer} |"]),
        *map(by_space, [",{name},{answer},,", "{answer},{name}", "{i},{name},{answer}", "{n},{letter},{answer}"]),
        *map(by_space, ['{name},="{answer}"', "{name},'{answer}", "{title},{name},{answer}"]),
        *(by_puzzle("{n}. {answers}", between) for between in (", ", ",", " ", "; ", " / ", "\t", "\n   ", " - ")),
        by_puzzle("{n}. {answers}.", ", "),
        by_puzzle("{n}. {title} ({points} points): {answers}", ", "),
        by_puzzle("{n} {title} - {answers}", " "),
        by_puzzle("{n}. {title}\nAnswer: {answers}\n", ", "),
        by_puzzle('{n},"{answers}"', ", "),
        by_puzzle('{n},"{answers}"', "\n"),
        by_puzzle("{n}.0,{title},{points},{answers}", ","),
        "Sıra;Ad;Puan;Yanıt 1;Yanıt 2;Yanıt 3\n" + by_puzzle("{n};{title};{points};{answers}", ";"),
        "c,b,a,No\n" + "".join(",".join([*texts, "", ""][2::-1]) + f",{n}\n" for n, texts in RIGHT.items()),
        "No,Answer,Note\n" + by_space("{name},{answer},ask Ada"),
        "Nr;Tulos;Huom\n" + by_space("{name};{answer};ok"),
        "sep=;\n2031 Winter Round;;\n;;\nPuzzle;Answer\n" + by_space("{name};{answer}") + "Total;110\n",
        "2031 Winter Round\n3.1.2031\n90 minutes in all\n=====\n\n" + KEY + "\nGood luck!\n",
        ",".join(name for name, _ in BY_SPACE) + "\n" + ",".join(answer for _, answer in BY_SPACE),
        "1. a) 34512 b) 23451\n2a: IXLILX, 2b: LILXXI\n3: 031 102 057 714\n4\n a: LLPPPN\n b: LLPPNN\n c: UTTTNY",
        "1(a) 3 4 5 1 2\n1 b: 2,3,4,5,1\n2-a: IXLILX\n2.b: LILXXI\n3a 031102057714\n4: LLPPPN LLPPNN UTTTNY",
        "1,34512\n,23451\n2,IXLILX\n,LILXXI\n3,031102057714\n4,LLPPPN\n,LLPPNN\n,UTTTNY",
        '1;"34.512";23451,00\n2;IXLILX;LILXXI\n3;031102057714\n4;LLPPPN;LLPPNN;UTTTNY',
        'Round "9\n' + by_space("{name},{answer}").replace("1a,", '1a,"'),
        KEY.lower(),
        KEY.upper(),
        KEY.replace("\n", "\r\n"),
        KEY.replace("\n", "\r"),
        KEY + KEY,
    ],
)
def test_ordinary_ways_to_write_a_key_give_the_same_answers(text):
    assert answers(text) == RIGHT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850"])
def test_encodings(encoding):
    assert answers(f"Lösungen für März\n{KEY}".encode(encoding)) == RIGHT


@pytest.mark.parametrize("text", ["-#.-#-", ".#..#.", "#-##-."])
def test_punctuation_can_be_an_answers_own_characters(text):
    assert answers(f"2a {text}\n2b: {text}") == {"2": [text, text]}


def test_an_empty_cell_keeps_the_place_of_its_answer_space():
    assert list(key_of("No,a,b,c\n1,34512,23451,\n4,LLPPPN,,UTTTNY\n").answers["4"]) == [0, 2]


def test_a_wrong_or_extra_answer_is_not_taken_for_a_note():
    assert answers("No,Answer 1,Answer 2\n1,99999,88888\n3,77,66\n") == {"1": ["99999", "88888"], "3": ["77", "66"]}
    assert answers(by_space("{name},{answer}") + "9,ABC\n") == {**RIGHT, "9": ["ABC"]}


def test_a_line_that_names_no_puzzle_is_mentioned():
    assert key_of(f"Title\n{KEY}Bonus: ABC\n").notes == ["line 10 names no puzzle and was passed over."]


def test_a_workbook_is_read_as_it_is_shown():
    rows = [[int(cell) if cell.isdecimal() else cell for cell in row] for row in BY_SPACE]
    book = workbook(Notes=[["Ask Ada"]], Key=[["Key"], [], ["Puzzle", "Answer"], *rows])
    assert answers(saved(book))["3"] == ["31102057714"]
    book["Key"]["B8"].number_format = "0" * 12
    assert answers(saved(book)) == RIGHT
    book["Key"]["B8"] = datetime.date(2031, 3, 1)
    assert answers(saved(book))["3"] == ["2031-03-01"]


def test_two_sheets_with_different_keys_are_refused_unless_one_is_hidden():
    book = workbook(Final=BY_SPACE, Draft=[[name, "AB"] for name, _ in BY_SPACE])
    with pytest.raises(InputError, match="the sheets Final, Draft hold different keys"):
        key_of(saved(book))
    book["Draft"].sheet_state = "hidden"
    assert answers(saved(book)) == RIGHT


def test_a_document_is_a_key():
    assert answers(BOOKLET.model_dump_json()) == RIGHT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (KEY + "2a: XXXXXX\n", "key, line 9: 2a is XXXXXX here but IXLILX in line 3"),
        (KEY + "3: 5\n", "key, line 9: 3 is 5 here but 031102057714 in line 5"),
        ("", "no answers were found"),
        ("34512\n23451\n", "no answers were found"),
        (b"%PDF-1.7", "this is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or locked Office file"),
        (b"PK\x03\x04 cut short", "not an xlsx workbook"),
        (b"some\0binary content", "not a text file"),
        ('{"format": 1, "source": "a", "puzzles": [{"lable": "1"}]}', "lable"),
        pytest.param("1: " + "7" * 5000, "line 1: this is too long", id="long line"),
        pytest.param("x\n" * (MAX_ROWS + 1), "20,000 lines at most", id="many lines"),
    ],
)
def test_a_file_that_is_no_clear_key_gets_a_message(content, message):
    with pytest.raises(InputError, match=message):
        key_of(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv: cannot open the key"):
        read_bytes(tmp_path / "absent.csv")


def test_damaged_keys_are_read_or_refused_but_never_crash():
    chance = random.Random(5)
    samples = [KEY, "No,Title,a,b\n" + by_puzzle("{n},{title},{answers}", ","), by_space("{n};{letter};{answer}")]
    read = 0
    for _ in range(400):
        characters = list(chance.choice(samples))
        for _ in range(chance.randint(1, 8)):
            at = chance.randrange(len(characters))
            characters[at : at + chance.randint(0, 3)] = chance.choice("\n\t,;|\"':.()- 019abcİſ²é")
        try:
            read += bool(answers("".join(characters)))
        except InputError as error:
            assert str(error).startswith("key")
    assert read > 300


def test_an_extra_number_of_the_booklets_own_series_is_noticed():
    booklet = small_round().booklet
    for entry in booklet.puzzles:
        entry.label = f"2.{entry.label}"
    assert list(read_key(Path("key"), b"2.3: 0311\n2.13: 55\n", booklet).answers) == ["2.3", "2.13"]
