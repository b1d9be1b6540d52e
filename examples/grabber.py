"""A Dragonheart bot that takes what it can, and otherwise leaves as little as it can on the board.

From this folder: dragontable arena dragonheart grabber:Grabber random
"""

PREY = {"fire": "chest", "troll": "sorceress", "huntress": "fire", "dwarf": "dwarf"}
ROOM = {"huntress": 3, "knight": 2, "dwarf": 4, "ship": 3}


def points(cards):
    return sum(card.points for card in cards)


def worth(move, view):
    kind = move.cards[0].kind
    space = view.spaces[kind] + move.cards
    spaces = {**view.spaces, kind: space}
    if len(space) < ROOM.get(kind, 0):
        return -points(space) / 2
    taken = view.dock if kind == "ship" else spaces.get(move.take or PREY.get(kind), ())
    return points(taken) - points(move.cards) / 2


class Grabber:
    def choose(self, observation, time_left):
        return max(observation.legal_moves, key=lambda move: worth(move, observation.view))
