"""A short run through each screen, and a book from disk, in Firefox and in WebKit."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from shutil import which

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import json_lines, posix_only
from tests.web.support import require, wait_until
from wiresolve import Board
from wiresolve.grid.cells import follow
from wiresolve.publish.playable import logic_lesson

pytestmark = [pytest.mark.browser, posix_only]

NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
CENTRES = """
    const input = document.querySelector(".board-input");
    input.scrollIntoView({block: "center"});
    const matrix = input.querySelector(".board").getScreenCTM();
    return arguments[0]
        .map(([x, y]) => new DOMPoint(48 * x - 24, 48 * y - 24).matrixTransform(matrix))
        .map(({x, y}) => [Math.round(x), Math.round(y)]);
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require(which("firefox-esr") or which("firefox"), "Firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # or it calls its maker's services
    return [require(which("geckodriver"), "geckodriver"), "--websocket-port=0"], options


def webkit():
    driver = require(which("WebKitWebDriver"), "WebKitWebDriver")
    return [require(which("xvfb-run"), "xvfb-run"), "-a", driver], webdriver.WebKitGTKOptions()


@contextmanager
def driven(command, options):
    """We start the driver ourselves, so that Selenium never goes to download one."""
    port = free_port()

    def is_listening():
        assert driver.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True) as driver:
        try:
            wait_until(is_listening)
            address = f"http://127.0.0.1:{port}"
            with webdriver.Remote(
                RemoteConnection(client_config=ClientConfig(address)), options=options
            ) as browser:
                yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


class Page:
    def __init__(self, browser):
        self.browser = browser
        self.until = WebDriverWait(browser, 60, 0.05, [WebDriverException]).until

    def open(self, address):
        self.browser.get(address)
        self.browser.execute_script(NOTE_ERRORS)

    def go(self, address):
        self.browser.execute_script("location.hash = arguments[0]", address)

    def shows(self, text):
        self.until(lambda browser: text in browser.find_element(By.TAG_NAME, "main").text, text)

    def press(self, name):
        """The first button or link whose name or heading starts so."""
        places = ".", "@aria-label", ".//h2"
        named = " or ".join(f'starts-with(normalize-space({at}), "{name}")' for at in places)
        path = f"//main//*[self::button or self::a][not(@disabled)][{named}]"
        self.until(lambda browser: browser.find_element(By.XPATH, path).click() or True, name)

    def drag(self, cells):
        self.until(lambda browser: browser.find_element(By.CSS_SELECTOR, ".board-input .board"))
        first, *rest = self.browser.execute_script(CENTRES, cells)
        actions = webdriver.ActionChains(self.browser, duration=0).w3c_actions
        mouse = actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    def errors(self):
        return self.browser.execute_script("return errors")


@pytest.mark.parametrize("kind", [firefox, webkit])
def test_each_screen_and_a_book_from_disk(kind, server, cli, tmp_path):
    """It is one test because a browser takes longer to start than to do all this."""
    book = tmp_path / "book.html"
    flags = "--size=5", "--count=2", "--seed=4", "--order=given", "--json", "--html", book
    made, _ = json_lines(cli("logic", "generate", *flags).stdout)
    with driven(*kind()) as browser:
        browser.set_window_size(1100, 900)
        page = Page(browser)
        page.open(server.url)
        for run in RUNS:
            page.go("#/")
            run(page)
        assert page.errors() == []

        page.open(book.as_uri())
        page.press("Start")
        page.press("Trial")
        page.drag(follow(Board.parse(made["board"]).start, made["route"]))
        page.shows("Power restored!")
        assert page.errors() == []
        browser.refresh()
        page.go("#/")
        page.shows("1 of 2 solved")
        page.shows("Best times")


def check_a_hand(page):
    page.press("Check a hand")
    page.shows("Solved with")
    page.drag([(3, 1), (3, 4)])
    page.shows("Unsolvable")
    page.press("Undo")
    page.shows("Solved with")
    page.shows("Any size")


def solve_a_puzzle(page):
    lesson = logic_lesson()
    page.press("Logic puzzles")
    page.shows("Puzzle of the day")
    page.go(f"#/logic/{lesson['id']}")
    page.press("Hint")
    page.drag(follow(Board.parse(lesson["board"]).start, lesson["route"]))
    page.shows("Power restored!")


def play_parkour(page):
    page.go("#/parkour")
    page.shows("Open ground")  # the lobby is whole
    page.browser.find_element(By.CSS_SELECTOR, "form input").send_keys("7")
    page.press("Deal")
    page.press("Advice")
    page.shows("Expect")


def play_the_table_game(page):
    page.press("The table game")
    page.press("Start the game")
    page.press("Hint")
    page.until(lambda browser: browser.find_element(By.CSS_SELECTOR, ".table-hint").text)


def find_a_combo(page):
    page.press("Best combo")
    page.shows("Enter your hand")
    page.go("#/combo?hand=9S+4C&lane=7S+3C")
    page.shows("2 obstacles")


def set_a_puzzle(page):
    page.press("Setter's desk")
    page.drag([(2, 2), (5, 2), (5, 5), (2, 5)])
    page.shows("Take the suggestion")


RUNS = check_a_hand, find_a_combo, solve_a_puzzle, set_a_puzzle, play_parkour, play_the_table_game
