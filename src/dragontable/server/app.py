"""The web application: its routes, and what is done for every request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from urllib.parse import urlsplit

from aiohttp import web
from msgspec import Raw
from prometheus_client import CONTENT_TYPE_LATEST

from dragontable.core.wire import encode
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.runtime.cluster import procedures
from dragontable.runtime.cluster.peers import MISDIRECTED, ElsewhereError
from dragontable.server import addresses, cookies, forwarding, openapi, static
from dragontable.server.answers import stream
from dragontable.server.api import ENDPOINTS
from dragontable.server.endpoint import Call, Download, Endpoint, Home
from dragontable.server.header_limit import header_limit_of
from dragontable.server.problems import explain, read_json
from dragontable.server.services import Services
from dragontable.server.sessions import Sessions

log = logging.getLogger("dragontable")

BODY_SECONDS = 30
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src data:; object-src 'none'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}
_REFUSAL_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}
_MOST_FROM_A_PEER = 1_000_000

_Handler = Callable[[Services, web.Request], Awaitable[web.StreamResponse]]


def build_app(sessions: Sessions, visitor_headers: Sequence[str] = (), *, for_peers: bool = False) -> web.Application:
    """With `visitor_headers`, it is for a tunnel's listener, where those headers name the visitor."""
    routes: list[tuple[str, str, _Handler]] = [
        ("GET", openapi.SOCKET_PATH, _socket),
        *((endpoint.method, endpoint.path, partial(_call, endpoint)) for endpoint in ENDPOINTS),
        ("GET", "/healthz", _health),
        ("GET", "/metrics", _metrics),
        ("GET", "/api/openapi.json", _schema),
        ("*", "/api/{rest:.*}", _no_route),
        *(("GET", path, _index) for path in ("/", "/index.html")),
        ("GET", static.FILE_ROUTE, _file),
    ]
    # A proxy may take the sub-path off or leave it on.
    if prefix := urlsplit(sessions.services.settings.public_url or "").path.rstrip("/"):
        routes += [(method, prefix + path, handler) for method, path, handler in routes]
        routes.append(("GET", prefix, partial(_redirect, prefix + "/")))
    if for_peers:
        routes.append(("POST", procedures.PATH, _procedure))
    routes.append(("*", r"/{rest:[\s\S]*}", _nothing))
    app = web.Application(middlewares=[addresses.through_tunnel(visitor_headers)] if visitor_headers else [])
    for method, path, handler in routes:
        serve = partial(_serve, sessions, partial(_from_peer, handler) if for_peers else handler)
        app.add_routes([web.route(method, path, serve)])
    app.on_response_prepare.append(_add_headers)
    return app


async def _serve(sessions: Sessions, handler: _Handler, request: web.Request) -> web.StreamResponse:
    services = sessions.services
    try:
        response = await handler(services, request)
    except Exception as error:
        status, problem = explain(error)
        services.metrics.refusals.labels(problem.code).inc()
        log.debug("refused %s %r: %s", request.method, request.path, problem.code)
        headers = {"cache-control": "no-store", **_REFUSAL_HEADERS.get(status, {})}
        response = web.Response(body=encode(problem), status=status, headers=headers, content_type="application/json")
    if not (is_read := request.content.is_eof()):
        response.force_close()
    if header_limit := header_limit_of(request.transport):
        header_limit.answered(expects_another=is_read)
    return response


async def _from_peer(handler: _Handler, services: Services, request: web.Request) -> web.StreamResponse:
    with suppress(ElsewhereError):
        if forwarding.admit(services, request):
            return await handler(services, request)
    return web.Response(status=MISDIRECTED, text="this address is only for the other servers on the same database")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.popall("server", None)
    if response.status != 101:
        response.headers.update(_SECURITY_HEADERS)


async def _socket(services: Services, request: web.Request) -> web.StreamResponse:
    if (cluster := services.context.cluster) and addresses.is_forwarded(request):
        await forwarding.check_home(services, cluster, Home.TABLE, request)
    return await services.sockets.serve(request)


async def _procedure(services: Services, request: web.Request) -> web.Response:
    data = await _read_body(request, _MOST_FROM_A_PEER)
    return web.Response(body=await services.context.procedures.answer(request.match_info["name"], data))


async def _call(endpoint: Endpoint, services: Services, request: web.Request) -> web.StreamResponse:
    data = await _read_body(request, endpoint.max_body)
    if cluster := services.context.cluster:
        handle = partial(_handle, endpoint, services, request, data)
        return await forwarding.at_home(services, cluster, endpoint, request, data, handle)
    return await _handle(endpoint, services, request, data)


async def _handle(endpoint: Endpoint, services: Services, request: web.Request, data: bytes) -> web.StreamResponse:
    is_json = endpoint.body not in (None, bytes)
    body = read_json(data.removeprefix(b"\xef\xbb\xbf") or b"{}", endpoint.body) if is_json else data
    call, messages_before = Call(services, request, body), services.context.messages_stored
    answer = await endpoint.handler(call)
    if endpoint.method != "GET" and services.context.messages_stored != messages_before:
        # So that the client, once answered, also finds what its request has caused elsewhere.
        await services.outbox.deliver()
    if isinstance(answer, Download) and not isinstance(answer.data, bytes):
        return await stream(request, _saved_as(answer), answer.data)
    response = _response(answer)
    if call.cookie is not None:
        cookies.write(request, response, services.share_url(), call.cookie)
    return await services.answers.send(request, response)


def _response(answer: object) -> web.Response:
    if isinstance(answer, Download):
        return web.Response(body=answer.data, headers=_saved_as(answer))
    if isinstance(answer, str):
        return web.Response(text=answer)
    return web.Response(body=encode(answer), content_type="application/json")


def _saved_as(download: Download) -> dict[str, str]:
    return {"content-type": download.content_type, "content-disposition": f'attachment; filename="{download.name}"'}


async def _read_body(request: web.Request, limit: int) -> bytes:
    body = bytearray()
    if request.can_read_body and (request.content_length or 0) <= limit:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while len(body) <= limit and (chunk := await request.content.readany()):
                    body += chunk
        except (OSError, web.RequestPayloadError):
            raise TableError(ErrorCode.BAD_REQUEST, f"the body didn't arrive whole within {BODY_SECONDS} s") from None
    if max(len(body), request.content_length or 0) > limit:
        raise at_limit(ErrorCode.TOO_LARGE, "request", limit, "the request is too large: the limit is {} bytes")
    return bytes(body)


async def _index(services: Services, request: web.Request) -> web.Response:
    return await static.serve_index(services.share_url(), request)


async def _file(services: Services, request: web.Request) -> web.StreamResponse:
    return await static.serve_file(request)


async def _health(services: Services, request: web.Request) -> web.Response:
    if services.context.cluster:
        services.context.cluster.check()
    return web.Response(text="ok")


async def _metrics(services: Services, request: web.Request) -> web.Response:
    # The count of moves would show a secret move to the others at a quiet server.
    if addresses.is_through_tunnel(request):
        raise TableError(ErrorCode.NOT_FOUND, "metrics are never served through the tunnel")
    if not (services.settings.open_metrics or addresses.is_this_machine(request)):
        raise TableError(ErrorCode.NOT_FOUND, "metrics are served only to this machine, unless --open-metrics is given")
    return web.Response(body=services.metrics.render(), headers={"content-type": CONTENT_TYPE_LATEST})


async def _schema(services: Services, request: web.Request) -> web.Response:
    return await services.answers.send(request, _response(Raw(await asyncio.to_thread(_encoded_schema))))


@cache
def _encoded_schema() -> bytes:
    return encode(openapi.build())


async def _redirect(location: str, services: Services, request: web.Request) -> web.Response:
    return web.Response(status=307, headers={"location": location})


async def _no_route(services: Services, request: web.Request) -> web.Response:
    raise TableError(ErrorCode.NOT_FOUND, f"the API has no {request.method} at this address: see /api/openapi.json")


async def _nothing(services: Services, request: web.Request) -> web.Response:
    raise TableError(ErrorCode.NOT_FOUND, "there is nothing at this address")
