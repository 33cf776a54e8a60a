"""What a listing says of each table. The first listing fills it in for those stored before."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("summary", sa.Text))
