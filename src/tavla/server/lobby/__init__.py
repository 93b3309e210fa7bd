"""Finding a match: tables for friends, seeks, and what is going on."""
