"""A kill, step by step."""

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import division, events, market, theft
from dragontable.games.dragons_gold.rules.components import MARKET_DRAGON, Adventurer
from dragontable.games.dragons_gold.rules.magic import casting
from dragontable.games.dragons_gold.rules.position import Beast, Kill, Lair, Position
from dragontable.games.dragons_gold.rules.tokens import NOTHING, Tokens


def begin(position: Position, lair: Lair, stalled: bool) -> None:
    beast = lair.beast
    assert beast
    hidden = position.draw(beast.card.hidden)
    kill = position.kill = Kill(lair, beast, _rank(lair), beast.treasure + hidden)
    beast.treasure = NOTHING
    position.journal.tell(events.Slain(lair.number, beast.card, tuple(lair.attackers), hidden, kill.loot, stalled))
    wizards = kill.seats_with(Adventurer.WIZARD)
    if not position.has_magic and len(wizards) == 1 and kill.loot.red:
        red = Tokens(red=kill.loot.red)
        kill.loot -= red
        position.players[wizards[0]].screen += red
        position.journal.tell(events.WizardTook(wizards[0], red))


def go_on(position: Position) -> None:
    """Take the next step that is still to be done."""
    kill = position.current_kill
    if kill.shares is None:
        division.begin(position)
    elif not kill.is_paid:
        _pay(position, kill, kill.shares)
    elif kill.draws:
        casting.draw_next(position)
    elif kill.thieves:
        theft.begin(position)
    else:
        _clear_lair(position, kill.lair)


def deal_dragon(position: Position, lair: Lair) -> None:
    card = position.dragons.pop()
    lair.beast = Beast(card, card.strength, position.draw(card.shown))
    position.journal.tell(events.DragonDealt(lair.number, card, lair.beast.treasure))


def _rank(lair: Lair) -> tuple[Seat, ...]:
    attack: dict[Seat, int] = {}
    for attacker in lair.attackers:
        attack[attacker.seat] = attack.get(attacker.seat, 0) + attacker.attack
    # The sort is stable, so equal attacks stay in order of arrival.
    return tuple(sorted(attack, key=lambda seat: -attack[seat]))


def _pay(position: Position, kill: Kill, shares: dict[Seat, Tokens]) -> None:
    casting.before_sharing(position, shares)
    for seat, share in shares.items():
        position.players[seat].screen += share
    if any(shares.values()):
        position.journal.tell(events.Shared(dict(sorted(shares.items()))))
    kill.loot, kill.is_paid = NOTHING, True
    if position.has_magic:
        wizards = kill.seats_with(Adventurer.WIZARD)
        kill.draws = [seat for seat in wizards for _ in range(shares.get(seat, NOTHING).red)]
    kill.thieves = kill.seats_with(Adventurer.THIEF)


def _clear_lair(position: Position, lair: Lair) -> None:
    for attacker in lair.attackers:
        position.send_home(attacker)
    lair.attackers, lair.beast, position.kill = [], None, None
    if position.dragons and position.bag:
        deal_dragon(position, lair)
        position.dealt += 1
        if position.dealt == MARKET_DRAGON:
            market.begin(position)
