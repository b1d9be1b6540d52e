"""Every route of the API."""

from dragontable.server import players, reviews, routes

ENDPOINTS = [
    *routes.ENDPOINTS,
    *reviews.ENDPOINTS,
    *players.ENDPOINTS,
]
