"""Every route of the API."""

from dragontable.server import routes

ENDPOINTS = [*routes.ENDPOINTS]
