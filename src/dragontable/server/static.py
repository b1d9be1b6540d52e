"""The built page."""

import asyncio
import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from dragontable.protocol.errors import ErrorCode, TableError

PAGE = Path(__file__).with_name("page")
NOT_BUILT = (
    "The page has not been built, though the API is running. Install Dragontable with pip, which builds it,"
    " or run `npm ci && npm run build` in web/."
)

# Python takes these from the system, and Windows often has them wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class _File(NamedTuple):
    body: bytes
    packed: bytes | None
    kind: str
    etag: str


def is_built() -> bool:
    return (PAGE / "index.html").is_file()


async def serve_file(request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    file = await asyncio.to_thread(_find, name)
    if file is None:
        if name == "index.html":
            return PlainTextResponse(NOT_BUILT, 503)
        raise TableError(ErrorCode.NOT_FOUND, "there is nothing at this address")
    # A file in assets/ has its content's hash in its name.
    caching = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"cache-control": caching, "etag": f'W/"{file.etag}"', "vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if file.packed and accepts_gzip(request):
        return Response(file.packed, headers=headers | {"content-encoding": "gzip"}, media_type=file.kind)
    return Response(file.body, headers=headers, media_type=file.kind)


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _find(name: str) -> _File | None:
    try:
        path = (PAGE / name).resolve()
        return _read(path, path.stat().st_mtime_ns) if path.is_relative_to(PAGE.resolve()) else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _read(path: Path, modified: int) -> _File:
    body = path.read_bytes()
    kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    packed = gzip.compress(body, mtime=0) if path.suffix in _TYPES else None
    return _File(body, packed, kind, hashlib.sha256(body).hexdigest()[:20])
