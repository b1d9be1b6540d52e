"""The ASGI application."""

import asyncio
import gzip
import logging
from collections.abc import Awaitable, Callable
from functools import cache, partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dragontable.core.wire import encode
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.server import openapi, static
from dragontable.server.api import ENDPOINTS
from dragontable.server.endpoint import Call, Endpoint
from dragontable.server.problems import explain, read_json
from dragontable.server.services import Services

log = logging.getLogger("dragontable")

BODY_SECONDS = 30
_WORTH_PACKING = 8_192
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_GUARDS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]

_Handler = Callable[[Request], Awaitable[Response]]


def build_app(services: Services) -> ASGIApp:
    def route(path: str, handler: _Handler, *methods: str) -> Route:
        return Route(path, partial(_refusing, services, handler), methods=methods, name=path)

    routes: list[BaseRoute] = [
        WebSocketRoute(openapi.SOCKET_PATH, services.sockets),
        *(route(endpoint.path, partial(_call, services, endpoint), endpoint.method) for endpoint in ENDPOINTS),
        route("/healthz", _health, "GET"),
        route("/metrics", partial(_metrics, services), "GET"),
        route("/api/openapi.json", _schema, "GET"),
        route("/api/{rest:path}", _no_route, *_METHODS),
        route("/{name:path}", static.serve_file, "GET"),
    ]
    prefix = urlsplit(services.settings.public_url or "").path.rstrip("/")
    return _Front(Router(routes, redirect_slashes=False), prefix)


class _Front:
    """Adds the security headers, and takes off the sub-path if the proxy has left it on."""

    def __init__(self, router: Router, prefix: str) -> None:
        self._router, self._prefix = router, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_GUARDS]
            await send(message)

        app: ASGIApp = self._router
        if self._prefix and scope["path"].startswith(self._prefix + "/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        elif self._prefix and scope["path"] == self._prefix and scope["type"] == "http":
            app = RedirectResponse(self._prefix + "/")
        await app(scope, receive, guarded if scope["type"] == "http" else send)


async def _refusing(services: Services, handler: _Handler, request: Request) -> Response:
    try:
        return await handler(request)
    except Exception as error:
        status, problem = explain(error)
    services.metrics.refusals.labels(problem.code).inc()
    log.debug("refused %s %r: %s", request.method, request.scope["path"], problem.code)
    extra = {401: {"www-authenticate": "Bearer"}, 413: {"connection": "close"}, 429: {"retry-after": "1"}}
    return Response(encode(problem), status, {"cache-control": "no-store", **extra.get(status, {})}, "application/json")


async def _call(services: Services, endpoint: Endpoint, request: Request) -> Response:
    body = None
    if endpoint.body is not None:
        data = await _read_body(request, endpoint.max_body)
        body = data if endpoint.body is bytes else read_json(data.removeprefix(b"\xef\xbb\xbf") or b"{}", endpoint.body)
    answer = await endpoint.handler(Call(services, request, body))
    if isinstance(answer, Response):
        return answer
    headers = {"cache-control": "no-store"}
    if isinstance(answer, str):
        return PlainTextResponse(answer, headers=headers)
    data = encode(answer)
    if len(data) > _WORTH_PACKING and static.accepts_gzip(request):
        data, headers["content-encoding"] = await asyncio.to_thread(gzip.compress, data, 3, mtime=0), "gzip"
    return Response(data, headers=headers, media_type="application/json")


async def _read_body(request: Request, limit: int) -> bytes:
    too_large = TableError(ErrorCode.TOO_LARGE, f"the request is too large: the limit is {limit:,} bytes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise TableError(ErrorCode.BAD_REQUEST, "the request's body didn't arrive") from None
    return bytes(body)


async def _health(request: Request) -> Response:
    return PlainTextResponse("ok")


async def _metrics(services: Services, request: Request) -> Response:
    # The count of moves would show a secret move to the others at a quiet server.
    is_local = request.client and "x-forwarded-for" not in request.headers and _is_loopback(request.client.host)
    if not (is_local or services.settings.open_metrics):
        raise TableError(ErrorCode.NOT_FOUND, "metrics are served only to this machine, unless --open-metrics is given")
    return Response(services.metrics.render(), media_type=CONTENT_TYPE_LATEST)


def _is_loopback(address: str) -> bool:
    return ip_address(address.removeprefix("::ffff:")).is_loopback


async def _schema(request: Request) -> Response:
    return Response(await asyncio.to_thread(_encoded_schema), media_type="application/json")


@cache
def _encoded_schema() -> bytes:
    return encode(openapi.build())


async def _no_route(request: Request) -> Response:
    raise TableError(ErrorCode.NOT_FOUND, f"the API has no {request.method} at this address: see /api/openapi.json")
