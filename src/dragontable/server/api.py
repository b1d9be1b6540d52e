"""Every route of the API."""

from dragontable.server import reviews, routes

ENDPOINTS = [*routes.ENDPOINTS, *reviews.ENDPOINTS]
