"""The tables of reports, blocks and bans."""
