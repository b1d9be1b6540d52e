"""Queueing and withdrawing alerts. Each statement belongs in the transaction that stores its cause."""

from collections.abc import Collection

import sqlalchemy as sa

from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.storage.schema.alerts import alerts, pushes
from dragontable.storage.schema.players import players

NEW = 0.0
"""The `due` of an alert that is for now."""


def queue(alert: Alert) -> sa.Executable:
    """It does nothing if this alert is already queued or sent, and no harm if its player is gone."""
    return _queue(alert, sa.cast(sa.literal(alert.player), sa.Text))


def queue_for_all(alert: Alert, player_ids: Collection[str]) -> sa.Executable:
    """The same alert for each of these in place of its own player, in one statement however many they are."""
    return _queue(alert, players.c.id, players.c.id.in_(player_ids))


def _queue(alert: Alert, player: sa.ColumnElement[str], *chosen: sa.ColumnElement[bool]) -> sa.Executable:
    key = player + f" {alert.kind} {alert.id} {alert.number}"
    row = {
        alerts.c.kind: alert.kind,
        alerts.c.subject: alert.id,
        alerts.c.game: alert.game,
        alerts.c.name: alert.name,
        alerts.c.number: alert.number,
        alerts.c.expires: alert.expires,
        alerts.c.due: NEW if alert.due is None else alert.due,
        alerts.c.deadline: alert.deadline,
    }
    constants = (sa.cast(sa.literal(value, column.type), column.type) for column, value in row.items())
    values = sa.select(key, player, *constants).where(*chosen, ~sa.exists().where(alerts.c.key == key))
    return alerts.insert().from_select([alerts.c.key, alerts.c.player_id, *row], values)


def drop_names(table_id: str) -> sa.Executable:
    """For a table at which a name has changed. Its alerts then name only the game."""
    return alerts.update().where(alerts.c.subject == table_id).values(name=None)


def follow_name(player_id: str, name: str) -> sa.Executable:
    """It goes before the statement that renames the player."""
    return alerts.update().where(_names(player_id)).values(name=name)


def forget(player_id: str) -> sa.Executable:
    """It goes before the statement that deletes the player."""
    return alerts.delete().where((alerts.c.player_id == player_id) | _names(player_id))


def _names(player_id: str) -> sa.ColumnElement[bool]:
    """Whether an alert that is about no table has the player's name."""
    name = sa.select(players.c.name).where(players.c.id == player_id).scalar_subquery()
    return alerts.c.kind.in_(("challenge", "accepted")) & (alerts.c.name == name)


def withdraw(withdrawal: Withdrawal) -> list[sa.Executable]:
    chosen = [alerts.c.subject == withdrawal.id]
    if withdrawal.player is not None:
        chosen.append(alerts.c.player_id == withdrawal.player)
    if withdrawal.kinds is not None:
        chosen.append(alerts.c.kind.in_(withdrawal.kinds))
    if withdrawal.may_repeat:
        return [alerts.delete().where(*chosen)]
    return [
        pushes.delete().where(pushes.c.alert.in_(sa.select(alerts.c.key).where(*chosen))),
        alerts.delete().where(*chosen, alerts.c.sent.is_(None)),
    ]
