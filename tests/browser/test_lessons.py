"""The tutorial and the Codex, as a beginner meets them."""

import pytest
from playwright.sync_api import expect

from tavla.app.catalogue import codex

CODEX = codex()
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def act(person, action):
    if action["kind"] == "naming":
        person.tap(f"Name {action['die']}-{action['die']}")
    elif action["turn"]:
        for step in action["steps"]:
            for role in ("source", "target"):
                person.touch(person.page.locator(f'[data-{role}="{step[role]}"]'))
        person.tap("Confirm")
    else:
        person.tap("Next")


def finish(person, lesson):
    if lesson["actions"]:
        person.tap("Roll" if lesson["actions"][0]["turn"] else "Watch")
        for action in lesson["actions"]:
            act(person, action)
        return
    if lesson["double"]:
        person.tap("Double" if lesson["double"]["is_learners"] else "Take")
    person.tap("Next")


def arrows(person):
    """How many arrows are on the board."""
    shafts = person.page.locator(".arrow-shaft")
    return shafts.get_attribute("d").count("M") if shafts.count() else 0


# These have every kind of task. The referee checks the other games' lessons in tests/coach.
@pytest.mark.long
@pytest.mark.parametrize("key", ["classic", "tavli", "nardi", "gioul", "aceydeucey"])
def test_each_tutorial_can_be_finished(person, key):
    person.visit(f"#/codex/{key}")
    expect(person.page.locator(".diagram .board.portrait")).to_have_count(len(CODEX[key]))
    person.tap("Learn by playing")
    for number, lesson in enumerate(CODEX[key], start=1):
        person.sees(f"{number} / {len(CODEX[key])}")
        finish(person, lesson)
    person.sees("You know the game")
    person.tap("Play a novice")
    person.is_on("Match")
    assert person.stored()["current/computer"]["view"]["setup"]["variant"] == key


def test_a_beginner_rolls_strays_goes_back_and_reloads(arrive):
    person = arrive(device=SMALL_PHONE, numbers=False)
    person.visit()
    expect(person.page.locator(".home .board.portrait")).to_be_visible()
    person.tap("New here? Learn in five minutes")
    person.sees("24 triangles")
    expect(person.page.locator(".numbers")).to_be_visible()
    expect(person.button("Previous")).to_have_count(0)
    person.tap("Next")
    person.sees("The race home")
    person.tap("Next")

    person.sees("Roll the dice")
    expect(person.page.locator("[data-dice], [data-source]")).to_have_count(0)
    person.tap("Roll")
    person.sees("Tap your checker on point 8")
    before = person.stacks()
    person.move(24, 21)
    person.sees("That is legal too")
    person.tap("Undo")
    person.sees("Tap your checker on point 8")
    assert person.stacks() == before
    person.move(6, 5)
    person.touch(person.place(8))
    person.sees("Now tap point 5, to play the 3")
    assert arrows(person) == 1
    person.touch(person.place(5))
    expect(person.page.get_by_text("pips")).to_have_count(0)
    person.tap("Confirm")

    person.sees("167 pips")
    person.page.reload()
    person.sees("Pips: who is ahead?")
    person.tap("Previous")
    person.sees("Roll the dice")
    assert person.stacks() == before
    person.tap("Close")
    person.is_on("Home")


def test_the_notation_has_arrows_only_for_someone_who_misreads_it(person):
    person.visit("#/learn/classic/notation")
    person.tap("Roll")
    person.sees("Play 8/4 6/4")
    assert arrows(person) == 0
    person.move(13, 9)
    person.tap("Undo")
    person.sees("Play 8/4 6/4")
    assert arrows(person) == 2


def test_the_learner_doubles_and_takes_from_the_codex(person):
    def sees_cube(name):
        expect(person.page.get_by_role("img", name=name, exact=True)).to_be_visible()

    person.visit("#/codex/classic")
    person.touch(person.page.locator("section", has_text="rests on 64").get_by_role("button"))
    expect(person.page.locator(".tutorial .cube")).to_have_text("64")
    person.tap("Double")
    sees_cube("Cube at 2, your opponent’s")
    person.tap("Next")
    sees_cube("Cube at 2, on offer")
    person.tap("Pass")
    person.sees("That would give up a point")
    person.tap("Take")
    sees_cube("Cube at 2, yours")
    person.tap("Close")
    person.is_on("Backgammon")
