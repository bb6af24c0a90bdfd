"""The first schema."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(20), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("moves", Integer, nullable=False),
        Column("acting", Text, nullable=False),
        Column("due", Double),
    )
    op.create_index("ix_tables_due", "tables", ["due"])
    op.create_table(
        "rooms",
        _table_id(),
        Column("code", String(12)),
        Column("created", Double, nullable=False),
        Column("room", Text, nullable=False),
    )
    op.create_index("ix_rooms_code", "rooms", ["code", "created"])
    op.create_table(
        "journal",
        _table_id(),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("receipt", String(32)),
        Column("entry", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        _table_id(),
        Column("visitor", String(32), primary_key=True),
        Column("updated", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_members_visitor", "members", ["visitor", "updated", "table_id"])
    op.create_table(
        "settings", Column("name", String(40), primary_key=True), Column("value", Text, nullable=False)
    )


def _table_id() -> Column[str]:
    return Column("table_id", String(20), ForeignKey("tables.id"), primary_key=True)
