"""The club."""

import sqlalchemy as sa
from alembic import op

from dragontable.storage.schema import METADATA

revision = "3"
down_revision = "2"


def upgrade() -> None:
    METADATA.create_all(op.get_bind())
    with op.batch_alter_table("codes") as codes:
        codes.alter_column("table_id", existing_type=sa.Text, nullable=True)
        codes.add_column(sa.Column("tournament_id", sa.Text))
        codes.create_foreign_key("codes_tournament", "tournaments", ["tournament_id"], ["id"], ondelete="CASCADE")
    op.create_index("codes_by_tournament", "codes", ["tournament_id"])
