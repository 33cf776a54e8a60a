"""When each table next has something to do with nobody there."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("wake_at", sa.Double))
    op.create_index("ix_tables_wake_at", "tables", ["wake_at"])
