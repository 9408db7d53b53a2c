"""Who may use the app: its own page, on this computer or, with the key, on the home network.

Any page that the user has open can send requests to loopback, or to the home network.
"""

import re
import secrets
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import ip_address, ip_network

import ifaddr
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # a shared link holds the key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # so that an upgrade never mixes old scripts with new
}
# In short lines, since a phone does not wrap it.
NO_KEY = "Open the whole link that\n'wiresolve web --share' printed,\nor scan its QR code."
# Lax, or a link in a message would come without it. A phone may drop one that has no age.
COOKIE_TERMS = f"Path=/; Max-Age={30 * 24 * 3600}; HttpOnly; SameSite=Lax"
# The ranges that routers hand out, with the likeliest in a home first.
HOME_NETWORKS = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# The adapters of containers, virtual machines and tunnels have such addresses too, out of a
# phone's reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|lxc|lxd|tap|u?tun|wg|zt)|docker|vbox|veth|virbr|virtual|vmnet|vpn", re.IGNORECASE
)


@dataclass(frozen=True)
class Share:
    address: str
    key: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    @classmethod
    def at(cls, host: str) -> "Share":
        try:
            address = ip_address(host.strip().strip("[]"))
        except ValueError:
            address = None
        if address is None or address.is_unspecified or address.is_multicast:
            example = "one of this computer's addresses, such as 192.168.1.20"
            raise InputError(f"--host must be {example}, not {quoted(host)}")
        return cls(str(address))

    @property
    def name(self) -> str:
        """The address as a link writes it."""
        return f"[{self.address}]" if ":" in self.address else self.address

    def url(self, port: int) -> str:
        return f"http://{self.name}:{port}/?key={self.key}"

    def is_key(self, offered: str) -> bool:
        return offered.isascii() and secrets.compare_digest(offered, self.key)


def home_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest to reach a phone first."""
    found = sorted(
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(HOME_NETWORKS)
        if isinstance(ip.ip, str) and ip_address(ip.ip) in network
    )
    if not found:
        raise InputError("this computer is on no home network: join one, or give --host ADDRESS")
    return [address for *_, address in found]


def guarded(app: ASGIApp, share: Share | None = None) -> ASGIApp:
    """A request that came by the shared address gets its sender's address as `scope["guest"]`."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        request, headers = HTTPConnection(scope), dict(HEADERS)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        address, port = scope["server"]
        shared = share if share and address == share.address else None
        names = (shared.name,) if shared and address != LOOPBACK else OWN_NAMES
        refusal = _stranger(request.headers, names)
        if shared and not refusal:
            scope["guest"] = request.client.host if request.client else address
            cookie = f"wiresolve-{port}"  # all the ports of an address share their cookies
            if shared.is_key(request.query_params.get("key", "")):
                headers["Set-Cookie"] = f"{cookie}={shared.key}; {COOKIE_TERMS}"
            elif not shared.is_key(request.cookies.get(cookie, "")):
                refusal = PlainTextResponse(NO_KEY, HTTPStatus.UNAUTHORIZED)
        return await (refusal or app)(scope, receive, send_with_headers)

    return guard


def _stranger(headers: Headers, names: tuple[str, ...]) -> Response | None:
    """The refusal of a request that another site's page sent."""
    host = headers.get("host", "").lower()
    # Another name that resolves to our address would make its owner's pages our own origin.
    if re.sub(r":[0-9]*$", "", host) not in names:
        objection = f"wiresolve answers only at {' and '.join(names)}."
    elif headers.get("origin", f"http://{host}") != f"http://{host}":
        objection = "wiresolve answers only its own page."
    else:
        return None
    return PlainTextResponse(objection, HTTPStatus.FORBIDDEN)
