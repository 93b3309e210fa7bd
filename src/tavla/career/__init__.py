"""The career: a wallet, tables, the Daily Gauntlet, missions and the Bazaar. Not a public API."""
