"""Play Dragonheart against a server's bot over plain HTTP, as a program in any language could.

With `dragontable serve` running: python http_client.py http://127.0.0.1:8642
"""

import json
import random
import sys
import time
import uuid
from urllib.request import Request, urlopen


def call(url, body=None, token=None):
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers), timeout=30) as answer:
        return json.load(answer)


def play(server):
    created = call(f"{server}/api/tables", {"game": "dragonheart", "seats": ["human", "novice"]})
    table = f"{server}/api/tables/{created['id']}"
    token = call(f"{table}/join", {"name": "Example", "bot": True})["token"]
    print(f"Watch at {server}/#/table/{created['id']}")
    while not (state := call(table, token=token))["result"]:
        if not state["legal_moves"]:
            time.sleep(0.05)
            continue
        # A language model would be given the text of GET {table}/text here, and asked for one of its lines.
        move = random.choice(state["legal_moves"])
        # The id makes it safe to send the move again, and the phase keeps a late move out of a later turn.
        call(f"{table}/moves", {"id": str(uuid.uuid4()), "move": move, "phase": state["view"]["phase"]}, token)
        print(state["seat"], move)
    print("Scores:", *state["result"]["scores"])


if __name__ == "__main__":
    play(sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8642")
