import json

import pytest

from gpingest.documents.booklet import Booklet, Entry
from gpingest.run.any_input import process
from gpingest.run.options import Options
from gpingest.run.penpa_links import from_penpa, give_penpa_urls
from ingest.errors import InputError
from scripts.build_sample import FIXTURES, load_fixture
from solvers.parts.registry import find_genre
from solvers.penpa.codec import MAX_UNPACKED, SITE, deflate, inflate, is_link, unpack
from solvers.penpa.reading import read_link
from solvers.penpa.writing import to_link
from solvers.puzzles.outcome import SolutionLayers
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.solving.solve import solve
from tests.report.marks import every_kind, every_symbol, hexagons

PUZZLE_FILES = sorted([*FIXTURES.glob("puzzles/*.json"), *FIXTURES.glob("variants/*.json")])


def marks_of(puzzle):
    """Without the differences that no rule sees: the numbers of regions, and the order of lists."""
    marks = puzzle.model_dump(mode="json")
    names = [row.split() for row in marks.pop("regions", [])]
    pairs = [
        ((r, c), other) for r, row in enumerate(names) for c in range(len(row)) for other in ((r, c + 1), (r + 1, c))
    ]
    inner = [(a, b) for a, b in pairs if b[0] < puzzle.rows and b[1] < puzzle.cols]
    marks["borders"] = {*puzzle.borders, *((a, b) for a, b in inner if names[a[0]][a[1]] != names[b[0]][b[1]])}
    marks["cells"] = {
        cell: clue.model_copy(update={"arrows": sorted(clue.arrows)}) for cell, clue in puzzle.cells.items()
    }
    marks["outside"] = {side: lines for side, lines in puzzle.outside.items() if any(lines)}
    return marks | {name: sorted(map(str, marks.get(name, []))) for name in ("dots", "links", "paths", "cages")}


def edit_link(layers, title="", tags=(), head="square,3,3,38,0,1,1"):
    """A 3x3 sheet as Penpa+ itself writes it. Its cells are 16 to 18, 23 to 25 and 30 to 32."""
    lines = [f"{head},152,152,24,24,0,0,0,0,Title: {title},Author: ,,,OFF,false", "[0,0,0,0]", "{}"]
    lines += [json.dumps(layers).replace("z", "zZ").replace('"number"', "zN"), '{"surface":{"16":1}}']
    lines += ["[16,1,1,5,1,1,5,1,1]", *[""] * 11, json.dumps(tags)]
    return f"{SITE}#m=edit&p={deflate(chr(10).join(lines))}"


def entry_of(url, genre=None):
    return from_penpa(url, Options(genre=genre)).puzzles[0]


def link_of(slug, puzzle, *, solved=True):
    entry = Entry(genre=slug, puzzle=puzzle)
    if solved:
        entry.status, entry.solution = "unique", solve(find_genre(slug), puzzle, 60).solutions[0].layers()
    give_penpa_urls(Booklet(source="", puzzles=[entry]))
    return entry.penpa_url


@pytest.mark.parametrize("path", PUZZLE_FILES, ids=lambda path: path.stem)
def test_every_fixture_survives_the_trip(path):
    fixture = json.loads(path.read_bytes())
    slug, puzzle = fixture.get("genre", path.stem), Puzzle.model_validate(fixture["puzzle"])
    for solved in (False, True):
        url = link_of(slug, puzzle, solved=solved)
        back = entry_of(url)
        assert (back.genre, back.unexplained, "&a=" in url) == (slug, [], solved)
        assert marks_of(back.puzzle) == marks_of(puzzle)


@pytest.mark.parametrize(
    ("slug", "check"),
    [
        ("lits", "surface"),
        ("chocolate-banana", "surface"),
        ("la-paz", "loopedge"),
        ("slant", "loopedge"),
        ("walls", "wall"),
        ("magnets", "math"),
        ("partiti", "number"),
    ],
)
def test_the_answer_check_asks_for_what_a_solver_draws(slug, check):
    packed = link_of(slug, load_fixture(slug)[0]).partition("&p=")[2].partition("&")[0]
    assert json.loads(inflate(packed).split("\n")[7]) == {f"sol_{check}": True}


def test_diagonals_are_drawn_and_are_ink_only_to_a_genre_without_them():
    puzzle, _ = load_fixture("sudoku")
    url = link_of("sudoku+diagonal", puzzle, solved=False)
    assert (entry_of(url).unexplained, marks_of(entry_of(url).puzzle)) == ([], marks_of(puzzle))
    assert entry_of(url, "sudoku").status == "unsupported"


@pytest.mark.parametrize(
    ("steps", "unexplained"), [(["16,24", "24,32"], []), (["16,24"], ["r1.5c1.5"]), (["16,17"], ["r1c1.5"])]
)
def test_a_line_through_cells_passes_for_a_diagonal_only_if_it_is_one(steps, unexplained):
    link = unpack(edit_link({"line": dict.fromkeys(steps, 3)}))
    assert read_link(link, find_genre("latin-square+diagonal").marks).unexplained == unexplained


def test_a_cages_clue_leaves_its_cell_free_for_the_solver():
    puzzle, _ = load_fixture("tomtom")
    layers = unpack(link_of("tomtom", puzzle)).layers
    assert (len(layers.number), len(layers.numberS)) == (0, len(puzzle.cells))


@pytest.mark.parametrize("puzzle", [every_kind(), every_symbol(), hexagons(), hexagons(flat_top=True)])
def test_every_mark_survives_without_a_genre(puzzle):
    drawn = read_link(unpack(to_link(puzzle)), None)
    assert drawn.unexplained == []
    assert marks_of(drawn.puzzle) == marks_of(puzzle)


def test_words_stay_text_and_come_back():
    words = {"title": "<b>Zig, zag</b> zQ", "author": "Ö & Co", "rules": "a < b, c = d.\nTotal: it depends"}
    url = to_link(Puzzle(rows=1, cols=1), **words)
    assert "<" not in inflate(url.partition("&p=")[2])
    entry = entry_of(url)
    assert {name: getattr(entry, name) for name in words} == words


def test_the_answer_check_leaves_out_what_is_given():
    puzzle = Puzzle(rows=3, cols=3, cells={(0, 0): Clue(values=["1"])})
    url = to_link(puzzle, solution=SolutionLayers(values={(0, 0): "1", (1, 1): "2"}))
    assert inflate(url.partition("&a=")[2]) == '[[],[],[],[],["24,2"],[]]'


@pytest.mark.parametrize(
    ("title", "tags", "slug"),
    [
        ("Tapa", [], "tapa"),
        ("For Ada", ["starbattle"], "star-battle"),
        ("", ["classic"], "sudoku"),
        ("Tapa", ["tapa", "odd one"], None),
    ],
)
def test_the_genre_comes_from_the_title_or_the_tags(title, tags, slug):
    assert entry_of(edit_link({}, title, tags)).genre == slug


def test_a_genre_tells_a_ring_from_a_circle_and_the_links_own_solution_is_not_read():
    link = unpack(edit_link({"number": {"16": ["2", 7, "1"], "32": ["", 7, "1"]}}))
    assert read_link(link, find_genre("shikaku").marks).puzzle.cells == {
        (0, 0): Clue(values=["2"]),
        (2, 2): Clue(values=["?"]),
    }
    assert read_link(link, None).puzzle.cells[2, 2] == Clue(symbol="black-circle")


@pytest.mark.parametrize(
    "layers",
    [
        {"symbol": {"24": [1, "pencils", 1]}},
        {"thermo": [[24, 25]]},
        {"polygon": [[24, 25, 31]]},
        {"surface": {"24": 2}},
        {"line": {"24": 98}},
    ],
)
def test_what_cannot_be_placed_is_unexplained(layers):
    entry = entry_of(edit_link(layers), "shikaku")
    assert (entry.status, entry.unexplained) == ("unsupported", ["r2c2"])


@pytest.mark.parametrize(
    ("heads", "counts"), [({}, ["1", "2"]), ({"symbol": {"8": [3, "math", 1], "40": [2, "math", 1]}}, ["2", "1"])]
)
def test_counts_on_opposite_sides_are_layers(heads, counts):
    link = edit_link(heads | {"number": {"10": ["1", 1, "1"], "38": ["2", 1, "1"]}})
    drawn = read_link(unpack(link), find_genre("magnets").marks)
    assert (drawn.puzzle.outside, drawn.unexplained) == ({"top": [["?", "?"], counts, ["?", "?"]]}, [])


def test_dark_and_green_cells_are_a_head_start_only_where_cells_are_shaded():
    link = edit_link({"number": {"24": ["7", 1, "1"]}, "surface": {"16": 2, "17": 1}})
    assert "r1c1" in entry_of(link, "minesweeper").unexplained
    [entry] = process(link, Options(genre="tapa")).booklet.puzzles
    assert (entry.status, entry.grid[0]) == ("unique", ["X", "O", "O"])
    assert entry_of(entry.penpa_url).puzzle == entry.puzzle


def test_a_corners_number_is_not_mistaken_for_a_cells():
    corner = {"numberS": {str(4 * 49 + 4 * 16): ["2", 1]}}
    assert entry_of(edit_link(corner), "nanro").puzzle.cells == {(0, 0): Clue(values=["2"])}
    assert entry_of(edit_link(corner | {"number": {"24": ["3", 1, "1"]}}), "nanro").unexplained == ["r1c1"]


def test_a_link_may_be_wrapped_escaped_or_on_a_mirror():
    url = edit_link({"number": {"24": ["8", 1, "1"]}}, "Tapa")
    mangled = [f"<{url[:70]}\n  {url[70:]}>", url.replace("+", "%2B").replace("&", "&amp;"), url.rstrip("=")]
    for other in [*mangled, url.replace(f"{SITE}#", "https://example.org/p/?")]:
        assert is_link(other)
        assert entry_of(other).puzzle == entry_of(url).puzzle
    assert not is_link("https://puzz.link/p?tapa/3/3/j8j")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (edit_link({})[:-20], "cut short"),
        (SITE, "holds no puzzle"),
        (f"{SITE}#m=edit&p={deflate(' ' * (MAX_UNPACKED + 1))}", "over 8 MB"),
        (edit_link({}, head="square,900,3,38,0,1,1"), "100x100"),
        (edit_link({}, head="square,3,3,38,90,1,1"), "turned"),
        (edit_link({}, head="tri,3,3,38,0,1,1"), "only squares and hexagons"),
        (edit_link({"number": {"x": []}}), "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_with_its_cause(url, cause):
    with pytest.raises(InputError, match=cause):
        entry_of(url)


@pytest.mark.parametrize(("title", "slug"), [("Tapa (Full)", "tapa+full"), ("Masyu", "tapa"), ("Monday", "tapa")])
def test_a_title_may_add_a_modifier_to_the_tags(title, slug):
    assert entry_of(edit_link({}, title=title, tags=["tapa"])).genre == slug
