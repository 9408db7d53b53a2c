"""The server's routes: the page's files, and the calls that the page makes."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from http import HTTPStatus
from mimetypes import add_type

import anyio
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import Reply, refusal
from wiresolve.web.guards import guarded
from wiresolve.web.sharing import Share
from wiresolve.web.workers import Workers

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


def create_app(
    rules: Rules, *, time_limit: float = DEFAULT_TIME_LIMIT, share: Share | None = None
) -> ASGIApp:
    workers = Workers(rules, time_limit)
    calls_of_guest: Counter[str | None] = Counter()
    # By this an open page can tell that the server was restarted with other rules.
    stamp = {"Wiresolve-Rules": sha256(repr(rules).encode()).hexdigest()[:16]}

    def respond(reply: Reply) -> Response:
        return Response(reply.body, reply.status, stamp, JSON)

    async def admit(request: Request) -> Response:
        guest = request.scope.get("guest")
        if guest and calls_of_guest[guest] >= MOST_CALLS_OF_A_GUEST:
            busy = "this device is asking for too much at once: try again"
            return respond(refusal(HTTPStatus.TOO_MANY_REQUESTS, busy))
        calls_of_guest[guest] += 1
        try:
            return await call(request, guest)
        finally:
            calls_of_guest[guest] -= 1

    async def call(request: Request, guest: str | None) -> Response:
        body = await _body(request, min(time_limit, SECONDS_TO_SEND))
        if isinstance(body, Reply):
            return respond(body)
        # Once the body is read, all that is left to receive is word that the page has hung up.
        reply = await workers.answer(
            **request.path_params, body=body, abandoned=request.receive, guest=guest
        )
        if reply:
            return respond(reply)
        late = f"the time limit of {time_limit:g} s ran out, so the answer is unknown"
        return respond(refusal(HTTPStatus.SERVICE_UNAVAILABLE, late))

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await workers.get_ready()
        yield

    for ending, media_type in MEDIA_TYPES.items():
        add_type(media_type, ending)
    routes = [
        Route("/api/{screen}/{name}", admit, methods=["POST"]),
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
