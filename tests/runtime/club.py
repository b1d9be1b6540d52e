"""Players and their finished games, on the rig."""

from random import SystemRandom

from dragontable.protocol import messages as m
from dragontable.runtime.players import Players
from dragontable.table import creation, members, seating
from dragontable.table.identity import Device


def sign_up(rig, *names):
    return [rig.call(Players(rig.registry).create, name) for name in names]


def arrange(rig, *seats, game="dragonheart", tournament=None, **settings):
    """A table in play for devices and bots' levels."""
    who = [seat.player if isinstance(seat, Device) else seat for seat in seats]
    asked = creation.Arrangement(game, who, m.NewSettings(**settings), tournament=tournament)
    stored = creation.arrange(asked, SystemRandom(), rig.clock.now().wall)

    async def write():
        await rig.store.write(created=[stored])

    rig.call(write)
    return stored.listing.id


def leave(rig, table, device):
    rig.run(table, seating.Leave(rig.run(table, members.Enter(device)).token))


def duel(rig, winner, loser, deliver=True, **settings):
    table = arrange(rig, loser, winner, **settings)
    leave(rig, table, loser)
    if deliver:
        rig.call(rig.outbox.deliver)
    return table
