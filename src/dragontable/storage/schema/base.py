"""What every part of the schema is added to."""

import sqlalchemy as sa

METADATA = sa.MetaData()
