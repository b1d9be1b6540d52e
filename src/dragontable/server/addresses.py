"""Which address a request comes from."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

_VISITOR = web.RequestKey("visitor", str)
_FORWARDED_FOR = web.RequestKey("forwarded_for", str)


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
        if is_through_tunnel(request):
            return request[_VISITOR]
        if is_forwarded(request):
            return request[_FORWARDED_FOR]
        address, hops = request.remote or "", _hops(request, "x-forwarded-for")
        while hops and hops[-1].strip() and self._trusts(address):
            address = _without_port(hops.pop().strip())
        return address

    def _trusts(self, address: str) -> bool:
        with suppress(ValueError):
            return self._trusts_all or any(_parse(address) in network for network in self._networks)
        return False


def through_tunnel(headers: Sequence[str]) -> Middleware:
    """Marks every request as a visitor's, whatever it holds. The tunnel's service ends `headers` with their address."""

    @web.middleware
    async def mark(request: web.Request, handler: Handler) -> web.StreamResponse:
        request[_VISITOR] = _visitor(request, headers)
        return await handler(request)

    return mark


def is_through_tunnel(request: web.BaseRequest) -> bool:
    return _VISITOR in request


def mark_forwarded(request: web.BaseRequest, client: str) -> None:
    request[_FORWARDED_FOR] = client


def is_forwarded(request: web.BaseRequest) -> bool:
    """By another server on the same database."""
    return _FORWARDED_FOR in request


def is_this_machine(request: web.BaseRequest) -> bool:
    is_passed_on = is_through_tunnel(request) or is_forwarded(request) or "x-forwarded-for" in request.headers
    return bool(request.remote) and not is_passed_on and _parse(request.remote).is_loopback


def _visitor(request: web.BaseRequest, headers: Sequence[str]) -> str:
    """Apart from any client of the main listener. Those whose address isn't given count as one."""
    for header in headers:
        with suppress(ValueError):
            address = _parse(_without_port(_hops(request, header)[-1].strip()))
            # With IPv6, a home can send from any address in its network.
            return f"tunnel {address if address.version == 4 else ip_network((address, 64), strict=False)}"
    return "tunnel"


def _hops(request: web.BaseRequest, header: str) -> list[str]:
    return ",".join(request.headers.getall(header, ())).split(",")


def _parse(address: str | None) -> IPv4Address | IPv6Address:
    return ip_address((address or "").removeprefix("::ffff:"))


def _without_port(hop: str) -> str:
    with suppress(ValueError):
        if hop.startswith("[") or hop.count(":") == 1:
            return urlsplit(f"//{hop}").hostname or hop
    return hop


def is_own_page(request: web.BaseRequest, public_url: str | None) -> bool:
    """Only browsers send an origin, and a page can't set any of these headers."""
    headers = request.headers
    origin = headers.get("origin")
    own = headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url).netloc if public_url else None
    return origin is None or origin.lower().partition("://")[2] in [host.lower() for host in own if host]
