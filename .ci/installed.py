"""Checks that an installed copy serves the page and plays both games. Run it with that copy's Python."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import dragontable


def fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with build_opener(ProxyHandler({})).open(
        Request(url, data, {"Content-Type": "application/json"}), timeout=30
    ) as answer:
        return answer.read()


def wait_for(what: str, attempt: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(OSError):
            if value := attempt():
                return value
        time.sleep(0.2)
    sys.exit(f"gave up waiting for {what}")


def check_game(url: str, game: str, seats: list[str]) -> None:
    table = f"{url}/api/tables/" + json.loads(fetch(f"{url}/api/tables", {"game": game, "seats": seats}))["id"]
    result = wait_for(f"a game of {game}", lambda: json.loads(fetch(table))["result"])
    assert list(dragontable.read_record(fetch(f"{table}/record")).result.scores) == result["scores"]
    print(f"{game}: {result}")


def main() -> None:
    assert "site-packages" in dragontable.__file__, "this is not an installed copy"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, program = f"http://127.0.0.1:{port}", Path(sys.executable).with_name("dragontable")
    with tempfile.TemporaryDirectory() as data:
        server = subprocess.Popen([program, "serve", "--port", str(port), "--data", data, "--tempo", "0"])
        try:
            page = wait_for("the page", lambda: fetch(url + "/")).decode()
            scripts = re.findall(r'src="\./([^"]+\.js)"', page)
            assert scripts, "the page has no script"
            assert all(fetch(f"{url}/{script}") for script in scripts)
            check_game(url, "dragonheart", ["adept", "novice"])
            check_game(url, "dragons-gold", ["adept", "novice", "novice"])
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
