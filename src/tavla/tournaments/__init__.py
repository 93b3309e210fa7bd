"""Tournaments as pure functions: pairing, results and standings. Not a public API."""
