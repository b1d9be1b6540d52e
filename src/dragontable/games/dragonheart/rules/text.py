"""An observation as plain text, with all that a newcomer or a language model needs to choose a move."""

from collections import Counter

from dragontable.core.seats import LETTERS
from dragontable.games.dragonheart.rules.cards import DECK, ROOM, SAILINGS, Cards, Kind
from dragontable.games.dragonheart.rules.events import Played
from dragontable.games.dragonheart.rules.story import tell
from dragontable.games.dragonheart.rules.view import HeartView, ObservationData

_PLAYS_RETOLD = 4

_RULES = """\
DRAGONHEART, a card game for two. The higher score wins; the Great Dragon's holder wins a tie.
On your turn, play one or more cards of one kind onto that kind's space, then draw up to 5. Nobody may pass.
A card's number is its points. Played cards stay on their space until someone takes them, and score for the taker:
- chest, petrified: take nothing.
- fire: takes all chests.
- sorceress: takes all chests or all petrified.
- troll: takes all sorceresses.
- huntress (room for 3): the third takes all fire; the huntresses go to the dock.
- knight (room for 2): the second takes all sorceresses or all trolls; the knights go to the dock.
- dwarf (room for 4): the fourth takes the four dwarves.
- ship (room for 3): the third takes the dock, and the ships sail out of the game.
Taking petrified wins you the Great Dragon: 3 points and a hand of 6, until the opponent takes petrified.
After the third sailing, or a turn that empties the player's deck, the opponent has one last turn."""

_NOTATION = """\
NOTATION
'play dwarf1 dwarf2' plays those cards. 'play sorceress2 take chest' also chooses the pile to take."""


def describe(observation: ObservationData) -> str:
    """The rules, the position, the latest plays, the notation and the legal moves."""
    parts = [_RULES, describe_position(observation), _lately(observation)]
    if observation.legal_moves:
        moves = "\n".join(map(str, observation.legal_moves))
        parts += [_NOTATION, f"YOUR MOVE\nAnswer with exactly one of these lines:\n{moves}"]
    return "\n\n".join(filter(None, parts))


def describe_position(observation: ObservationData) -> str:
    view, seat = observation.view, observation.seat
    who = "You are watching." if seat is None else f"You are seat {seat.letter}."
    lines = ["POSITION", f"{who} {_waiting(view)}"]
    for kind in Kind:
        room = f" (room for {ROOM[kind] - len(view.spaces[kind])} more)" if kind in ROOM else ""
        lines.append(f"{kind} space{room}: {_pile(view.spaces[kind])}")
    lines += [f"Dock: {_pile(view.dock)}", f"Sailings: {view.sailings} of {SAILINGS}"]
    for number, side in enumerate(view.seats):
        dragon = " with the Great Dragon" if number == view.great_dragon else ""
        lines.append(
            f"Seat {LETTERS[number]}: {side.score} points{dragon}; {side.hand_size} cards in hand, "
            f"{side.deck_size} in the deck. Not yet played: {_unplayed(observation, number)}"
        )
    if seat is not None:
        lines.append(f"Your hand: {' '.join(view.hand) or 'empty'}")
    if view.top_card:
        lines.append(f"The top card of your deck is {view.top_card}.")
    return "\n".join(lines)


def _waiting(view: HeartView) -> str:
    if not view.to_act:
        return "The game is over." if view.last_turn else "Chance is to move."
    return f"Turn {view.phase}: {view.to_act[0].letter} is to play." + " It is the last turn." * view.last_turn


def _pile(cards: Cards) -> str:
    if not cards:
        return "empty"
    points = sum(card.points for card in cards)
    return " ".join(cards) + (f" = {points}" if points else "")


def _unplayed(observation: ObservationData, seat: int) -> str:
    kinds = Counter(card.kind for card in DECK)
    for event in observation.history:
        if isinstance(event, Played) and event.seat == seat:
            kinds[event.cards[0].kind] -= len(event.cards)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.items() if count) or "nothing"


def _lately(observation: ObservationData) -> str:
    history = observation.history
    plays = [place for place, event in enumerate(history) if isinstance(event, Played)][-_PLAYS_RETOLD:]
    if not plays:
        return ""
    return "\n".join(["LATELY", *filter(None, (tell(event, LETTERS) for event in history[plays[0] :]))])
