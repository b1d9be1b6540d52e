"""Alerts for players, and their way to the players' devices."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA

# It has no key to `players`, so that a player's deletion can't make the write of an alert's cause fail.
alerts = sa.Table(
    "alerts",
    METADATA,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("subject", sa.Text, nullable=False),
    sa.Column("game", sa.Text),
    sa.Column("name", sa.Text),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("expires", sa.BigInteger),
    # An uptime, or 0 for now. Null once the alert is sent.
    sa.Column("due", sa.Double),
    sa.Column("deadline", sa.Double),
    # The row stays for some days after this, so that the same alert isn't queued again.
    sa.Column("sent", sa.BigInteger),
    sa.Index("alerts_by_subject", "subject", "player_id"),
    sa.Index("alerts_by_due", "due"),
)

subscriptions = sa.Table(
    "subscriptions",
    METADATA,
    # A digest of the endpoint, which is long and secret.
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), nullable=False),
    sa.Column("service", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    # The origin of the page that subscribed, if it is an https one.
    sa.Column("site", sa.Text),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Index("subscriptions_by_device", "device_id"),
)

# An alert that a push service has yet to take.
pushes = sa.Table(
    "pushes",
    METADATA,
    sa.Column("alert", sa.Text, sa.ForeignKey("alerts.key", ondelete="CASCADE"), primary_key=True),
    sa.Column("subscription", sa.Text, sa.ForeignKey("subscriptions.id", ondelete="CASCADE"), primary_key=True),
    # In seconds since 1970: a crash can turn uptime back, unless a table's deadline is pending.
    sa.Column("due", sa.BigInteger, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Index("pushes_by_due", "due"),
)

# At most one row: the key with which this server signs its pushes, as PEM and as browsers want its public half.
push_keys = sa.Table(
    "push_keys",
    METADATA,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("private", sa.Text, nullable=False),
    sa.Column("public", sa.Text, nullable=False),
    sa.Column("for_browsers", sa.Text, nullable=False),
)
