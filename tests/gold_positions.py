"""Dragon's Gold positions, written out."""

from dragontable import new_game
from dragontable.core.game import parse_line
from dragontable.core.seats import SEATS, parse_seat
from dragontable.games.dragons_gold.rules import events, hunt
from dragontable.games.dragons_gold.rules.components import ATTACK, Adventurer, Attacker, Dragon
from dragontable.games.dragons_gold.rules.position import Beast, Player, Position, Turn
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens

A, B, C, D, E, F = SEATS
BYSTANDER = "20/1/0 silver"


def position(
    *lairs,
    players=3,
    screens=None,
    resting=None,
    spells=None,
    bag="silver " * 20,
    dragons="20/1/0",
    pile="",
    discards="",
    dealt=0,
    turn=A,
    fill=True,
    **options,
):
    """A game at the start of `turn`'s turn. The components need not add up to a real box.

    A lair is its dragon, its shown treasure and its attackers: "7/2/1 gold+blue B:knight4 C:thief".
    With `fill`, lairs that aren't given hold a dragon too strong to matter. Piles are top first.
    `screens`, `resting` and `spells` map seats to text. Giving `spells` turns magic on.
    """
    if spells is not None:
        options.setdefault("magic", "on")
    game = new_game("dragons-gold", players, seed=0, **options)
    table = Position(
        game.deal.options,
        [Player() for _ in range(players)],
        bag=[Token(word) for word in reversed(bag.split())],
        dragons=[_dragon(word) for word in reversed(dragons.split())],
        spell_pile=pile.split()[::-1],
        discards=discards.split(),
        dealt=dealt,
        turn=Turn(turn),
    )
    for lair, text in zip(table.lairs, (*lairs, *[BYSTANDER] * 4 * fill), strict=False):
        card, treasure, *attackers = text.split()
        lair.beast = Beast(_dragon(card), _dragon(card).strength, Tokens.parse(treasure))
        table.journal.tell(events.DragonDealt(lair.number, lair.beast.card, lair.beast.treasure))
        for word in attackers:
            seat, adventurer = parse_seat(word[0]), Adventurer(word[2:])
            lair.attackers.append(Attacker(seat, adventurer, ATTACK[adventurer]))
            table.players[seat].ready.remove(adventurer)
    for seat, text in (screens or {}).items():
        table.players[seat].screen = Tokens.parse(text)
        table.journal.tell(events.Shared({seat: Tokens.parse(text)}))
    for seat, text in (resting or {}).items():
        table.players[seat].resting = set(map(Adventurer, text.split()))
        table.players[seat].ready -= table.players[seat].resting
    for seat, text in (spells or {}).items():
        table.players[seat].spells = text.split()
    hunt.advance(table)
    game.state.position = table
    return game


def _dragon(text):
    return Dragon(*map(int, text.split("/")))


def play(game, *lines):
    """Lines as a record has them, chance's included."""
    for line in lines:
        game.apply(parse_line(game.rules, line))
    return game


def screen(game, seat):
    return str(game.observe(seat).view.own.screen)


def spells(game, seat):
    return " ".join(game.observe(seat).view.own.spells)


def lair(game, number):
    return game.observe(None).view.lairs[number - 1]


def attackers(game, number):
    return " ".join(f"{one.seat.letter}:{one.adventurer}" for one in lair(game, number).attackers)


def stage(game):
    return game.observe(None).view.stage
