"""One server and one Chromium for all the tests of the page."""

import os

import pytest

from tests.web.support import CHROMIUM, CHROMIUM_FLAGS, DESKTOP, PHONE, Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("WIRESOLVE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the browser tests need Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, request):
    """Opens "#/screen" of the app, or a whole address, with nothing stored."""
    contexts, errors = [], []

    def open_page(address="#/", *, phone=False, dark=False):
        context = browser.new_context(
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            is_mobile=phone,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        in_app = address.startswith("#")
        page.goto(request.getfixturevalue("server").url + address if in_app else address)
        page.locator("h1").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
