"""Alembic's scripts. A revision that has been released is never changed."""
