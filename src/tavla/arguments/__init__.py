"""Turns what a programmer passes into the value that he means, or says clearly what is wrong.

The browser has no use for this, and does not download it. Lower packages reach it only through
`tavla.rules.library`, once they have seen an argument that is not of their own exact type.
"""
