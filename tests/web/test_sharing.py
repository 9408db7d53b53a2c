"""`web --share`, on loopback alone: 127.0.0.2 stands for this computer on the home network."""

import errno
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select
from urllib.parse import urlsplit

import anyio
import ifaddr
import pytest
import segno

from tests.web.support import Server, press
from wiresolve import Rules
from wiresolve.web import workers
from wiresolve.web.access import Share, home_addresses
from wiresolve.web.server import MOST_CALLS_OF_A_GUEST

SHARED = "127.0.0.2"
SOLVE = "/api/check/solve", json.dumps({"board": "SE", "hand": {"curve": 2}})


@pytest.fixture(scope="module")
def shared():
    try:
        socket.create_server((SHARED, 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    with Server("--share", "--host", SHARED) as server:
        server.key = server.printed["share_url"].removeprefix(
            f"http://{SHARED}:{server.port}/?key="
        )
        server.cookie = f"wiresolve-{server.port}={server.key}"
        yield server


def start(server, path, body=None, at=SHARED, sender="127.0.0.3", **headers):
    connection = HTTPConnection(at, server.port, timeout=60, source_address=(sender, 0))
    headers["Content-Type"] = "application/json"
    connection.request("POST" if body else "GET", path, body, headers)
    return connection


def send(*args, **options):
    with closing(start(*args, **options)) as connection:
        return connection.getresponse()


def have_addresses(monkeypatch, **adapters):
    listed = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.mark.parametrize("asked", [("/",), ("/shell/app.js",), ("/fonts/x",), ("/x",), SOLVE])
def test_every_request_needs_the_key(shared, asked):
    path, *body = asked
    for query in ["", "?key=", f"?key={shared.key[:-1]}", "?key=%C3%A9"]:
        response = send(shared, path + query, *body, Cookie=shared.cookie[:-1])
        assert (response.status, response.headers["Set-Cookie"]) == (401, None)
    assert send(shared, *asked, Cookie=shared.cookie).status in (200, 404)


def test_the_link_sets_the_cookie_and_this_computer_needs_neither(shared):
    response = send(shared, f"/?key={shared.key}", Cookie=shared.cookie[:-1])
    assert response.status == 200
    assert response.headers["Set-Cookie"].startswith(shared.cookie + ";")
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert send(shared, *SOLVE, at="127.0.0.1").status == 200


@pytest.mark.parametrize(
    "header", [{"Host": "example.test"}, {"Host": "localhost"}, {"Origin": "http://example.test"}]
)
def test_the_key_does_not_open_it_to_other_sites(shared, header):
    assert send(shared, *SOLVE, Cookie=shared.cookie, **header).status == 403


def test_it_is_off_by_default(server):
    assert list(server.printed) == ["url"]
    with pytest.raises(OSError):
        socket.create_connection((SHARED, server.port), timeout=3)


@pytest.mark.browser
@pytest.mark.parametrize("way_in", ["url", "share_url"])
def test_a_link_names_the_shared_address_and_is_copied_with_no_clipboard(shared, visit, way_in):
    as_on_plain_http = "delete Navigator.prototype.clipboard;"
    page = visit(shared.printed[way_in], phone=True, script=as_on_plain_http)
    page.get_by_role("link", name="Check a hand").tap()
    page.get_by_text("Solved with").wait_for()
    press(page, "Copy link")
    page.get_by_text("Link copied. It opens on a device that has scanned").wait_for()
    press(page, "Paste")
    page.keyboard.press("Control+v")
    link = urlsplit(page.get_by_role("textbox").input_value())
    assert (link.hostname, link.query, link.fragment[:13]) == (SHARED, "", "/check?board=")
    assert link.port == shared.port


def test_one_guests_flood_is_refused_and_another_is_answered(shared):
    unfinished = {"Cookie": shared.cookie, "Content-Length": "2"}
    with ExitStack() as held:
        flood = {
            call.sock: held.enter_context(closing(call))
            for call in (
                start(shared, SOLVE[0], "{", **unfinished) for _ in range(MOST_CALLS_OF_A_GUEST + 1)
            )
        }
        answered, _, _ = select(list(flood), [], [], 60)
        assert [flood[sock].getresponse().status for sock in answered] == [429]
        assert send(shared, *SOLVE, sender="127.0.0.4", Cookie=shared.cookie).status == 200


def test_one_guests_long_work_leaves_workers_for_the_rest(monkeypatch):
    started = []

    async def work(function, screen, name, *args, limiter, **options):
        async with limiter:
            started.append(name)
            if name == "long":
                await anyio.sleep_forever()
            return "answered"

    async def crowd():
        pool = workers.Workers(Rules(), time_limit=30)
        async with anyio.create_task_group() as group:
            for _ in range(2 * workers.MOST_WORKERS):
                group.start_soon(pool.answer, "", "long", b"", anyio.sleep_forever, "greedy")
            while len(started) < workers.MOST_FOR_A_GUEST:
                await anyio.sleep(0.01)
            reply = await pool.answer("", "quick", b"", anyio.sleep_forever, "patient")
            group.cancel_scope.cancel()
        return reply

    monkeypatch.setattr(workers, "run_sync", work)
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # so that the workers' setting of it is undone
    with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's event loop
        assert thread.submit(anyio.run, crowd).result() == "answered"
    assert started.count("long") == workers.MOST_FOR_A_GUEST


def test_a_routers_address_comes_before_a_containers(monkeypatch):
    have_addresses(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth0="203.0.113.5",
        eth1=("fe80::1", 0, 2),
        wlan0="10.0.0.7",
    )
    assert home_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--share"], "on no home network"),
        (["--host", SHARED], "add --share"),
        (["--share", "--host", "laptop"], "one of this computer's addresses"),
        (["--share", "--host", "0.0.0.0"], "one of this computer's addresses"),
    ],
)
def test_what_cannot_be_shared_is_explained(cli, monkeypatch, flags, cause):
    have_addresses(monkeypatch, lo="127.0.0.1")
    monkeypatch.setattr("wiresolve.web.server.serve", None)
    result = cli("web", *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_it_prints_the_link_as_a_qr_code_with_a_warning(cli, monkeypatch):
    have_addresses(monkeypatch, wlan0="192.168.1.20", eth0="10.0.0.7")
    monkeypatch.setattr(
        "wiresolve.web.server.serve", lambda *_, on_ready, **__: on_ready("http://127.0.0.1:4321/")
    )
    printed = cli("web", "--share", "--no-browser", "--port=0").stdout
    (link,) = [
        word for word in printed.split() if word.startswith("http://192.168.1.20:4321/?key=")
    ]
    lines = [line for line in printed.splitlines() if line.startswith("█")]
    dark = [[sign not in lit for sign in line] for line in lines for lit in ("▀█", "▄█")]
    assert dark == [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=4)][:-1]
    for words in ["plain HTTP", "--host 10.0.0.7", "use --port 4321"]:
        assert words in printed


def test_each_start_has_its_own_key():
    assert Share.at(SHARED).key != Share.at(SHARED).key
    assert Share.at("::1").url(80).startswith("http://[::1]:80/?key=")


def test_an_address_of_another_computer_is_explained(cli, monkeypatch):
    def create_server(place, **options):
        if place[0] == SHARED:
            raise OSError(errno.EADDRNOTAVAIL, "not this computer's")
        return real(place, **options)

    real = socket.create_server
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # so that the server's setting of it is undone
    result = cli("web", "--share", "--host", SHARED, "--port=0", "--no-browser")
    assert (result.exit_code, f"cannot be served at {SHARED}" in result.stderr) == (2, True)
