"""What the page's worker runs: a command in, a view and things to store out.

The messages are private to the page, which is built and shipped with this package.
"""
