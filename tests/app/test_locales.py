"""Every catalogue has every message, with the same placeholders and its language's plurals."""

import json
import re
import subprocess
from typing import get_args

import pytest

from tavla.app.catalogue import catalogue, codex
from tavla.app.catalogue_messages import Sign
from tavla.career import catalogue as career
from tavla.records.files import transcript
from tavla.records.verify import _SENTENCES
from tavla.rules import VARIANTS, Rule
from tests.app.pyodide import WEB

ENGLISH = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
# The page's own parser lists each message's placeholders, and the plural forms that it lacks.
INSPECT = """
import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
const language = process.argv[1];
const rules = new Intl.PluralRules(language);
const needed = new Set(["other", ...Array.from({ length: 120 }, (_, n) => rules.select(n + 1))]);
const walk = (nodes) => nodes.filter((node) => node.type !== 0 && node.value).flatMap((node) => [
  node.value,
  ...(node.pluralType ? [...needed].filter((f) => !node.options[f]).map((f) => `no ${f}`) : []),
  ...Object.values(node.options ?? {}).flatMap((option) => walk(option.value)),
]);
const messages = Object.entries(JSON.parse(readFileSync(`locales/${language}.json`, "utf8")));
const found = messages.map(([key, text]) => [key, walk(new IntlMessageFormat(text).getAst())]);
console.log(JSON.stringify(Object.fromEntries(found)));
"""


def placeholders(language):
    command = ["node", "--input-type=module", "-e", INSPECT, language]
    found = json.loads(subprocess.check_output(command, cwd=WEB))
    # A language may or may not need to choose its words by these two.
    return {key: set(names) - {"who", "variant"} for key, names in found.items()}


@pytest.mark.parametrize("language", [key for key in catalogue()["first_setups"] if key != "en"])
def test_a_translation_is_complete(language):
    assert placeholders(language) == placeholders("en")


def test_english_has_every_key_that_python_or_the_page_can_name():
    rules_of_play = list(Rule)[: list(Rule).index(Rule.NOT_YOUR_TURN)]
    lessons = [lesson for tutorial in codex().values() for lesson in tutorial]
    topics = {lesson["topic"] for lesson in lessons}
    folders = [path for path in WEB.iterdir() if path.name not in ("build", "dist", "node_modules")]
    sources = [path for folder in folders for path in folder.rglob("*.ts*")]
    needed = {
        *(key for path in sources for key in re.findall(r'\bt\("([^"]+)"', path.read_text())),
        *(f"rule.{rule}" for rule in rules_of_play),
        *(f"remark.{code}" for code in transcript._SENTENCES),
        *(f"table.{key}" for key in career.VENUES),
        *(
            key
            for rung in career.GAUNTLET_RUNGS
            for name, manner in rung
            for key in (f"character.{name}", f"manner.{manner}")
        ),
        *(
            f"deed.{goal.stat.split('.')[0]}"
            for goals in (*career.DAILY, career.WEEKLY, career.ACHIEVEMENTS)
            for goal in goals
        ),
        *(f"deed.{goal.stat}.tip" for row in career.DAILY[1:] for goal in row),
        *(f"badge.{goal.stat}.{goal.target}" for goal in career.ACHIEVEMENTS),
        *(
            key
            for host in career.HOSTS.values()
            for key in (f"character.{host}", f"host.{host}", f"host.{host}.manner")
        ),
        *(f"differs.{code}" for code in _SENTENCES),
        *(
            f"option.{rule}{part}"
            for rules in (game.house_rules for game in VARIANTS.values())
            for rule in rules
            for part in ("", ".note")
        ),
        *(f"topic.{topic}{part}" for topic in topics for part in ("", ".text")),
        *(
            f"lesson.{'after' if action['turn'] else 'after_his'}.{action['sequel']}"
            for lesson in lessons
            for action in lesson["actions"]
            if action.get("sequel")
        ),
        *(
            f"rule_set.{rule_set['key']}{part}"
            for variant in catalogue()["variants"]
            for rule_set in variant["rule_sets"]
            for part in ("", ".note")
        ),
        *(f"games.{variant['kind']}" for variant in catalogue()["variants"]),
        *(lesson["text"] for lesson in lessons),
        *(f"lesson.sign.{sign}" for sign in get_args(Sign)),
        *(f"{kind}.{v['key']}" for v in catalogue()["variants"] for kind in ("variant", "about")),
    }
    assert len(needed) > 200
    assert needed - set(ENGLISH) == set()


RETIRED_TERMS = {
    "el": r"\bσας\b|\bεσείς\b|\w+(ήστε|άστε|ίστε|έξτε)\b|Πόντοι διαδρομής",  # noqa: RUF001
    "ru": r"\b[Зз]ев(ок|к)",
    "hy": r"[Դդ]աշտ",
    "fa": r"(?<![\w\u200c])خان\b|دوبل",
    "ar": r"\b(و?ال|ب)?نرد\b|(?<!تقليل ال)حرك(ة|ات)|المسافة \{pips|[\u0660-\u0669·]",
}


@pytest.mark.parametrize("language", RETIRED_TERMS)
def test_a_language_keeps_to_one_word_for_a_thing(language):
    messages = json.loads((WEB / "locales" / f"{language}.json").read_text(encoding="utf-8"))
    assert [key for key in messages if re.search(RETIRED_TERMS[language], messages[key])] == []
