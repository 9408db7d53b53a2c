"""The app: how soon an edit on a dice-size board is answered, in Chromium."""

import subprocess
from collections.abc import Iterator
from statistics import median, quantiles
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.harness import WIRESOLVE, Row, duration, seconds, sized, speedup
from tests.web.support import CHROMIUM, CHROMIUM_FLAGS, Server
from wiresolve import Board, roll

TARGET = 0.1  # seconds
HAND = "2S 2C"

# Each edit is timed from its key or click to the first frame that shows its answer. The gaps
# between edits vary, so that some arrive while the odds for the last are being worked out.
EDITS = """async () => {
    const verdict = document.querySelector(".check-verdict");
    const answered = () => new Promise((resolve) => {
        const look = () => (verdict.ariaBusy ? requestAnimationFrame(look) : resolve());
        requestAnimationFrame(look);
    });
    const click = (name) => () => document.querySelector(`[aria-label="${name}"]`).click();
    const keys = (...names) => () => {
        const board = document.querySelector(".board-input");
        for (const key of names) board.dispatchEvent(new KeyboardEvent("keydown", {key}));
    };
    const edits = [
        click("Curve: one fewer"), keys("ArrowUp", "ArrowLeft", "ArrowDown", "e"),
        click("Double straight: one more"), click("Three-way: one more"),
        click("Straight: one more"),
    ];
    const times = [];
    await answered();
    for (const [at, edit] of edits.entries()) {
        await new Promise((resolve) => setTimeout(resolve, 70 * at));
        const started = performance.now();
        edit();
        if (!verdict.ariaBusy) continue; // the board did not change
        await answered();
        if (!/^(Solved|Unsolvable)/.test(verdict.textContent)) throw new Error(verdict.textContent);
        times.push((performance.now() - started) / 1000);
    }
    return times;
}"""


def edit_times(boards: list[Board]) -> list[float]:
    times = []
    with Server() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS).new_page()
        for board in boards:
            page.goto("about:blank")
            page.goto(f"{server.url}#/check?{urlencode({'board': board, 'hand': HAND})}")
            page.locator(".check-verdict .notice").wait_for()
            times += page.evaluate(EDITS)
    return times


def rows() -> Iterator[Row]:
    if CHROMIUM is None:
        yield Row("An edit in the app", "not measured: it needs Chromium on PATH")
        return
    boards = [rolled.board for rolled in roll(count=sized(50, 10), seed=1)]
    times = edit_times(boards)
    command = [WIRESOLVE, "solve", str(boards[0]), "--hand", HAND]
    typed = seconds(lambda: subprocess.run(command, capture_output=True), 3)
    what = f"An edit on a rolled board, from the click to the answer ({len(times)} edits)"
    yield speedup(f"{what}: median, against running `solve`", median(times), typed)
    slow = quantiles(times, n=100, method="inclusive")[94]
    yield Row(f"{what}: 95th percentile", duration(slow), target="100 ms", met=slow <= TARGET)
    yield Row(f"{what}: slowest", duration(max(times)))
