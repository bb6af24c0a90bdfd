"""Alembic's scripts, applied by `connect`."""
