"""A real server, real gestures, and what every screen must satisfy."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from shutil import which
from time import monotonic, sleep
from urllib.parse import urlsplit

import pytest

from tests.web import chance
from wiresolve import Board, Hand, Rules
from wiresolve.logic import LogicPuzzle

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1200, "height": 860}
PHONES = [{"width": 390, "height": 720}, {"width": 360, "height": 640}]
SIDEWAYS = {"width": 640, "height": 360}
# No technique applies, so CP-SAT must fill all but one cell, nearly all with curves.
SLOW_PUZZLE = LogicPuzzle(Board(40, 40, (1, 1), (40, 40)), Hand(straight=61, curve=1536)).id
SEEDED_COMMAND = [sys.executable, "-P", chance.__file__]
CHROMIUM = which("chromium") or which("chromium-browser") or which("google-chrome")
CHROMIUM_FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
STICKING_OUT = """width => [...document.querySelectorAll("body *:not(svg *)")]
    .filter((box) => box.getBoundingClientRect().right > width + 0.5)
    .map((box) => `${box.localName}.${box.getAttribute("class")}`).slice(0, 12)"""
HAS_RING = """() => {
    const focused = document.activeElement;
    const ringed = (box) => box && getComputedStyle(box).outlineStyle !== "none";
    const cursor = focused.matches(".board-input") && focused.querySelector(".cursor");
    return ringed(focused) || Boolean(cursor && getComputedStyle(cursor).stroke !== "none");
}"""
HOLD_REPLIES = """() => {
    const fetchNow = fetch;
    const released = new Promise((resolve) => {
        window.releaseReplies = () => resolve(void (window.fetch = fetchNow));
    });
    // Even a cancelled call gets its reply, as one may that is already on its way.
    window.fetch = async (url, request) => {
        const response = await fetchNow(url, {...request, signal: null});
        await released;
        return response;
    };
}"""


def require(program, name):
    """The path of a program that was found. Without it a test is skipped or, in CI, fails."""
    if not program:
        give_up = pytest.fail if os.environ.get("WIRESOLVE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up(f"this test needs {name} on PATH")
    return program


class Server:
    """`wiresolve web` in a process of its own, on a free port, with all its chance seeded."""

    def __init__(self, *flags, browser=False, command=SEEDED_COMMAND, **process_options):
        self.command, self.process_options = command, process_options
        self.flags, self.port = flags if browser else ("--no-browser", *flags), 0

    def launch(self):
        command = [*self.command, "web", "--json", f"--port={self.port}", *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, **self.process_options)

    def start(self):
        self.launch()
        self.printed = json.loads(self.process.stdout.readline())
        self.url = self.printed["url"]
        self.port = urlsplit(self.url).port
        return self

    def stop(self, *_):
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=60)

    def restart(self, *flags):
        """On the same port, with these flags in place of the old. It may be stopped already."""
        self.stop()
        self.flags = ("--no-browser", *flags)
        self.start()

    __enter__, __exit__ = start, stop


class RefusedError(Exception):
    """The message that the page would show."""


def ask(call, body, rules=None):
    """The reply to a call such as "check/solve", with no server between."""
    request = json.dumps(body).encode()
    status, reply = chance.seeded_answer(*call.split("/"), request, rules or Rules())
    if status != 200:
        raise RefusedError(json.loads(reply)["error"])
    return json.loads(reply)


def wait_until(condition, seconds=60):
    give_up = monotonic() + seconds
    while not (result := condition()):
        assert monotonic() < give_up
        sleep(0.02)
    return result


def assert_accessible(page):
    """Once every reply is in, since axe misjudges a page that changes under it."""
    from axe_playwright_python.sync_playwright import Axe

    page.locator("[aria-busy], .busy").first.wait_for(state="detached")
    page.evaluate(Axe().axe_script)
    # Its whole report takes longer to fetch than to make.
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
    serious = [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not serious, serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_fits(page):
    """Nothing sticks out sideways at 320 px, or on a phone with its text at twice the size."""
    size = page.viewport_size
    for width, text in [(320, "100%"), (360, "200%")]:
        page.set_viewport_size({"width": width, "height": 640})
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
        widest = page.evaluate("document.documentElement.scrollWidth")
        assert widest <= width, (width, text, page.evaluate(STICKING_OUT, width))
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(size)


def assert_in_view(locator):
    """All of it is in the window, with no scrolling by the test."""
    from playwright.sync_api import expect

    expect(locator).to_be_in_viewport(ratio=0.99)


def assert_ring(page):
    """The focus is somewhere, and shows. Call it after using the keyboard."""
    assert page.evaluate(HAS_RING), page.evaluate("document.activeElement.outerHTML.slice(0, 200)")


@contextmanager
def held_replies(page):
    """A slow link: no call that is made in the block is answered until the block ends."""
    page.evaluate(HOLD_REPLIES)
    yield
    page.evaluate("releaseReplies()")


@contextmanager
def server_down(page):
    """No call gets through in the block. It is far quicker than stopping a server."""
    page.route("**/api/**", lambda route: route.abort())
    yield
    page.unroute("**/api/**")


def spot(locator):
    """Where its middle is now, for `page.touchscreen.tap(*spot)`: a thumb does not follow it."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def centres(page, cells):
    """Where the middles of cells are in the window. (1.5, 1) is the side after (1, 1)."""
    return page.locator(".board-input").evaluate(
        """async (input, cells) => {
            await document.fonts.ready;
            input.scrollIntoView({block: "nearest"});
            const matrix = input.firstChild.getScreenCTM();
            return cells
                .map(([x, y]) => new DOMPoint(48 * x - 24, 48 * y - 24).matrixTransform(matrix))
                .map(({x, y}) => [x, y]);
        }""",
        [list(cell) for cell in cells],
    )


def centre(page, cell):
    return centres(page, [cell])[0]


def drag(page, cells, button="left"):
    first, *rest = centres(page, cells)
    page.mouse.move(*first)
    page.mouse.down(button=button)
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up(button=button)


def touch(page, frames):
    """Real touches: each frame lists where the fingers are, and then all are lifted."""
    session, fingers = page.context.new_cdp_session(page), 0
    for frame in [*frames, []]:
        kind = "touchStart" if len(frame) > fingers else "touchMove" if frame else "touchEnd"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(frame)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers = len(frame)
    session.detach()


def touch_drag(page, cells):
    touch(page, [[point] for point in centres(page, cells)])
