"""Every route of the API."""

from dragontable.server import lobby, players, push, results, reviews, routes, tournaments

ENDPOINTS = [
    *routes.ENDPOINTS,
    *reviews.ENDPOINTS,
    *players.ENDPOINTS,
    *lobby.ENDPOINTS,
    *results.ENDPOINTS,
    *tournaments.ENDPOINTS,
    *push.ENDPOINTS,
]
