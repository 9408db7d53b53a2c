"""Serving the app to a home network too: at which address, and under which key."""

import re
import secrets
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network

import ifaddr

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted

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
