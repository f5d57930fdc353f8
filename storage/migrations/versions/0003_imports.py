"""Erasure and imports."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0003", "0002"


def upgrade() -> None:
    op.add_column("player", sa.Column("erased", sa.Boolean(), nullable=False, server_default=sa.false()))
