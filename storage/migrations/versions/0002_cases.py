"""Accepted cases stand, and settings have dates."""

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    pass
