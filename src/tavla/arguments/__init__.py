"""Turns what a programmer passes into the value that he means, or says clearly what is wrong.

The browser has no use for this, and does not download it. Lower packages therefore import it only
inside a function, once they have seen an argument that is not of their own exact type.
"""
