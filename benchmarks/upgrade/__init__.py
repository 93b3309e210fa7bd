"""A real upgrade: what players stored with the first release must play on in this build."""
