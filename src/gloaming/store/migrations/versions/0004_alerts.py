"""Alert addresses, the outbox, and the server's key for Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    table, address = (
        sa.ForeignKey("tables.id", ondelete="CASCADE"),
        sa.ForeignKey("alert_addresses.id", ondelete="CASCADE"),
    )
    op.create_table(
        "alert_addresses",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, table, nullable=False),
        sa.Column("seat", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("device", sa.Text, nullable=False),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.UniqueConstraint("table_id", "seat", "device"),
    )
    op.create_table(
        "outbox",
        sa.Column("address", sa.Text, address, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("due", sa.Double, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
