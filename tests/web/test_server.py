import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support import posix_only, run_process
from tests.web.support import SLOW_PUZZLE, Server, ask, wait_until
from wiresolve.web.screens.logic import SECONDS_TO_SOLVE
from wiresolve.web.server import MAX_REQUEST_BYTES
from wiresolve.web.workers import READY_WORKERS

LONG_WORK = "/api/logic/read", json.dumps({"text": SLOW_PUZZLE})
SOONER_THAN_A_SEARCH = SECONDS_TO_SOLVE / 2
QUESTION = json.dumps({"board": "SE", "hand": {"curve": 2}})


def start(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {"Content-Type": "application/json"} | headers
    connection.request("GET" if body is None else "POST", path, body, headers)
    return connection


def send(*args, **headers):
    with closing(start(*args, **headers)) as connection:
        response = connection.getresponse()
        return response.status, response.read().decode()


def status_of(pid):
    """The fields of /proc/PID/stat that follow the name, or none if the process has ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []
    return [] if fields[0] == "Z" else fields


def work_done(server):
    """The clock ticks that each of the server's workers has used."""
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children")
    statuses = {pid: status_of(pid) for pid in children.read_text().split()}
    return {pid: int(status[11]) for pid, status in statuses.items() if status}


@contextmanager
def long_work(server):
    """Sets a worker of an idle server to search, and gives its ID."""
    before = work_done(server)
    with closing(start(server, *LONG_WORK)):
        yield wait_until(
            lambda: [pid for pid in before if work_done(server)[pid] > before[pid] + 10]
        )[0]


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_it_answers_its_own_page_under_either_name(server, name):
    host = f"{name}:{server.port}"
    status, text = send(server, "/api/check/solve", QUESTION, Host=host, Origin=f"http://{host}")
    assert (status, json.loads(text)["route"]) == (200, "E")


@pytest.mark.parametrize("host", ["example.test", "localhost.example.test", "localhost:1@x", ""])
def test_other_host_names_are_refused(server, host):
    assert send(server, "/", Host=host)[0] == 403
    assert send(server, "/api/check/solve", QUESTION, Host=host)[0] == 403


@pytest.mark.parametrize("origin", ["http://example.test", "null", "http://127.0.0.1:1"])
def test_other_origins_are_refused(server, origin):
    assert send(server, "/api/check/solve", QUESTION, Origin=origin)[0] == 403


def test_its_workers_roll_the_tests_own_dice(server):
    assert json.loads(send(server, "/api/check/roll", "{}")[1]) == ask("check/roll", {})


def test_a_form_cannot_make_a_call(server):
    assert send(server, "/api/check/solve", QUESTION, **{"Content-Type": "text/plain"})[0] == 415


def test_the_page_runs_only_its_own_scripts_and_cannot_be_framed(server):
    with closing(start(server, "/")) as connection:
        policy = connection.getresponse().headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/fonts/../__init__.py"])
def test_only_the_pages_own_files_are_served(server, path):
    assert send(server, path)[0] == 404


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_past_the_size_limit_is_refused(server, chunked):
    body = b" " * (MAX_REQUEST_BYTES + 1)
    status, text = send(server, "/api/check/solve", iter([body]) if chunked else body)
    assert status == 413
    assert "limit of 4,000,000 bytes" in text


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"board": 1}', b"[" * 5000])
def test_a_bad_body_gets_a_plain_message(server, body):
    status, text = send(server, "/api/check/solve", body)
    assert status == 400
    assert json.loads(text)["error"]


@pytest.mark.parametrize("call", ["check/_answer", "os/system", "check/wiresolve"])
def test_only_listed_calls_exist(server, call):
    assert send(server, f"/api/{call}", "{}")[0] == 404


def test_long_work_blocks_nothing_and_is_killed_once_abandoned():
    with Server() as server:
        with long_work(server) as worker:
            assert send(server, "/api/check/solve", QUESTION)[0] == 200
            assert status_of(worker)
        wait_until(lambda: not status_of(worker), SOONER_THAN_A_SEARCH)


def test_the_time_limit_stops_long_work_and_a_request_that_never_arrives():
    with Server("--time-limit=2") as server:
        half_sent = start(server, "/api/check/solve", "{", **{"Content-Length": "2"})
        with closing(half_sent):
            status, text = send(server, *LONG_WORK)
            assert (status, "the answer is unknown" in text) == (503, True)
            assert half_sent.getresponse().status == 408


def as_in_a_terminal():
    """Ctrl-C reaches every process of a terminal's job: the server, and its workers too."""
    return Server(start_new_session=True, stderr=subprocess.PIPE)


def assert_ends_cleanly(server, send_signal, stop):
    workers = work_done(server)
    send_signal(server.process.pid, stop)
    assert (server.process.stderr.read(), server.process.wait(60)) == (b"", 128 + stop)
    wait_until(lambda: not any(map(status_of, workers)), SOONER_THAN_A_SEARCH)


@posix_only
@pytest.mark.parametrize(
    ("send_signal", "stop"), [("killpg", signal.SIGINT), ("kill", signal.SIGTERM)]
)
def test_a_signal_in_mid_search_leaves_no_worker_and_no_traceback(send_signal, stop):
    with as_in_a_terminal() as server, long_work(server):
        assert_ends_cleanly(server, getattr(os, send_signal), stop)


@posix_only
def test_ctrl_c_while_the_workers_start_is_as_clean():
    server = as_in_a_terminal()
    server.launch()
    try:
        wait_until(lambda: sum(ticks > 1 for ticks in work_done(server).values()) == READY_WORKERS)
        assert_ends_cleanly(server, os.killpg, signal.SIGINT)
    finally:
        server.stop()


def test_a_killed_servers_worker_ends_at_the_time_limit():
    with Server("--time-limit=3") as server, long_work(server) as worker:
        server.process.kill()
        wait_until(lambda: not status_of(worker), SOONER_THAN_A_SEARCH)


def test_neither_the_current_folder_nor_the_systems_media_types_reach_the_app(tmp_path):
    (tmp_path / "signal.py").write_text("open('ran', 'w')", encoding="utf-8")
    wrong = "[mimetypes.add_type('text/plain', end) for end in ('.css', '.js', '.svg', '.html')]"
    script = f"import mimetypes; {wrong}; from wiresolve_cli.__main__ import main; main()"
    with Server(command=[sys.executable, "-P", "-c", script], cwd=tmp_path) as server:
        assert send(server, "/api/check/solve", QUESTION)[0] == 200
        for path, kind in [
            ("/", "text/html"),
            ("/shared/style.css", "text/css"),
            ("/shell/app.js", "text/javascript"),
            ("/shell/icon.svg", "image/svg+xml"),
        ]:
            with closing(start(server, path)) as connection:
                assert connection.getresponse().headers.get_content_type() == kind
    assert not (tmp_path / "ran").exists()


def test_a_busy_port_gets_a_plain_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("web", "--no-browser", "--port", port := taken.getsockname()[1])
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr


@posix_only
def test_it_opens_the_browser_at_its_address(tmp_path, monkeypatch):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    with Server(browser=True) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == server.url + "\n"
        assert server.url.startswith("http://127.0.0.1:")


def test_the_help_loads_no_server():
    imports = run_process("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "wiresolve_cli" in imports
    assert not [name for name in ("starlette", "uvicorn", "anyio") if name in imports]
