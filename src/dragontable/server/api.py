"""Every route of the API."""

from dragontable.server import lobby, players, results, reviews, routes

ENDPOINTS = [
    *routes.ENDPOINTS,
    *reviews.ENDPOINTS,
    *players.ENDPOINTS,
    *lobby.ENDPOINTS,
    *results.ENDPOINTS,
]
