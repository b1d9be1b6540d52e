"""HTTP, WebSocket, limits and the page."""
