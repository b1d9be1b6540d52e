"""The web application: its routes, and what is done for every request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial
from urllib.parse import urlsplit

from aiohttp import web
from msgspec import Raw
from prometheus_client import CONTENT_TYPE_LATEST

from dragontable.core.wire import encode
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.server import addresses, cookies, openapi, static
from dragontable.server.answers import Answers, stream
from dragontable.server.api import ENDPOINTS
from dragontable.server.endpoint import Call, Download, Endpoint
from dragontable.server.header_limit import header_limit_of
from dragontable.server.problems import explain, read_json
from dragontable.server.services import Services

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

_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def build_app(services: Services, visitor_headers: Sequence[str] = ()) -> web.Application:
    """With `visitor_headers`, it is for a tunnel's listener, where those headers name the visitor."""
    answers, public_url = services.answers, services.settings.public_url
    routes: list[tuple[str, str, _Handler]] = [
        ("GET", openapi.SOCKET_PATH, services.sockets.serve),
        *((endpoint.method, endpoint.path, partial(_call, services, answers, endpoint)) for endpoint in ENDPOINTS),
        ("GET", "/healthz", _health),
        ("GET", "/metrics", partial(_metrics, services)),
        ("GET", "/api/openapi.json", partial(_schema, answers)),
        ("*", "/api/{rest:.*}", _no_route),
        *(("GET", path, partial(_index, services)) for path in ("/", "/index.html")),
        ("GET", static.FILE_ROUTE, static.serve_file),
    ]
    # A proxy may take the sub-path off or leave it on.
    if prefix := urlsplit(public_url or "").path.rstrip("/"):
        routes += [(method, prefix + path, handler) for method, path, handler in routes]
        routes.append(("GET", prefix, partial(_redirect, prefix + "/")))
    routes.append(("*", r"/{rest:[\s\S]*}", _nothing))
    app = web.Application(middlewares=[addresses.through_tunnel(visitor_headers)] if visitor_headers else [])
    app.add_routes(web.route(method, path, partial(_serve, services, handler)) for method, path, handler in routes)
    app.on_response_prepare.append(_add_headers)
    return app


async def _serve(services: Services, handler: _Handler, request: web.Request) -> web.StreamResponse:
    try:
        response = await handler(request)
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


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.popall("server", None)
    if response.status != 101:
        response.headers.update(_SECURITY_HEADERS)


async def _call(services: Services, answers: Answers, endpoint: Endpoint, request: web.Request) -> web.StreamResponse:
    data = await _read_body(request, endpoint.max_body)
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
    return await answers.send(request, response)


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


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _metrics(services: Services, request: web.Request) -> web.Response:
    # The count of moves would show a secret move to the others at a quiet server.
    if addresses.is_through_tunnel(request):
        raise TableError(ErrorCode.NOT_FOUND, "metrics are never served through the tunnel")
    if not (services.settings.open_metrics or addresses.is_this_machine(request)):
        raise TableError(ErrorCode.NOT_FOUND, "metrics are served only to this machine, unless --open-metrics is given")
    return web.Response(body=services.metrics.render(), headers={"content-type": CONTENT_TYPE_LATEST})


async def _schema(answers: Answers, request: web.Request) -> web.Response:
    return await answers.send(request, _response(Raw(await asyncio.to_thread(_encoded_schema))))


@cache
def _encoded_schema() -> bytes:
    return encode(openapi.build())


async def _redirect(location: str, request: web.Request) -> web.Response:
    return web.Response(status=307, headers={"location": location})


async def _no_route(request: web.Request) -> web.Response:
    raise TableError(ErrorCode.NOT_FOUND, f"the API has no {request.method} at this address: see /api/openapi.json")


async def _nothing(request: web.Request) -> web.Response:
    raise TableError(ErrorCode.NOT_FOUND, "there is nothing at this address")
