"""A bad connection between a page and the test's own server."""

import json


class Line:
    """Carries a page's sockets. Open it before the table: it reloads the page."""

    def __init__(self, page):
        self.sockets = []
        self.sent = []
        """Every frame that the page has sent."""
        self.loses = lambda frame: False
        """Which of the server's frames never arrive."""
        self.is_down = False
        """While it is, no socket carries anything, a new one included."""
        self._dead = set()
        page.route_web_socket("**/socket", self._connect)
        page.reload()

    def go_dead(self):
        """The present socket stays open, and carries nothing either way."""
        self._dead.add(self.sockets[-1])

    def cut(self):
        self.sockets[-1].close()

    def moves(self):
        return [frame for frame in self.sent if frame["type"] == "move"]

    def _connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def up(text):
            self.sent.append(json.loads(text))
            if not self.is_down and socket not in self._dead:
                server.send(text)

        def down(text):
            if not self.is_down and socket not in self._dead and not self.loses(json.loads(text)):
                socket.send(text)

        socket.on_message(up)
        server.on_message(down)
