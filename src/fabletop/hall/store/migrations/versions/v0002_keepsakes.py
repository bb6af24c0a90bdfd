"""What visitors carry from one game into the next."""

from alembic import op
from sqlalchemy import Column, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "keepsakes",
        Column("visitor", String(32), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("keepsake", Text, nullable=False),
    )
