"""The server's routes: the page's files, and the calls that the page makes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from http import HTTPStatus
from mimetypes import add_type

import anyio
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import Reply, refusal
from wiresolve.web.guards import guarded
from wiresolve.web.workers import Workers

MAX_REQUEST_BYTES = 4_000_000
SECONDS_TO_SEND = 10
JSON = "application/json"


def create_app(rules: Rules, *, time_limit: float = DEFAULT_TIME_LIMIT) -> ASGIApp:
    workers = Workers(rules, time_limit)
    # By this an open page can tell that the server was restarted with other rules.
    stamp = {"Wiresolve-Rules": sha256(repr(rules).encode()).hexdigest()[:16]}

    def respond(reply: Reply, afterwards: BackgroundTask | None = None) -> Response:
        return Response(reply.body, reply.status, stamp, JSON, afterwards)

    async def call(request: Request) -> Response:
        body = await _body(request, min(time_limit, SECONDS_TO_SEND))
        if isinstance(body, Reply):
            return respond(body)
        # Once the body is read, all that is left to receive is word that the page has hung up.
        reply = await workers.answer(**request.path_params, body=body, abandoned=request.receive)
        if reply:
            return respond(reply)
        late = f"the time limit of {time_limit:g} s ran out, so the answer is unknown"
        replace_worker = BackgroundTask(workers.get_ready)
        return respond(refusal(HTTPStatus.SERVICE_UNAVAILABLE, late), replace_worker)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await workers.get_ready()
        yield

    add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers will not run
    routes = [
        Route("/api/{screen}/{name}", call, methods=["POST"]),
        Mount("/fonts", StaticFiles(packages=[("font_roboto", "files")])),
        Mount("/", StaticFiles(packages=[("wiresolve.web", "static")], html=True)),
    ]
    return guarded(Starlette(routes=routes, lifespan=lifespan))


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
