"""The commands of the Profile screen and of backups."""

from __future__ import annotations

from tavla.app.coach.library_messages import OwnNames
from tavla.app.coach.messages import StoredPuzzle
from tavla.app.coach.real_dice.messages import KeptDraft
from tavla.app.match.messages import Finished, Stored, Summary
from tavla.rules import TavlaError

from . import figures
from .file import portable_career, write_outline
from .messages import Imported, PrHistory, ProfileOutline, ProfileView, StoredStudy, StudyWithFile
from .reader import ProfileReader


class InterruptedImportError(TavlaError):
    """The worker was replaced during an import, and so has lost the parts that it had read."""

    code = "unexpected"


class ProfileCommands:
    """Works out the player's figures, and writes and reads the profile file.

    The page gives each import a `job` number, because a backup may be read during another import.
    """

    def __init__(self) -> None:
        self._readers: dict[int, ProfileReader] = {}

    def profile(self, matches: list[Summary]) -> ProfileView:
        """Return the player's results and dice against the computer."""
        return figures.profile_view(matches)

    def pr_history(self, studies: list[StoredStudy]) -> PrHistory | None:
        """Return the player's PR over his latest matches."""
        return figures.pr_history(studies)

    def export_profile(
        self,
        settings: Stored,
        studies: list[StudyWithFile],
        puzzles: list[StoredPuzzle],
        career: Stored | None = None,
        own_names: OwnNames | None = None,
        drafts: list[KeptDraft] | None = None,
    ) -> ProfileOutline:
        """Return the text that goes round the stored match records to make a profile file."""
        return write_outline(settings, studies, puzzles, career, own_names, drafts)

    def portable_career(self, career: Stored) -> Stored:
        """Return a career as it goes into another profile: without its running matches."""
        return portable_career(career)

    def begin_import(self, job: int, known_matches: list[str]) -> None:
        """Get ready to read a file, passing over the matches with these ids."""
        self._readers[job] = ProfileReader(known_matches)

    def import_part(self, job: int, file: bytes) -> list[Finished]:
        """Read the next bytes of the file, and return the new matches that end in them."""
        reader = self._take_reader(job)
        matches = reader.feed(file)
        self._readers[job] = reader  # one that has failed is not put back
        return matches

    def finish_import(self, job: int) -> Imported:
        """Return the rest of the file. The page stores no part of it unless this succeeds."""
        return self._take_reader(job).finish()

    def _take_reader(self, job: int) -> ProfileReader:
        if job not in self._readers:
            raise InterruptedImportError("the import was interrupted")
        return self._readers.pop(job)
