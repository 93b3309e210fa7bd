"""Add reports, blocks, bans and bots."""

revision = "7"
down_revision = "6"


def upgrade() -> None:
    """Create the tables."""
