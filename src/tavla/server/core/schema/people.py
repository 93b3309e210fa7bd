"""The tables of friends, recovery codes and devices."""
