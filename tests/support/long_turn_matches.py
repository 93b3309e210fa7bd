"""Short matches with a ladder or a named double, whose errors are plain from the rules alone."""

from tests.records.match_texts import mat

_INDENT = " " * 29


def match_from(variant, start, rows, length=1, rules=""):
    """Return a .mat file of one game. With no `start` it begins in the usual way."""
    tags = {"Variation": variant, "StartBoard": start, "HouseRules": rules}
    header = "".join(f'; [{name} "{value}"]\n' for name, value in tags.items() if value)
    return mat(length, ((0, 0), rows), header=header).encode()


# Ann could bear everything off with fives or sixes. She names aces, and loses.
WRONG_DOUBLE = match_from(
    "Acey-Deucey",
    "5:4,2:1,1:1/1:1",
    f"  1) 21: 2/off 1/off\n  2) 11: 5/1\n  3) 65: 5/off(2){_INDENT}21: 1/off\n",
)

# Bob's 13-point stops Ann's ladder after one six, and three sixes pass to him.
PASSED_SIXES = match_from(
    "Gioul",
    "24:1,11:4/13:1,9:2,8:2",
    f"  1) 55: 11/6(4)\n  2) 66: 24/18{_INDENT}66: 9/3(2) 8/2\n  3){_INDENT}21: 13/10\n",
)
