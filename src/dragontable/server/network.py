"""The listening socket, and this machine's address."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import ifaddr

from dragontable.core.errors import DragontableError

_VIRTUAL = ("br-", "bridge", "docker", "hyper-v", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm", "wg")


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2_048, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise DragontableError(
                f"port {port} is in use: stop what is using it, or choose another with {flag}"
            ) from None
        raise DragontableError(
            f"can't listen on {host} port {port}: {getattr(error, 'strerror', None) or error}"
        ) from None
    # Connections inherit it. Without it a small frame can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Left to itself, the system would hold megabytes for each client that has stopped reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 131_072)
    return listener


async def accept(listener: socket.socket, make_protocol: Callable[[], asyncio.Protocol]) -> None:
    """Take connections until cancelled. Asyncio's own server stops listening after one failed accept on Windows."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(make_protocol, connection)
        except OSError:
            # The client has already gone, or there are no files to spare until another does.
            await asyncio.sleep(0.05)


def url_of(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def home_addresses() -> list[str]:
    """The addresses by which others might reach this machine, the likeliest for a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.startswith("192.168."), address)
        for adapter in ifaddr.get_adapters()
        for address in (entry.ip for entry in adapter.ips)
        if isinstance(address, str) and not address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def allow_many_files() -> None:
    """Each socket is an open file, and the usual limit of 1,024 would come long before the server's own."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 65_536, 10_240):
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
