"""Short match files, as a player's folder would hold them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tavla.records import Player
from tavla.records.files import MatchDetails, Transcript, write_match
from tavla.rules import Settings
from tests.support.tables import random_match


def short_match(seed, white, black, **details):
    """A match of hypergammon to one point, which is reviewed in a moment."""
    table = random_match(Settings("hypergammon"), seed, (Player(white), Player(black)))
    transcript = Transcript.of(table.record())
    transcript.details = MatchDetails(**details)
    return transcript


def written(transcript, extension=".mat"):
    return write_match(transcript, extension).encode()


def cut_short(mat):
    """A .mat file without its last lines, and cut in the middle of a play."""
    *lines, last = mat.decode().rstrip().splitlines()[:-2]
    return "\n".join([*lines, last[: last.index("/") + 2]]).encode()


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
