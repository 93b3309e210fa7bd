"""Add what tournaments need to call their players."""

revision = "9"
down_revision = "8"


def upgrade() -> None:
    """Create the tables."""
