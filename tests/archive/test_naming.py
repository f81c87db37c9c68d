import os
import shutil

import pytest


def test_a_folder_is_mirrored_and_other_files_are_passed_over(bench, capsys):
    bench.put("2023/Türkiye round.PDF", "one")
    bench.put("no suffix", "two")
    bench.put(".hidden/a.pdf", "three")
    bench.put("._a.pdf", "four")
    (bench.inputs / "notes.txt").write_text("not a booklet")
    assert bench.convert() == 0
    assert bench.titles() == {"2023/Türkiye round.json": "one", "no suffix.json": "two"}
    assert "2 converted, 1 passed over" in capsys.readouterr().out


def test_equal_names_get_files_of_their_own(bench):
    for name in ("a.pdf", "a.png", "A.pdf", "a.PNG", "a.pdf.pdf", "b.pdf", "b.json/c.pdf", "é.pdf", "e\u0301.png"):
        bench.put(name, name)
    inputs = [path for path in bench.inputs.rglob("*") if path.is_file()]
    assert bench.convert() == 0
    titles = bench.titles()
    assert sorted(titles.values()) == sorted(path.read_text().removeprefix("%PDF-") for path in inputs)
    assert len({name.casefold().replace("e\u0301", "é") for name in titles}) == len(inputs)


def test_a_new_input_does_not_take_an_old_ones_name(bench):
    bench.put("a.png", "old")
    bench.convert()
    bench.put("a.pdf", "new")
    bench.convert()
    assert bench.titles() == {"a.json": "old", "a.pdf.json": "new"}
    assert bench.worked == ["a.pdf"]


def test_several_paths_keep_apart_in_any_order(bench):
    paths = [bench.put(f"{year}/gp/r1.pdf", year).parent for year in ("2022", "2023")]
    paths += [bench.put(f"{place}/r1.pdf", place) for place in ("x", "y")]
    bench.convert(*reversed(paths))
    assert bench.titles() == {"gp/r1.json": "2022", "gp/r1.pdf.json": "2023", "r1.json": "x", "r1.pdf.json": "y"}
    bench.convert(*paths)
    assert bench.worked == []


def test_separate_runs_into_one_folder_do_not_overwrite_each_other(bench):
    for year in ("2022", "2023", "2022"):
        bench.convert(bench.put(f"{year}/r1.pdf", year).parent)
    assert bench.titles() == {"r1.json": "2022", "r1.pdf.json": "2023"}
    assert bench.worked == []


def test_moved_inputs_are_recognised(bench):
    bench.put("a.pdf", "one")
    bench.put("a.png", "two")
    bench.convert()
    moved = shutil.move(bench.inputs, bench.root / "elsewhere")
    bench.convert(moved)
    assert bench.worked == []
    (moved / "a.png").write_text("%PDF-changed")
    bench.convert(moved)
    assert bench.titles() == {"a.json": "one", "a.png.json": "changed"}


@pytest.mark.parametrize("place", ["in", "in/out"])
def test_output_among_the_inputs_does_not_feed_the_next_run(bench, place):
    bench.put("a.pdf", "%PDF-looks-like-a-booklet")
    bench.output = bench.root / place
    bench.convert()
    first = bench.tree()
    assert bench.convert() == 0
    assert (bench.worked, bench.tree()) == ([], first)


def test_a_json_input_is_never_its_own_output(bench):
    source = bench.put("a.json", "one")
    bench.output = bench.inputs
    bench.convert(source, force=True)
    assert source.read_text() == "%PDF-one"
    assert (bench.output / "a-2.json").exists()


def test_links_and_overlapping_paths_convert_a_file_once(bench):
    source = bench.put("sub/a.pdf", "one")
    (bench.inputs / "sub" / "loop").symlink_to(bench.inputs)
    (bench.inputs / "twin.pdf").symlink_to(source)
    bench.convert(bench.inputs, source, source.parent)
    assert len(bench.worked) == 1


def test_very_long_and_undecodable_names(bench):
    bench.put("é" * 125 + ".pdf", "long")
    try:
        bench.put(os.fsdecode(b"caf\xe9.pdf"), "latin")
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    assert bench.convert() == 0
    assert bench.titles() == {"caf_.json": "latin", "é" * 100 + ".json": "long"}
