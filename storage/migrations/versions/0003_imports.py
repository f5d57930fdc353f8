"""Erasure, imports, and players by birth date."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0003", "0002"

ERASED_NAMES = ("Anónimo", "Anonymous")


def upgrade() -> None:
    op.add_column("player", sa.Column("erased", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("player", sa.Column("last_sheet", sa.Date(), nullable=True))
    op.create_index("ix_player_born", "player", ["born"])
    op.add_column(
        "list_entry", sa.Column("in_sheet", sa.Boolean(), nullable=False, server_default=sa.false())
    )

    player = sa.table("player", *map(sa.column, ("id", "name", "erased", "hidden", "last_sheet")))
    entry = sa.table("list_entry", *map(sa.column, ("list_id", "player_id")))
    lists = sa.table("rating_list", *map(sa.column, ("id", "kind", "in_force_from")))
    op.execute(player.update().where(player.c.name.in_(ERASED_NAMES)).values(erased=True, hidden=True))
    # Nothing recorded whom a sheet named, so everyone on an imported list counts as named by it.
    last_sheet = (
        sa.select(sa.func.max(lists.c.in_force_from))
        .where(lists.c.kind == "imported", lists.c.id == entry.c.list_id, entry.c.player_id == player.c.id)
        .scalar_subquery()
    )
    op.execute(player.update().values(last_sheet=last_sheet))
