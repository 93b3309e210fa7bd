"""A device's one live connection, on which it follows feeds."""
