"""The profile's messages. web/worker/messages.ts is generated from them."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.coach.library_messages import MatchFacts, OwnNames
from tavla.app.coach.messages import StoredPuzzle
from tavla.app.coach.real_dice.messages import KeptDraft
from tavla.app.match.messages import Finished, Stored


class StoredStudy(TypedDict):
    """A reviewed or imported match, as the page stores it. `side` is the player's, if known.

    `prs` has each side's PR, `decisions` how many decisions each PR is the mean of, and `lucks`
    each side's luck. A row of the first release lacks those two. An imported file that is not
    Unicode was read in the code page of `language`.

    `date` is when the match was imported or played here. `is_side_by_name` is true if his names
    decided the side, and false if he chose it himself. Old rows get their `facts` in time.
    `was_helped` marks a practice match in which he took a hint or the tutor's advice.
    """

    id: str
    title: str
    date: str
    imported: bool
    prs: list[float | None]
    decisions: NotRequired[list[int]]
    lucks: NotRequired[list[float]]
    side: int | None
    language: NotRequired[str]
    is_side_by_name: NotRequired[bool]
    was_helped: NotRequired[bool]
    facts: NotRequired[MatchFacts]


class StudyWithFile(StoredStudy):
    """A study as a profile file has it. `file` is an imported match's bytes, in base64."""

    file: str | None


class Imported(TypedDict):
    """The contents of a profile file."""

    settings: Stored
    matches: list[Finished]
    studies: list[StudyWithFile]
    puzzles: list[StoredPuzzle]
    career: Stored | None
    drafts: list[KeptDraft]
    own_names: NotRequired[OwnNames]


class ProfileOutline(TypedDict):
    """The text of a profile file that comes before, between and after its match records."""

    before: str
    between: str
    after: str


class RollsView(TypedDict):
    """One side's dice over all matches. `chance` is how often fair dice stray at least as far."""

    faces: list[int]
    expected_per_face: float
    doubles: int
    expected_doubles: float
    chance: float | None
    verdict: Literal["too_few", "ordinary", "unusual"]


class Tally(TypedDict):
    """Matches against the computer in one variant."""

    variant: str
    played: int
    won: int


class ProfileView(TypedDict):
    """The player's record against the computer, and both sides' dice."""

    tallies: list[Tally]
    rolls: tuple[RollsView, RollsView]


class PrHistory(TypedDict):
    """The player's PR in each of his latest matches, the oldest first, and over all of them."""

    prs: list[float]
    overall: float
