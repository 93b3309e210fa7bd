"""A daily match between the referee and its witnesses, with no server."""

import json
from pathlib import Path
from random import Random

import pytest

from tavla.dice import Seal
from tavla.protocol.log import Log, MismatchError, fold
from tavla.protocol.messages import DAY
from tavla.protocol.outbox import settle
from tavla.protocol.rewinding import rewind
from tavla.protocol.sealing import MOST_RESEALS
from tavla.protocol.stored_match import read_header
from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.records import verify
from tavla.rules import Phase, Side, TavlaError, events
from tavla.server.play.referee import Draft, deadline_of
from tavla.server.play.shapes import TermsRequest

SEAL = Seal(bytes(range(32)), bytes(16))
SAMPLE = Path(__file__).parents[1] / "samples" / "sitting-v1-daily.json"


class House:
    """The referee of one daily match. A device is a name, from which its secret is made."""

    def __init__(self, **terms):
        self.now = 0
        self.random = Random(1)
        opened = {
            "seq": 1,
            "type": "opened",
            "at": 0,
            "terms": TermsRequest(days=3, **terms).terms(),
            "players": ["Ada"],
            "commitment": SEAL.commitment.hex(),
            "tournament": None,
        }
        self.entries = [opened]
        self.log = Log.open(opened)

    def change(self, step):
        draft = Draft(self.log, SEAL, self.now)
        step(draft)
        if draft.ending:
            draft.reveal(None)
        self.entries += draft.entries
        self.log = draft.log

    def obey(self, side, command):
        self.change(lambda draft: draft.obey(Side(side), command))

    def witness(self, side, device, rolls_shown=()):
        return WitnessedMatch.from_entries(self.entries, side, device.encode() * 8, rolls_shown)

    def visit(self, side, device):
        """Send all that a device owes, and return the types of those commands."""
        sent = []
        while command := self.witness(side, device).owed:
            self.obey(side, command)
            sent.append(command["type"])
        return sent

    def joined(self):
        assert self.visit(0, "laptop") == ["hash"]
        self.change(lambda draft: draft.seat("Bo"))
        assert self.visit(1, "tablet") == ["hash", "seed"]
        return self

    def sealed(self):
        assert self.joined().visit(0, "laptop") == ["seed"]
        return self

    def act(self):
        match = self.log.match
        command = {"type": "roll", "id": f"c{self.log.seq}", "seq": self.log.seq}
        if match.phase is Phase.PLAY:
            command |= {"type": "move", "play": str(self.random.choice(match.plays))}
        elif match.phase is Phase.NAMING:
            command |= {"type": "name_double", "die": 4}
        self.obey(match.actor, command)

    def restore(self, seq):
        restored = {"seq": seq + 1, "type": "restored", "at": self.now, "date": self.now}
        self.entries = [*self.entries[:seq], restored]
        self.log = fold(self.entries)


def seeds_given(house):
    return [entry["seed"] for entry in house.entries if entry["type"] == "seed"]


@pytest.mark.parametrize("variant", ["hypergammon", "gioul", "aceydeucey", "tavli"])
def test_a_player_is_asked_only_when_he_has_a_choice_and_the_record_verifies(variant):
    house = House(variant=variant, length=2).sealed()
    while not house.log.ended:
        game = house.log.match.game
        assert game.can_double or game.phase is Phase.NAMING or len(game.plays) > 1
        house.act()
    moves = [e for e in house.entries if e["type"] == "event" and e["event"]["type"] == "move"]
    assert any("id" not in entry for entry in moves)
    for side, device in enumerate(("laptop", "tablet")):
        witnessed = house.witness(side, device)
        record = witnessed.record()
        assert witnessed.gave_the_seed
        assert verify(record, witnessed.witness(record, has_sent_hash=True)) is None


def test_a_cube_decision_is_never_rolled_past_and_the_roll_buys_no_time():
    house = House(length=5).sealed()
    house.now = DAY
    house.act()
    assert house.log.match.game.can_double
    assert deadline_of(house.log) == 4 * DAY
    house.now = 2 * DAY
    house.act()
    assert house.log.match.phase is Phase.PLAY
    assert deadline_of(house.log) == 4 * DAY


def test_only_the_deadline_ends_it():
    house = House().sealed()
    house.act()
    late = house.log.match.actor
    house.now = 3 * DAY - 1
    house.change(lambda draft: draft.let_time_pass(away=(0, 0)))
    with pytest.raises(TavlaError, match="only its deadline"):
        house.change(lambda draft: draft.obey(late.opponent, {"type": "claim"}, away=(0, 0)))
    assert house.log.status == "playing"
    house.now += 1
    house.change(Draft.let_time_pass)
    assert (house.log.ended["reason"], house.log.match.winner) == ("timeout", late.opponent)


def test_another_device_goes_on_with_new_seeds_from_both():
    house = House().joined()
    assert house.visit(0, "phone") == ["reseal", "seed"]
    assert house.visit(0, "laptop") == []
    assert house.visit(1, "tablet") == ["seed"]
    assert house.log.status == "playing"
    assert len(set(seeds_given(house))) == 3
    assert house.witness(0, "phone").gave_the_seed
    assert not house.witness(0, "laptop").gave_the_seed


def test_the_sealing_begins_again_only_so_often():
    house = House().joined()
    for number in range(MOST_RESEALS):
        for side in Side:
            assert house.visit(side, f"new {side} {number}") == ["reseal", "seed"]
    assert house.visit(0, "yet another") == []
    with pytest.raises(TavlaError, match="too often"):
        house.obey(0, {"type": "reseal", "id": "again", "seq": 0, "hash": "ab" * 32})
    assert house.log.awaited == (Side.WHITE,)


def test_a_seed_that_is_known_cannot_be_kept_for_a_new_round():
    house = House().joined()
    [known] = seeds_given(house)
    house.visit(0, "phone")
    with pytest.raises(TavlaError, match="not the one that was hashed"):
        house.obey(1, {"type": "seed", "id": "old", "seq": 0, "seed": known})
    with pytest.raises(TavlaError, match="in place of a seed that is due"):
        house.obey(0, {"type": "reseal", "id": "late", "seq": 0, "hash": "ab" * 32})


def test_two_open_devices_of_one_player_do_not_take_the_sealing_from_each_other():
    house = House().joined()
    house.obey(0, house.witness(0, "phone").owed)
    frame = {"type": "entries", "entries": house.entries[-1:], "now": 0}
    owed = house.witness(0, "laptop").owed
    assert owed["type"] == "reseal"
    assert settle([], frame, 0, owed)["to_send"] == []


def test_entries_are_given_up_only_for_a_restore_and_their_rolls_must_come_again():
    house = House().sealed()
    backed_up = house.log.seq
    for _ in range(4):
        house.act()
    heard = house.entries
    with pytest.raises(MismatchError):
        rewind(heard, heard[:backed_up])
    assert rewind(heard, [heard[0] | {"players": ["(deleted)"]}, *heard[1:]]) is None

    house.restore(backed_up)
    lost = rewind(heard, house.entries)
    assert (lost["kept"], lost["needs_new_seed"]) == (backed_up, False)
    for _ in range(4):
        house.act()
    witnessed = house.witness(0, "laptop", lost["rolls_shown"])
    with pytest.raises(MismatchError):  # the same restore excuses nothing more
        rewind(house.entries, house.entries[:-2])

    *same, (high, low) = lost["rolls_shown"]
    assert witnessed.log.rolls > len(same)
    with pytest.raises(MismatchError, match="shown before"):
        house.witness(0, "laptop", [*same, (high % 6 + 1, low)])


def test_a_restore_to_before_the_dice_were_sealed_needs_a_new_seed():
    house = House().sealed()
    heard = house.entries
    house.restore(3)
    assert rewind(heard, house.entries) == {"kept": 3, "rolls_shown": [], "needs_new_seed": True}


def test_a_stored_daily_match_still_opens():
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    header = read_header(stored["header"])
    witnessed = WitnessedMatch.from_entries(
        stored["events"], header.side, header.seed, header.rolls_shown
    )
    assert witnessed.gave_the_seed
    assert witnessed.log.reseals.round == 1
    assert isinstance(witnessed.log.last_event, events.Roll)
