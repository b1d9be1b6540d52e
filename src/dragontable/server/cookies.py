"""The cookie in which the page holds a player's token."""

from aiohttp import web

from dragontable.server.addresses import is_own_page

PAGE_HEADER = "x-dragontable-page"
"""Another site's page can't send it, since this server never answers a preflight."""
_NAME = "dragontable"
_MAX_AGE = 400 * 86_400
"""The longest that browsers allow."""


def read(request: web.Request, share_url: str | None) -> str | None:
    """None unless the request is known to come from this server's own page."""
    is_from_page = PAGE_HEADER in request.headers or "origin" in request.headers
    return request.cookies.get(_NAME) if is_from_page and is_own_page(request, share_url) else None


def write(response: web.Response, token: str) -> None:
    """An empty token removes it."""
    response.set_cookie(_NAME, token, max_age=_MAX_AGE if token else 0, httponly=True, samesite="Lax")
