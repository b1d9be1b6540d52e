"""Which address a request comes from."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web


class Proxies:
    """The addresses and networks whose `X-Forwarded-For` is believed, from a list with commas. `*` is all of them."""

    def __init__(self, listed: str) -> None:
        names = [name for name in map(str.strip, listed.split(",")) if name]
        self._trusts_all, self._networks = "*" in names, []
        for name in names:
            # Anything else, such as a host's name, is never a client's address.
            with suppress(ValueError):
                self._networks.append(ip_network(name, strict=False))

    def client_of(self, request: web.BaseRequest) -> str:
        """The nearest sender that isn't a trusted proxy."""
        address = request.remote or ""
        hops = ",".join(request.headers.getall("x-forwarded-for", ())).split(",")
        while hops and hops[-1].strip() and self._trusts(address):
            address = _without_port(hops.pop().strip())
        return address

    def _trusts(self, address: str) -> bool:
        with suppress(ValueError):
            return self._trusts_all or any(_parse(address) in network for network in self._networks)
        return False


def is_this_machine(request: web.BaseRequest) -> bool:
    return bool(request.remote) and "x-forwarded-for" not in request.headers and _parse(request.remote).is_loopback


def _parse(address: str | None) -> IPv4Address | IPv6Address:
    return ip_address((address or "").removeprefix("::ffff:"))


def _without_port(hop: str) -> str:
    with suppress(ValueError):
        if hop.startswith("[") or hop.count(":") == 1:
            return urlsplit(f"//{hop}").hostname or hop
    return hop
