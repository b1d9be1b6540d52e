"""The club."""

from alembic import op

from dragontable.storage.schema import METADATA

revision = "3"
down_revision = "2"


def upgrade() -> None:
    METADATA.create_all(op.get_bind())
