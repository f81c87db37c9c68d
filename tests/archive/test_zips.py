import hashlib
import zipfile

import pytest

from gpingest.archive import zips
from gpingest.archive.task import Converted, convert_file
from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import dump_booklet
from scripts.build_sample import SAMPLE


def pack(bench, members, name="year.zip", method=zipfile.ZIP_DEFLATED):
    bench.inputs.mkdir(exist_ok=True)
    with zipfile.ZipFile(bench.inputs / name, "w", method) as archive:
        for member, data in members.items():
            archive.writestr(member, data)
    return bench.inputs / name


def title_from_content(task, progress):
    data = zips.read_member(task.path)
    booklet = Booklet(source="a", puzzles=[Entry(title=data.decode())])
    return Converted(hashlib.sha256(data).hexdigest(), dump_booklet(booklet).encode())


def test_a_real_booklet_is_converted_and_a_damaged_one_is_named(bench, capsys):
    path = pack(bench, {"r1/sample.pdf": SAMPLE.read_bytes(), "bad.pdf": "%PDF-", "notes.txt": "x"})
    assert bench.convert(path, work=convert_file, pages=frozenset({2}), solve=False) == 3
    assert list(bench.titles()) == ["year/r1/sample.json"]
    printed = capsys.readouterr()
    assert f"{path / 'bad.pdf'}: the PDF is damaged" in printed.err
    assert "1 converted, 1 failed, 1 passed over" in printed.out


def test_no_name_leaves_the_output_folder_or_replaces_another(bench):
    names = ["../../a.pdf", "/a.pdf", "..\\A.pdf", "C:\\b.pdf", "x/../../c.pdf", "__MACOSX/a.pdf", ".gpingest/d.pdf"]
    pack(bench, {name: str(number) for number, name in enumerate(names)}, name="...zip")
    pack(bench, {name: str(number) for number, name in enumerate(names)})
    assert bench.convert(work=title_from_content) == 0
    written = {"a": "0", "a-2": "1", "A-3": "2", "C_/b": "3", "x/c": "4"}
    assert bench.titles() == {f"year/{name}.json": title for name, title in written.items()}
    assert sorted(path.name for path in bench.root.iterdir()) == ["in", "out"]


def test_only_changed_members_are_converted_again(bench):
    bench.convert(pack(bench, {"a.pdf": "one", "b.pdf": "two"}), work=title_from_content)
    bench.convert(pack(bench, {"a.pdf": "one", "b.pdf": "three"}), work=title_from_content)
    assert bench.worked == ["b.pdf"]
    bench.convert(pack(bench, {"a.pdf": "one"}, name="other.zip"), work=title_from_content)
    assert bench.titles() == {"other/a.json": "one", "year/a.json": "one", "year/b.json": "three"}


@pytest.mark.parametrize("limit", ["MAX_MEMBERS", "MAX_UNPACKED", "MAX_BYTES"])
def test_limits(bench, monkeypatch, capsys, limit):
    monkeypatch.setattr(zips, limit, 1)
    assert bench.convert(pack(bench, {"a.pdf": "one", "b.pdf": "two"}), work=title_from_content) == 3
    assert "over the limit" in capsys.readouterr().err


def test_a_zip_that_is_cut_short_or_oddly_packed_is_named(bench, capsys):
    cut = pack(bench, {"a.pdf": "one"})
    cut.write_bytes(cut.read_bytes()[:40])
    pack(bench, {"a.pdf": "one"}, name="odd.zip", method=zipfile.ZIP_BZIP2)
    assert bench.convert(work=title_from_content) == 3
    said = capsys.readouterr().err
    assert "year.zip: the ZIP is damaged" in said
    assert "a.pdf: its kind of compression" in said
