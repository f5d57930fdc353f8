"""AEAC's rulings, mended answers and erased names."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0005", "0004"

# A game last stated or voided by an officer who does not direct its event, or by the operator.
MARK_RULINGS = """
UPDATE postal_game SET ruled_by = stated_by
WHERE stated_by <> (SELECT arbiter FROM event WHERE event.id = postal_game.event_id)
AND (stated_by IN (SELECT address FROM person WHERE is_officer) OR stated_by IN ('operador', 'operator'))
"""


def upgrade() -> None:
    op.add_column("postal_game", sa.Column("board", sa.Integer()))
    op.add_column("postal_game", sa.Column("ruled_by", sa.String()))
    op.add_column("postal_game", sa.Column("messages", sa.JSON()))
    op.add_column("seat", sa.Column("spelling", sa.String()))
    op.add_column("name_question", sa.Column("offered", sa.JSON()))
    op.add_column("name_question", sa.Column("newcomer_id", sa.String()))
    op.add_column("name_question", sa.Column("ruled_by", sa.String()))
    op.add_column(
        "name_question", sa.Column("officers_told", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "colour_question",
        sa.Column(
            "game_id", sa.Integer(), sa.ForeignKey("postal_game.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("messages", sa.JSON(), nullable=False),
    )
    op.create_table(
        "erased_name",
        sa.Column("mark", sa.String(), primary_key=True),
        sa.Column("player_id", sa.String(), sa.ForeignKey("player.id", ondelete="CASCADE"), primary_key=True),
    )
    op.execute(MARK_RULINGS)
