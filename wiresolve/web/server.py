"""The server: the page's files and its calls, on loopback and, if shared, at one more address."""

import errno
import logging
import socket
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from hashlib import sha256
from http import HTTPStatus
from mimetypes import add_type

import anyio
import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.rules.rules_file import Rules
from wiresolve.web.access import LOOPBACK, Share, guarded
from wiresolve.web.calls import Reply, refusal
from wiresolve.web.workers import Workers

SECONDS_TO_STOP = 5  # on Windows, uvicorn can wait for ever for a connection that was reset
MAX_REQUEST_BYTES = 4_000_000
SECONDS_TO_SEND = 10
MOST_CALLS_OF_A_GUEST = 24  # under way or waiting, since each holds its request in memory
JSON = "application/json"
# On Windows the registry may name other types, which a browser would not run or show.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def serve(
    rules: Rules,
    *,
    port: int,
    on_ready: Callable[[str], object],
    time_limit: float = DEFAULT_TIME_LIMIT,
    share: Share | None = None,
) -> None:
    """Serve until Ctrl-C. `on_ready` gets the page's address. Port 0 is any free one."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if not self.should_exit:
                on_ready(url)

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Hanging up abandons the calls under way, so that no search holds up the end.
            for connection in list(self.server_state.connections):
                connection.transport.abort()
            await super().shutdown(sockets)

    # It warns of a worker that ends by itself just as it is killed, which is no news to a player.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    app = _app(rules, Deadline(time_limit).seconds, share)
    config = uvicorn.Config(
        app,
        log_level="error",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    with ExitStack() as held:
        listeners = [held.enter_context(_listen(LOOPBACK, within("the port", port, 0, 65535)))]
        port = listeners[0].getsockname()[1]
        url = f"http://{LOOPBACK}:{port}/"
        if share and share.address == LOOPBACK:
            url = share.url(port)
        elif share:
            listeners.append(held.enter_context(_listen(share.address, port)))
        Server(config).run(listeners)


def _app(rules: Rules, time_limit: float, share: Share | None) -> ASGIApp:
    workers = Workers(rules, time_limit)
    calls_of_guest: Counter[str | None] = Counter()
    # By this an open page can tell that the server was restarted with other rules.
    stamp = {"Wiresolve-Rules": sha256(repr(rules).encode()).hexdigest()[:16]}
    if share:  # for the links that the page copies
        stamp["Wiresolve-Shared-At"] = share.name

    async def respond(request: Request) -> Response:
        guest = request.scope.get("guest")
        calls_of_guest[guest] += 1
        try:
            reply = await answer(request, guest)
        finally:
            calls_of_guest[guest] -= 1
        return Response(reply.body, reply.status, stamp, JSON)

    async def answer(request: Request, guest: str | None) -> Reply:
        if guest and calls_of_guest[guest] > MOST_CALLS_OF_A_GUEST:
            busy = "this device is asking for too much at once: try again"
            return refusal(HTTPStatus.TOO_MANY_REQUESTS, busy)
        body = await _body(request, min(time_limit, SECONDS_TO_SEND))
        if isinstance(body, Reply):
            return body
        # Once the body is read, all that is left to receive is word that the page has hung up.
        screen, name = request.path_params.values()
        return await workers.answer(screen, name, body, request.receive, guest)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await workers.get_ready()
        yield

    for ending, media_type in MEDIA_TYPES.items():
        add_type(media_type, ending)
    routes = [
        Route("/api/{screen}/{name}", respond, methods=["POST"]),
        Mount("/fonts", StaticFiles(packages=[("font_roboto", "files")])),
        Mount("/", StaticFiles(packages=[("wiresolve.web", "static")], html=True)),
    ]
    return guarded(Starlette(routes=routes, lifespan=lifespan), share)


async def _body(request: Request, seconds: float) -> bytes | Reply:
    """What was sent, or why it is refused."""
    # A browser lets another site's form send plain text unasked, but not JSON.
    if request.headers.get("content-type", "").partition(";")[0] != JSON:
        return refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, f"a request must be {JSON}")
    body = bytearray()
    try:
        with anyio.fail_after(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_REQUEST_BYTES:
                    message = f"that is larger than the limit of {MAX_REQUEST_BYTES:,} bytes"
                    return refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    except (TimeoutError, ClientDisconnect):
        return refusal(HTTPStatus.REQUEST_TIMEOUT, "the request did not arrive in time")
    return bytes(body)


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another 'wiresolve web'"
        elif address == LOOPBACK:
            cause = "is not open to this user"
        else:
            advice = "give one of this computer's own addresses with --host"
            raise InputError(f"the app cannot be served at {address}: {advice}") from None
        raise InputError(f"port {port} {cause}: choose another with --port") from None
    # Otherwise each reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
