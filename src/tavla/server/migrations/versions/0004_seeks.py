"""Add seeks."""

revision = "4"
down_revision = "3"


def upgrade() -> None:
    """Create the tables."""
