"""Passing a request on to the server that it is for, and taking one that has been passed on."""

from collections.abc import Awaitable, Callable
from hmac import compare_digest
from urllib.parse import quote

from aiohttp import web
from multidict import CIMultiDict

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.runtime.cluster.cluster import Cluster
from dragontable.runtime.cluster.peers import SECRET_HEADER, ElsewhereError, Peer, wherever
from dragontable.server import addresses, cookies
from dragontable.server.endpoint import Endpoint, Home
from dragontable.server.services import Services

_CLIENT_HEADER = "x-dragontable-client"
_REQUEST_HEADERS = (
    *("authorization", "cookie", "host", "origin", "user-agent", "x-forwarded-host", "x-forwarded-proto"),
    cookies.PAGE_HEADER,
)
_ANSWER_HEADERS = "content-disposition", "content-type", "retry-after", "set-cookie", "www-authenticate"


def admit(services: Services, request: web.Request) -> bool:
    """Whether to serve a request at the other servers' listener. No other listener heeds these headers."""
    cluster, shown = services.context.cluster, request.headers.get(SECRET_HEADER, "").encode(errors="replace")
    if not (cluster and compare_digest(shown, cluster.own.contact.secret.encode())):
        return False
    addresses.mark_forwarded(request, request.headers.get(_CLIENT_HEADER, ""))
    return cluster.is_member and not services.context.is_stopping


async def at_home(
    services: Services,
    cluster: Cluster,
    endpoint: Endpoint,
    request: web.Request,
    body: bytes,
    handle: Callable[[], Awaitable[web.StreamResponse]],
) -> web.StreamResponse:
    async def here() -> web.StreamResponse:
        cluster.check(ErrorCode.SERVER_ERROR if endpoint.method == "GET" else ErrorCode.NOT_STORED)
        await check_home(services, cluster, endpoint.home, request)
        return await handle()

    async def there(peer: Peer) -> web.StreamResponse:
        headers = {name: _plain(request.headers[name]) for name in _REQUEST_HEADERS if name in request.headers}
        headers[_CLIENT_HEADER] = _plain(services.proxies.client_of(request))
        is_repeatable = endpoint.method == "GET" or endpoint.is_repeatable
        reply = await peer.request(request.method, request.rel_url, headers, body, is_repeatable=is_repeatable)
        kept = CIMultiDict((name, value) for name in _ANSWER_HEADERS for value in reply.headers.getall(name, ()))
        return await services.answers.send(request, web.Response(body=reply.body, status=reply.status, headers=kept))

    return await (here() if addresses.is_forwarded(request) else wherever(here, there))


async def check_home(services: Services, cluster: Cluster, home: Home, request: web.Request) -> None:
    """Raises `ElsewhereError` unless the request is for this server."""
    peer = None
    if home is Home.TABLE:
        try:
            await services.registry.find(request.match_info["id"])
        except ElsewhereError:
            raise
        except TableError:
            # The handler meets it again, and knows what to make of it.
            return
    elif home is Home.CLUB:
        peer = cluster.club_peer
    elif home is Home.REVIEW and not addresses.is_forwarded(request):
        peer = cluster.place(request.match_info["id"])
    if peer:
        raise ElsewhereError(peer)


def _plain(value: str) -> str:
    """A client's header can hold bytes that can't be sent on."""
    return value if value.isascii() and value.isprintable() else quote(value, " ;=,:/", errors="replace")
