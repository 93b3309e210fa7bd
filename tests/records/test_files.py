"""Other programs' match files and position IDs."""

import json
import re
import shutil
import struct
import subprocess
import zlib
from random import Random

import pytest

from tavla.records import FormatError
from tavla.records.files import (
    Setting,
    Transcript,
    gnubg_id,
    read_id,
    read_match,
    write_match,
    xgid,
)
from tavla.rules import VARIANTS, Settings, TavlaError
from tavla.rules.variants import GAME_KEYS
from tests.engine.positions import random_games
from tests.records.match_texts import OPENING, mat, read
from tests.support.cases import CASES, SAMPLES, read_cases
from tests.support.tables import random_match

MAT = (SAMPLES / "short.mat").read_text(encoding="utf-8")
GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")
RESAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "code page": lambda text: text.encode("cp1252", errors="replace"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tab stops": lambda text: text.replace(" " * 8, "\t").encode(),
    "tabs": lambda text: re.sub(" {2,}", "\t", text).encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "title": lambda text: f"Club night: round 2, who wins?\n\n{text}".encode(),
}


def substance(transcript):
    """All but the names."""
    games = [
        (game.score, game.winner, game.points, [(a.kind, a.side, a.result) for a in game.acts])
        for game in transcript.games
    ]
    return transcript.settings.length, transcript.settings.games, games


def warnings_of(text):
    return [str(warning) for warning in read_match(text.encode()).warnings]


def shared_files():
    return [
        (case, (CASES / "matches" / case["file"]).read_bytes())
        for case in read_cases("matches/expected.jsonl")
    ]


def test_shared_files():
    for case, data in shared_files():
        found, cap = read_match(data), case["match_length"] or 10**9
        assert (found.settings.length or found.money_limit or 0, len(found.games)) == (
            case["match_length"],
            case["games"],
        )
        assert [min(n, cap) for n in found.score] == [min(n, cap) for n in case["score"]], case
        assert list(found.players) == case["players"]
        assert bool(found.warnings) == ("illegal" in case["file"]), case


@pytest.mark.long
def test_shared_files_however_they_are_saved_again():
    for number, (case, data) in enumerate(shared_files()):
        if data.startswith(b"RGMH") or case["games"] > 4:
            continue
        text, expected = data.decode("utf-8-sig").replace("\r", ""), substance(read_match(data))
        for way in list(RESAVED)[number % 4 :: 4]:
            try:
                found = substance(read_match(RESAVED[way](text)))
            except FormatError as error:
                found = str(error)
            assert found == expected or (way == "tabs" and "lost their spacing" in found), (
                case,
                way,
            )


def test_shared_ids():
    for case in read_cases("matches/ids.jsonl"):
        setting = read_id(case["xgid"])
        assert setting.beavers == (case["xgid"].split(":")[7] in ("2", "3"))
        found = json.loads(json.dumps(setting._asdict() | {"board": str(setting.board)}))
        assert found == {key: case[key] for key in found}
        assert gnubg_id(setting) == case["gnubg_id"]
        assert xgid(setting).split(":")[:7] == case["xgid"].split(":")[:7]
        assert read_id(case["gnubg_id"])._replace(dice=None) == setting._replace(dice=None)


def test_ids_round_trip():
    for number, (board, dice, _) in enumerate(next(random_games(VARIANTS["classic"]))):
        owner = (None, "mover", "opponent")[number % 3]
        stakes = 2 if owner else 1, owner, (number % 5, 2), 7
        setting = Setting(board, ("top", "bottom")[number % 2], (max(dice), min(dice)), *stakes)
        assert read_id(xgid(setting)) == read_id(gnubg_id(setting)) == setting
        assert read_id(xgid(setting).removeprefix("XGID=")) == setting
        assert read_id(str(board)).board == board


@pytest.mark.parametrize(
    "text", ["", "XGID=short:0:0", f"XGID={'P' * 25}-:0:0:1:00:0:0:0:0:10", "/" * 14, "x" * 10**6]
)
def test_a_bad_id_is_refused(text):
    with pytest.raises(TavlaError):
        read_id(text)


def test_our_own_sample_of_the_quirks():
    found = read_match(MAT.encode())
    assert (found.players, found.score, found.warnings) == (("Zoë Left", "Right"), (2, 1), ())
    assert [game.is_resigned for game in found.games] == [False, True]
    assert str(found.games[0].acts[1].result).startswith("24:2,13:4,8:2,7:2,6:5/bar:1")


@pytest.mark.parametrize("way", RESAVED)
def test_our_own_sample_however_it_is_saved(way):
    assert substance(read_match(RESAVED[way](MAT))) == substance(read_match(MAT.encode()))


def test_an_illegal_play_or_double_is_a_warning_and_the_rest_is_kept():
    illegal = MAT.replace("13/7 8/7", "13/7 8/6")
    assert warnings_of(illegal)[0] == "game 1, move 2: 13/7 8/6 is not a legal play of 1-6"
    assert read_match(illegal.encode()).score == (2, 1)
    assert warnings_of(MAT.replace("5 point", "1 point"))[0].endswith("no double here")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MAT.replace('"Backgammon"', '"Chouette"'), "'Chouette', which is not a variant"),
        (MAT.replace("24/18", "23/17").replace("8/5", "9/6"), "does not fit the starting position"),
        (MAT.replace("5 point match", ""), "does not give its length"),
        (MAT + MAT, "more than one match"),
        ("(;GM[6]MI[length:1]AE[a:y]AW[a];W[31hefe])", "position of its own"),
        ("(;GM[1]SZ[19];B[dd])", "another game"),
        ("(;GM[6];W[31hefe", "cut short"),
        ("(;" * 100_000, "nested more than"),
        ("1 point match\n" + "Game 1\n" * 2000, "limit of 1,000 games"),
        (b"RGMH" + bytes(100), "cut short"),
        (b"RGMH" + bytes(8228) + zlib.compress(bytes(9000))[:-6], "cut short"),
        (b"RGMH" + bytes(8228) + zlib.compress(bytes(80_000_001)), "unpacks to more than"),
        (b"RGMH" + struct.pack("<16xI", 2**31) + bytes(9000), "cut short"),
        (bytes(24_000_001), "larger than the limit"),
        (Random(0).randbytes(100_000), "no match file that we know"),
    ],
    ids=range(15),
)
def test_what_cannot_be_told_is_refused_by_name(data, cause):
    with pytest.raises(FormatError, match=re.escape(cause)):
        read_match(data if isinstance(data, bytes) else data.encode())


# test_long_turn_files.py has more of these, and the last two differ from Tavla only by name.
TESTED_APART = ("tawla31", "gulbara", "gioul", "aceydeucey", "frangieh", "takhteh")
ROUND_TRIPS = [
    *(Settings(key, 1 if key in TESTED_APART else 3) for key in GAME_KEYS),
    Settings("nardi", 3, {"koks": True, "last_roll": True}),
    Settings("classic", 3, {"cube": False}),
    Settings("tavla", 2, {"no_hit_and_run": True}, "13:2,8:3,6:3/24:1,8:2,6:3"),
]


@pytest.mark.parametrize("settings", ROUND_TRIPS, ids=lambda s: "-".join([s.variant, *s.options]))
def test_export_and_import_round_trip(settings):
    played = Transcript.of(random_match(settings, 4).record())._replace(players=("A]\\", "Bé 2"))
    for extension in (".mat", ".sgf"):
        found = read_match(write_match(played, extension).encode())
        assert (substance(found), found.players, found.warnings) == (
            substance(played),
            played.players,
            (),
        )


@pytest.mark.parametrize("extension", [".mat", ".sgf"])
@pytest.mark.parametrize("key", ["classic", "nackgammon"])
def test_gnu_backgammon_imports_our_exports(tmp_path, key, extension):
    if not GNUBG:
        pytest.skip("GNU Backgammon is not installed")
    played, path = (
        Transcript.of(random_match(Settings(key, 7), 2).record()),
        tmp_path / f"ours{extension}",
    )
    path.write_text(write_match(played, extension))
    load = "import mat" if extension == ".mat" else "load match"
    commands = f"{load} {path}\nshow score\nsave match {tmp_path / 'theirs.sgf'}\n"
    shown = subprocess.run(
        [GNUBG, "-t", "-q", "-r"], input=commands, capture_output=True, text=True
    ).stdout
    games, (white, black) = len(played.games), played.score
    assert re.search(rf"after {games} games?\) is: White {white}, Black {black}\b", shown), shown[
        -900:
    ]
    assert substance(read_match((tmp_path / "theirs.sgf").read_bytes())) == substance(played)


def test_gnu_backgammon_reads_on_past_a_redouble_that_the_left_player_passes(tmp_path):
    if not GNUBG:
        pytest.skip("GNU Backgammon is not installed")
    passed = (
        f"{OPENING}"
        "  2)  Doubles => 2                Takes\n"
        "  3) 61: 13/7 8/7                 Doubles => 4\n"
        "  4)  Drops\n"
    )
    played = read(mat(3, ((0, 0), passed), ((0, 2), f"{OPENING}      Wins 1 point\n")))
    (tmp_path / "ours.mat").write_text(write_match(played, ".mat"))
    commands = f"import mat {tmp_path / 'ours.mat'}\nshow score\n"
    shown = subprocess.check_output([GNUBG, "-t", "-q", "-r"], input=commands, text=True)
    assert "after 2 games) is: Ann 1, Bob 2" in shown


def mutations(data, random, count):
    for _ in range(count):
        changed = bytearray(data)
        for _ in range(random.randint(1, 4)):
            at, other = random.randrange(len(changed)), random.randrange(len(changed))
            piece = random.choice(
                [
                    b"",
                    random.randbytes(1),
                    b"%d" % random.randrange(30),
                    changed[other : other + 25],
                ]
            )
            changed[at : at + random.choice([0, 1, 1, 12])] = piece
        yield bytes(changed)


def survivors(files):
    """How many files could be read. Any error but a clear one fails the test."""
    count = 0
    for data in files:
        try:
            transcript = read_match(data)
        except FormatError:
            continue
        count += bool(write_match(transcript, ".mat") and write_match(transcript, ".sgf"))
    return count


@pytest.mark.parametrize("extension", [".mat", ".sgf"])
def test_seeded_mutations_give_a_match_or_a_clear_error(extension):
    short = Transcript.of(random_match(Settings("hypergammon", 3), 1).record())
    for data in (read_match(MAT.encode()), short._replace(games=short.games[:1])):
        assert 0 < survivors(mutations(write_match(data, extension).encode(), Random(0), 250)) < 250


def test_seeded_mutations_inside_a_binary_xg():
    data = next(data for case, data in shared_files() if case["file"] == "xg-5pt.xg")
    start, random = 8232 + struct.unpack_from("<I", data, 20)[0], Random(0)
    records = zlib.decompress(data[start:])[: 12 * 2560]

    def mutated():
        changed = bytearray(records)
        for _ in range(3):
            changed[2560 * random.randrange(12) + random.randrange(125)] = random.randrange(256)
        return data[:start] + zlib.compress(changed, 1)

    assert 0 < survivors(mutated() for _ in range(300)) < 300


@pytest.mark.parametrize("extension", [".mat", ".sgf"])
def test_a_match_without_the_crawford_rule_is_written_so(extension):
    tables = (random_match(Settings("classic", 3), seed) for seed in range(99))
    transcripts = (Transcript.of(table.record()) for table in tables)
    played = next(t for t in transcripts if any(game.is_crawford for game in t.games))
    without = played._replace(games=tuple(g._replace(is_crawford=False) for g in played.games))
    for transcript, has_rule in ((played, True), (without, False)):
        read = read_match(write_match(transcript, extension).encode())
        assert any(game.is_crawford for game in read.games) == has_rule
