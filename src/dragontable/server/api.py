"""Every route of the API."""

from dragontable.server import players, results, reviews, routes

ENDPOINTS = [
    *routes.ENDPOINTS,
    *reviews.ENDPOINTS,
    *players.ENDPOINTS,
    *results.ENDPOINTS,
]
