"""The cookie in which the page holds a player's token.

It has no path, so that a browser gives it the folder of the address that set it: `api` under whatever path a proxy
serves the page at. Only routes directly under `/api` may therefore write it.
"""

from aiohttp import web

from dragontable.server.addresses import is_own_page

PAGE_HEADER = "x-dragontable-page"
"""Holds the page's protocol. Another site's page can't send it, since this server never answers a preflight."""
_PREFIX = "dragontable"
_MAX_AGE = 400 * 86_400
"""The longest that browsers allow."""


def read(request: web.Request, share_url: str | None) -> list[str]:
    """The tokens of every server on this host. There are none unless the request comes from this server's own page."""
    is_from_page = PAGE_HEADER in request.headers or "origin" in request.headers
    if not (is_from_page and is_own_page(request, share_url)):
        return []
    return [token for name, token in request.cookies.items() if name.startswith(_PREFIX)]


def write(request: web.Request, response: web.Response, share_url: str | None, token: str) -> None:
    """An empty token removes it. Another site's form gets no cookie, or it could sign a visitor in or out."""
    if not is_own_page(request, share_url):
        return
    # A host's ports share their cookies.
    port = request.host.rpartition(":")[2]
    name = f"{_PREFIX}-{port}" if port.isascii() and port.isdigit() else _PREFIX
    is_secure = any(
        request.headers.get(header, "").startswith("https") for header in (PAGE_HEADER, "origin", "x-forwarded-proto")
    )
    age = _MAX_AGE if token else 0
    response.set_cookie(name, token, max_age=age, path="", secure=is_secure, httponly=True, samesite="Lax")
