"""Every command of the worker, given as the page gives them. It runs natively and in Pyodide."""

import json
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tavla.engine import Computer, CubeState, Situation
from tavla.rules import Board, variant

SAMPLES = Path(__file__).parents[1] / "samples"
VARIANTS = ("classic", "tavla", "plakoto", "fevga", "nardi", "hypergammon")


def action(kind, **fields):
    return {"type": kind, **fields}


def setup(key, level=None, length=1, start=None, **options):
    names = ["Player", "Computer"] if level else ["", ""]
    return {
        "variant": key,
        "length": length,
        "options": options,
        "start": start,
        "level": level,
        "names": names,
    }


def career_request(state, now, wares, kind="refresh", finished=None, **fields):
    context = {"state": state, "now": now, "wares": wares, "has_store": False}
    return {"context": context | {"finished": finished or {}}, "request": {"type": kind, **fields}}


def any_action(view, random):
    if view["automatic"]:
        return action("advance")
    if view["phase"] == "naming":
        return action("name_double", die=random.randint(1, 6))
    if not view["turn"]:
        return action("take" if view["phase"] == "doubled" else "roll")
    turn, steps = view["turn"], []
    node = turn["nodes"][0]
    while node["edges"]:
        step, following = random.choice(node["edges"])
        steps.append(turn["steps"][step])
        node = turn["nodes"][following]
    return action("play", steps=steps)


def replies(ask, choices, seed=0):
    """Play a match. Yields its header and first view, and then every reply."""
    random = Random(seed)
    reply = ask("begin", setup=choices, entropy=random.randbytes(112).hex(), phrase="é", started="")
    yield reply
    while not (view := reply["view"])["is_over"]:
        reply = ask(
            "act", match=view["id"], seq=view["seq"], action=any_action(view, random), seed=1
        )
        yield reply


def asker(answer):
    """`answer` is what the worker calls. An error comes back as a value."""

    def ask(name, file=None, **given):
        answered = json.loads(answer(name, json.dumps(given), file))
        return answered.get("value", answered)

    return ask


def tour(ask):
    """What must be the same on every platform."""
    seen = {}
    for key in VARIANTS:
        begun, *rest = replies(ask, setup(key))
        saved = {"header": begun["header"], "events": [e for r in rest for e in r["events"]]}
        record = rest[-1]["finished"]["record"].encode()
        seen[key] = ask("check", record, saved=saved), ask("open", saved=saved), record.decode()
    seen["so far"] = ask("game_so_far", saved=saved)
    sample = (SAMPLES / "match-v1.json").read_text(encoding="utf-8")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        seen[encoding] = ask("check", sample.encode(encoding), saved=None)
    for name, junk in {"deep": b"[" * 100_000, "cut": sample[:99].encode(), "none": b""}.items():
        seen[name] = ask("check", junk, saved=None)["error"]["code"]
    seen["replay"] = ask("replay", sample.encode(), game=0, viewer=0)
    ask("begin_import", job=1, known_matches=[])
    imported = ask("import_part", (SAMPLES / "profile-v1.json").read_bytes(), job=1)
    seen["import"] = ask("finish_import", job=1)
    seen["profile"] = ask("profile", matches=[m["summary"] for m in imported])["tallies"]
    seen["export"] = ask("export_profile", settings={}, studies=[], puzzles=[])
    for encoding in ("utf-8", "utf-16", "cp1252"):
        mat = (SAMPLES / "short.mat").read_text(encoding="utf-8").encode(encoding)
        seen[f"mat {encoding}"] = ask("study", mat), ask("convert", mat, extension=".sgf")
    for name, page, language in (
        ("Işık", "cp1254", "tr"),
        ("ΝΙΚΟΣ", "cp1253", "el"),
        ("Игнат", "cp1251", "ru"),
        ("محمد", "cp1256", "ar"),
    ):
        text = f"1 point match\n Game 1\n {name} : 0      B : 0\n  1) 31: 8/5 6/5\n"
        assert ask("study", text.encode(page), language=language)["players"][0] == name
    decisions = ask("review", mat, game=0, quick=False)["decisions"]
    seen["review"] = [decision["grade"] for decision in decisions]
    seen["digest"] = ask("digest", mat, decisions=decisions, depth="standard")["id"]
    seen["names"] = ask("own_names", names=["IŞIK", "ışık", " "]), ask("worth_opening", paths=["a"])
    seen["name"] = ask("export_name", mat, extension=".mat"), ask("start_identity", mat, actions=5)
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr(ZipInfo("é/1.mat"), mat, ZIP_DEFLATED)
    ask("open_zip", zipped.getvalue(), path="all.zip", skip=0)
    seen["zip"] = ask("unpack_more"), ask("unpack_more")
    found = ask("find_puzzles", match="M", decisions=decisions)
    seen["puzzles"] = [(puzzle["key"], puzzle["leak"]) for side in found for puzzle in side]
    seen["cp1251"] = ask("study", mat.replace(b"Right", "Иван".encode("cp1251")))["players"]
    seen["xg"] = ask("study", b"RGMH" + bytes(9000))
    sums = json.loads((SAMPLES / "digest-v1.json").read_text(encoding="utf-8"))
    studies = [{"id": "short", "side": 0, "imported": True, "digest": sums}]
    chosen = {"period": "year", "variant": None, "source": "all"}
    seen["insights"] = ask("insights", studies=studies, chosen=chosen, today="2026-03-14")
    career = json.loads((SAMPLES / "career-v1.json").read_text(encoding="utf-8"))
    wares = {"iznik": {"kind": "board", "currency": "gems", "price": 1}}
    now, finished = {"time": 1_800_000_000_000, "offset": 180}, {"running": sample}
    seen["career"] = ask("career", **career_request(career, now, wares, "claim_streak", finished))
    sitting = json.loads((SAMPLES / "sitting-v1.json").read_text(encoding="utf-8"))
    record = ask("open_online", saved=sitting)["finished"]["record"].encode()
    seen["online"] = ask("check", record, saved=sitting)
    seen["online so far"] = ask("online_game_so_far", saved=sitting)
    *_, last = replies(ask, setup("tavli", "novice", length=2))
    draft = json.loads((SAMPLES / "draft-v1.json").read_text(encoding="utf-8"))["draft"]
    roll = action("roll", dice=[6, 1])
    seen["draft"] = ask("edit_draft", draft=draft, cursor=None, action=roll, may_rank=False)
    entered = ask("draft_as_file", draft=draft).encode()
    seen["reopened"] = ask("draft_from_file", entered, level=None)
    seen["new draft"] = ask("begin_draft", setup=draft["setup"], details=draft["details"])
    seen["novice"] = ask("check", last["finished"]["record"].encode(), saved=None)["difference"]
    return seen


def judgements(load_net):
    """The equities of an opening roll's plays, two rolls ahead, in each family."""

    def refuse(error):
        raise error

    master, equities = Computer("master", load_net, on_fallback=refuse), {}
    for game in map(variant, VARIANTS):
        situation = Situation(game, Board.start(game), CubeState() if game.cube else None)
        for dice in ((2, 1), (6, 4), (3, 3), (5, 2)):
            play = master.rank(situation, dice)[0]
            equities[f"{game.key} {play.result}"] = play.equity
            situation = situation.after(play.result)
    return equities
