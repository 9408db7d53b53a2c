"""One server and one Chromium for all the tests of the page."""

from functools import cache
from urllib.parse import urlsplit

import pytest

from tests.web import chance
from tests.web.support import CHROMIUM, CHROMIUM_FLAGS, DESKTOP, PHONE, Server, require

PATIENCE_MS = 60_000  # only a failing test waits this long, and a busy machine is no failure


def empty_the_storage(page, address):
    """From outside: Chromium may drop all that a page from disk stores, if it begins too early."""
    parts, session = urlsplit(address), page.context.new_cdp_session(page)
    which = {"origin": f"{parts.scheme}://{parts.netloc}", "storageTypes": "local_storage"}
    session.send("Storage.clearDataForOrigin", which)
    session.detach()


@pytest.fixture(scope="package")
def server():
    with Server() as running:
        yield running


# Not for the whole session: Playwright holds the thread's event loop, which other tests may need.
@pytest.fixture(scope="package")
def window():
    """Gives the phone's window or the desktop's. A new one costs far more than a new tab."""
    from playwright.sync_api import expect, sync_playwright

    require(CHROMIUM, "Chromium")

    @cache
    def window_of(phone):
        context = browser.new_context(
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            is_mobile=phone,
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(PATIENCE_MS)
        context.new_page()  # it keeps the window open between tests
        return context

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        yield window_of


@pytest.fixture
def visit(window, request):
    """Opens "#/screen" of the app, or a whole address, with nothing stored unless `afresh` is off.

    `phone` may be a size, such as one of `PHONES`. `script` runs before the page's own.
    Any error in the page fails the test.
    """
    pages, errors = [], []

    def open_page(address="#/", *, phone=False, dark=False, afresh=True, script=""):
        pages.append(page := window(bool(phone)).new_page())
        if isinstance(phone, dict):
            page.set_viewport_size(phone)
        page.on("pageerror", lambda error: errors.append(error.stack))
        seeded = chance.IN_THE_PAGE.replace("TAB", str(len(pages)))
        page.add_init_script(seeded + script)
        page.emulate_media(color_scheme="dark" if dark else "light")
        if address.startswith("#"):
            address = request.getfixturevalue("server").url + address
        if afresh:
            empty_the_storage(page, address)
        page.goto(address)
        page.locator(".screen:not([aria-busy]) h1").wait_for()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors
