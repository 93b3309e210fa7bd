"""Add friends, recovery codes and the names of devices."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    """Create the tables."""
