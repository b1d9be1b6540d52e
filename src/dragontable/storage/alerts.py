"""Queueing and withdrawing alerts. Each statement belongs in the transaction that stores its cause."""

import sqlalchemy as sa

from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.storage.schema.alerts import alerts, pushes

NEW = 0.0
"""The `due` of an alert that is for now."""


def queue(alert: Alert) -> sa.Executable:
    """It does nothing if this alert is already queued or sent, and no harm if its player is gone."""
    key = f"{alert.player} {alert.kind} {alert.id} {alert.number}"
    row = {
        alerts.c.key: key,
        alerts.c.player_id: alert.player,
        alerts.c.kind: alert.kind,
        alerts.c.subject: alert.id,
        alerts.c.game: alert.game,
        alerts.c.name: alert.name,
        alerts.c.number: alert.number,
        alerts.c.expires: alert.expires,
        alerts.c.due: NEW if alert.due is None else alert.due,
        alerts.c.deadline: alert.deadline,
    }
    values = sa.select(*(sa.cast(sa.literal(value, column.type), column.type) for column, value in row.items()))
    return alerts.insert().from_select(list(row), values.where(~sa.exists().where(alerts.c.key == key)))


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
