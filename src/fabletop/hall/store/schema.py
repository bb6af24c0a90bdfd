"""The database's tables. A change here needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("acting", Text, nullable=False),
    Column("due", Double, index=True),
)
"""What every move changes. `due` is when the hall must next act unasked."""

rooms = Table(
    "rooms",
    metadata,
    Column("table_id", String(20), ForeignKey("tables.id"), primary_key=True),
    Column("code", String(12)),
    Column("created", Double, nullable=False),
    Column("room", Text, nullable=False),
    Index("ix_rooms_code", "code", "created"),
)

journal = Table(
    "journal",
    metadata,
    Column("table_id", String(20), ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("receipt", String(32)),
    Column("entry", Text),
    sqlite_with_rowid=False,
)
"""One row a change, never rewritten. `receipt` stands for the command that made it."""

members = Table(
    "members",
    metadata,
    Column("table_id", String(20), ForeignKey("tables.id"), primary_key=True),
    Column("visitor", String(32), primary_key=True),
    Column("updated", Double, nullable=False),
    Index("ix_members_visitor", "visitor", "updated", "table_id"),
    sqlite_with_rowid=False,
)

keepsakes = Table(
    "keepsakes",
    metadata,
    Column("visitor", String(32), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("keepsake", Text, nullable=False),
)
"""What each visitor carries from the last game that they finished into their next of that kind."""

settings = Table(
    "settings",
    metadata,
    Column("name", String(40), primary_key=True),
    Column("value", Text, nullable=False),
)
