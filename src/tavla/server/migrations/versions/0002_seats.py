"""Find an account's running matches without reading its finished ones."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Index each seat together with the status."""
    for seat in ("first", "second"):
        op.create_index(f"{seat}_seats", "matches", [seat, "status"])
        op.drop_index(f"ix_matches_{seat}", "matches")
