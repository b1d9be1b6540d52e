"""Dragon's Gold's components, and what its rules say in the positions of some random games."""

from itertools import product
from random import Random

from dragontable import IllegalMoveError, new_game
from dragontable.core.seats import SEATS
from dragontable.games.dragons_gold.rules import RULES, events, moves, scoring
from dragontable.games.dragons_gold.rules.components import ATTACK
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.options import CHOICES
from dragontable.games.dragons_gold.rules.tokens import BAG, GEMS, KINDS, NOTHING, Tokens


def cases():
    found = {"hands": [], "attacks": [], "offers": [], "proposals": [], "divisions": [], "ends": []}
    for seed, (players, division) in enumerate(product(RULES.players, CHOICES["division"])):
        options = {"division": division, "scoring": CHOICES["scoring"][players % 2], "magic": "on"}
        _play(new_game("dragons-gold", players, seed=seed, **options), Random(seed), found)
    return found | {
        "kinds": KINDS,
        "gems": GEMS,
        "bag": BAG,
        "attack": ATTACK,
        "players": list(RULES.players),
        "usualPlayers": RULES.default_players,
        "spells": {name: {"copies": card.copies, "isPair": card.is_pair} for name, card in CARDS.items()},
        "phrases": sorted(RULES.phrases),
        "prices": [_prices(players, way) for players in RULES.players for way in CHOICES["scoring"]],
    }


def _prices(players, way):
    """What one seat scores with a single token, and with a set of gems, when nobody else holds anything."""

    def sheet(*tokens):
        return scoring.score([Tokens.of(*tokens), *[NOTHING] * (players - 1)], way)[0]

    alone = {token: sheet(token).total for token in KINDS}
    tied = scoring.majority_points([1, 1, *[0] * (players - 2)], way)[0]
    return {"players": players, "scoring": way, "alone": alone, "tied": tied, "set": sheet(*GEMS).sets}


def _play(game, rng, found):
    while not game.result:
        if game.is_timed and rng.random() < 0.02:
            game.expire()
            continue
        seat = rng.choice(game.to_act)
        seen = game.observe(seat)
        move = seen.random_move(rng)
        if any(isinstance(legal, moves.Cast | moves.Pocket) for legal in seen.legal_moves):
            found["hands"].append({"seat": seat, "moves": [_aimed(game, seat, legal) for legal in seen.legal_moves]})
        if isinstance(move, moves.Done):
            state = game.state.copy()
            found["offers"] += [_offer(state, seat, rng) for _ in range(20)]
        if isinstance(move, moves.Propose):
            found["proposals"].append({"move": str(move), "shares": move.shares, "loot": seen.view.kill.loot})
        if isinstance(move, moves.Divide):
            found["divisions"].append({"move": str(move), "piles": move.piles})
        game.play(seat, move)
        if isinstance(move, moves.Attack):
            found["attacks"].append(_attack(seen, move, game.observe(seat)))
    found["ends"].append({"view": game.observe(None).view, "scores": game.result.scores})


def _aimed(game, seat, move):
    """A move, with what the rules say that it was aimed at."""
    if not isinstance(move, moves.Cast):
        return {"move": str(move), "cast": None}
    state = game.state.copy()
    before = len(state.journal.history(seat))
    state.play(seat, move)
    return {"move": str(move), "cast": state.journal.history(seat)[before]}


def _attack(before, move, after):
    slays = any(isinstance(event, events.Slain) and not event.stalled for event in after.history[len(before.history) :])
    lair = before.view.lairs[move.lair - 1]
    dealt = next(event.attack for event in after.history[len(before.history) :] if isinstance(event, events.Attacked))
    return {
        "lair": lair,
        "bonus": before.view.attack_bonus,
        "adventurer": move.adventurer,
        "left": max(0, lair.strength_left - dealt),
        "slays": slays,
    }


def _offer(state, seat, rng):
    """Any offer, good or bad, and the rules' answer to it."""
    view = state.view(seat)
    give, want = (Tokens.of(*rng.choices(KINDS, k=rng.choice([0, 1, 1, 1, 2]))) for _ in range(2))
    to = rng.choice([other if other != seat else None for other in SEATS[: len(view.seats)]])
    move, refusal = moves.Offer(to, give, want), None
    try:
        state.play(seat, move)
    except IllegalMoveError as error:
        refusal = error.code
    return {
        "move": str(move),
        "terms": {"to": to, "give": give, "want": want},
        "screen": view.own.screen,
        "standing": sum(offer.author == seat for offer in view.market.offers),
        "refusal": refusal,
    }
