"""The command itself, and the page's scripts in a browser."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from gpingest.documents.storage import dump_booklet, load_booklet
from solvers.penpa.writing import to_link
from solvers.puzzles.coordinates import place_name
from tests.pictures import CHROMIUM, locked_pdf, needs_chromium, needs_tesseract

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = needs_chromium
PATIENCE = 120_000  # milliseconds; a busy machine is no failure


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, timeout=PATIENCE)


@contextmanager
def served(browser, *arguments):
    command = [sys.executable, "-m", "gpingest", "serve", "--no-browser", *map(str, arguments)]
    # A test run in the background ignores interrupts, and its children would too.
    heed = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed) as server:
        try:
            address, faults = server.stdout.readline().strip(), []
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            page.goto(address)
            yield page
            page.close()
        finally:
            server.send_signal(signal.SIGINT)
    assert (server.returncode, faults) == (130, [])


def test_a_misread_clue_is_mended_by_mouse_and_by_keys_and_saved(browser, document):
    booklet = load_booklet(document)
    cell, clue = next(iter(booklet.puzzles[0].puzzle.cells.items()))
    right, clue.values = clue.values[0], [str(clue.number % 6 + 1)]
    booklet.puzzles[0].label = "4"
    booklet.puzzles.append(booklet.puzzles.pop(0))
    document.write_text(dump_booklet(booklet))
    with served(browser, document) as page:
        status = page.locator("main h3 .badge")
        page.click("nav .entry:has-text('sudoku')")
        expect(status).to_have_text("no-solution")
        page.click(f"[data-at='{place_name(cell)}']")
        page.locator("#editor").get_by_role("button", name=right, exact=True).click()
        expect(status).to_have_text("unique")
        page.reload()
        expect(status).to_have_text("unique")
        page.keyboard.press("u")
        expect(status).to_have_text("no-solution")
        for key in ["g", *["ArrowDown"] * cell[0], *["ArrowRight"] * cell[1], right, "Enter"]:
            page.keyboard.press(key)
        expect(status).to_have_text("unique")
        page.keyboard.press("h")
        expect(page.locator("[data-copy]").first).to_be_hidden()
        page.keyboard.press("s")
        expect(page.locator("#toast")).to_have_text("Saved as round.json.")
    assert load_booklet(document).puzzles[-1].puzzle.cells[cell].values == [right]


@needs_tesseract
def test_a_dropped_booklet_is_read_and_a_dragged_box_adds_a_grid(browser, one_page):
    with served(browser) as page:
        page.set_input_files(".drop input", one_page)
        page.click("text=Mark a missed grid")
        expect(page.locator("nav .entry")).to_have_count(4)
        page.locator("#sheet img").evaluate("picture => picture.decode()")
        sheet = page.locator("#sheet").bounding_box()
        for (across, down), button in (((0.53, 0.285), page.mouse.down), ((0.94, 0.555), page.mouse.up)):
            page.mouse.move(sheet["x"] + across * sheet["width"], sheet["y"] + down * sheet["height"])
            button()
        page.select_option("#boxing [name=genre]", "sudoku")
        page.click("text=Read the box")
        expect(page.locator("nav .entry")).to_have_count(5)
        expect(page.locator("main h3 .badge")).to_have_text("unique")
        with page.expect_download() as download:
            page.keyboard.press("s")
        assert len(load_booklet(download.value.path()).puzzles) == 5


def test_a_folders_problems_are_worked_through_and_a_key_is_checked(browser, document):
    booklet = load_booklet(document)
    _, ships, stars = booklet.puzzles
    fleet, ships.puzzle.params.fleet = ships.puzzle.params.fleet, [1]
    stars.genre, stars.status = None, "unsupported"
    document.write_text(dump_booklet(booklet))
    with served(browser, document.parent) as page:
        heading = page.locator("main h3")
        page.fill("[name=words]", "sudoku")
        page.keyboard.press("Enter")
        expect(page.locator("tbody tr")).to_have_count(1)
        page.click("tbody a")
        expect(heading).to_contain_text("sudoku unique")
        page.keyboard.press("n")
        page.fill("#setting-fleet", " ".join(map(str, fleet)))
        page.keyboard.press("Enter")
        expect(heading).to_contain_text("battleships unique")
        page.keyboard.press("n")
        expect(heading).to_contain_text("star-battle unsupported")
        page.select_option("#genre select", "star-battle")
        page.click("text=Solve as this")
        expect(heading).to_contain_text("star-battle unique")
        page.click("text=This is no puzzle")
        expect(page.locator("nav .entry")).to_have_count(2)
        page.click("summary:has-text('Download')")
        with page.expect_download() as download:
            page.click("text=Key as text")
        key = download.value.path().read_bytes().replace(b"311020", b"311021")
        page.set_input_files("[data-drop$=key] input", {"name": "key.txt", "mimeType": "text/plain", "buffer": key})
        expect(page.locator("nav [data-problem]")).to_contain_text("key-wrong")


def test_a_link_is_pasted_and_a_locked_file_is_opened(browser, document, tmp_path):
    paste = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    (tmp_path / "locked.pdf").write_bytes(locked_pdf("sesame"))
    with served(browser) as page:
        page.evaluate(paste, to_link(load_booklet(document).puzzles[0].puzzle, title="Sudoku"))
        expect(page.locator("main h3")).to_contain_text("Sudoku unique")
        page.click(".brand")
        page.set_input_files(".drop.large input", tmp_path / "locked.pdf")
        page.fill("#password", "sesame")
        page.keyboard.press("Enter")
        expect(page.locator("nav")).to_contain_text("No puzzle was found")
