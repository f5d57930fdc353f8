"""Corrections that wait, and arbiters' former records."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    op.add_column("report_case", sa.Column("correction_since", sa.DateTime(timezone=True)))
    op.add_column("report_case", sa.Column("stale_by", sa.String()))
    op.create_index("ix_report_case_stale_by", "report_case", ["stale_by"])
    op.add_column("case_message", sa.Column("aside", sa.String()))
    op.create_table(
        "former_arbiter",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("title", sa.String()),
        sa.Column("liga", sa.String()),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
    )
