"""What a player sees, hears and feels at the board, and the settings that change it."""

import pytest
from playwright.sync_api import expect

from tavla.rules import events
from tests.browser.launch import PHONE
from tests.browser.person import stop_time
from tests.browser.test_online import join_a_bot
from tests.support.online_players import bot_at, eventually
from tests.support.tables import TWO_PEOPLE, against, table_to_play

SENSES = """window.sensed = { tones: [], knocks: 0, ticks: 0 };
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  sensed.tones.push(this.frequency.value);
  start.call(this, when);
};
AudioBufferSourceNode.prototype.start = () => sensed.knocks++;
AudioBufferSourceNode.prototype.stop = () => {};
Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
navigator.vibrate = () => sensed.ticks++;"""
HOLD_DICE_IN_THE_AIR = """addEventListener("animationstart", () => {
  for (const animation of document.getAnimations()) animation.pause();
})"""
NOTE_THE_END_OF_A_GAME = """window.endOfGame = new Promise((resolve) => new MutationObserver(() => {
  const parts = [".banner i", ".choices:not(.idle) .primary"].map((s) => document.querySelector(s));
  if (parts.every(Boolean)) resolve(parts.map((part) => part.textContent));
}).observe(document, { subtree: true, childList: true, attributes: true }))"""
BUTTONS = """all => all.filter((e) => !e.closest(".board"))
  .map((e) => e.getBoundingClientRect()).map((box) => [box.top, box.width, box.height])"""


def style(person, selector, name, pseudo=None):
    script = "(e, [name, pseudo]) => getComputedStyle(e, pseudo).getPropertyValue(name)"
    return person.page.locator(selector).first.evaluate(script, [name, pseudo])


@pytest.mark.parametrize("is_on", [True, False])
def test_a_hit_shakes_and_sounds_and_ticks_unless_switched_off(arrive, is_on):
    person = arrive(sound=is_on, haptics=is_on)
    person.page.add_init_script(SENSES)
    person.sit_at(table_to_play("classic", "13:3,8:2/18:1,13:4", (6, 1)))
    person.move(13, 7)
    assert style(person, ".checker.struck .disc", "animation-name") == "shake"
    person.page.evaluate("new Promise((landed) => setTimeout(landed, 200))")
    sensed = person.page.evaluate("sensed")
    assert (sensed["knocks"] > 0, sensed["ticks"] > 0) == (is_on, is_on)


def test_bearing_off_chimes_upward_and_a_mars_has_a_banner(arrive):
    person = arrive(sound=True, forcedPlays=False)
    person.page.add_init_script(SENSES)
    person.sit_at(table_to_play("tavla", "6:1,4:1/13:15", (6, 4), length=5))
    for point in (6, 4):
        person.move(point, "off")
    eventually(lambda: person.page.evaluate("sensed.tones.length") == 2)
    first, second = person.page.evaluate("sensed.tones")
    assert first < second
    person.tap("Confirm")
    expect(person.page.locator(".banner strong")).to_have_text("Mars")
    expect(person.page.locator(".banner .raised")).to_contain_text("+2")
    person.tap("Next game")
    expect(person.page.locator(".banner")).to_have_count(0)


def to_roll(players=TWO_PEOPLE):
    """White is to roll, after one play by each side."""
    table = table_to_play("classic", None, (3, 1), players, length=5).play("8/5 6/5").roll()
    return table.play(table.match.plays[0])


@pytest.mark.parametrize("is_still", [False, True])
def test_a_tap_on_the_board_throws_the_dice_and_another_lands_them(arrive, is_still):
    person = arrive(speed="normal", reducedMotion=is_still)
    table = to_roll()
    person.sit_at(table)
    person.wait_for_turn()
    person.page.evaluate(HOLD_DICE_IN_THE_AIR)
    person.page.touchscreen.tap(*person.centre(9))
    roll = "{}-{}".format(*sorted(table.roll().match.game.dice, reverse=True))
    expect(person.page.locator(".caption")).to_contain_text(f"White rolls {roll}")
    expect(person.page.locator(".solid-die")).to_have_count(0 if is_still else 2)
    person.wait_for_turn()
    person.page.touchscreen.tap(*person.centre(9))
    expect(person.page.locator(".solid-die")).to_have_count(0)
    expect(person.page.locator(".dice .die").first).to_be_visible()


def test_a_tap_hurries_the_computer_and_a_second_one_does_not_roll(arrive):
    person = arrive(speed="slow")
    person.page.clock.install()
    person.sit_at(table_to_play("classic", None, (6, 4), against("novice"), length=5))
    person.move(24, 14)
    stop_time(person)
    person.tap("Confirm")
    expect(person.page.locator(".die-spot.side-1").first).to_be_attached()
    person.page.touchscreen.tap(*person.centre(9))
    expect(person.button("Double")).to_be_visible()  # though the page's time has stood still
    person.page.touchscreen.tap(*person.centre(9))
    person.tap("Double")
    person.sees("Offer to play for 2?")


def test_looking_back_after_a_reload_keeps_a_staged_step(person):
    table = to_roll().roll()
    person.sit_at(table)
    person.wait_for_turn()
    person.touch(person.page.locator("[data-source]").first)
    person.touch(person.page.locator("[data-target]").first)
    staged = person.stacks()
    person.tap("Look back through the game")
    person.tap("Earlier move")
    expect(person.page.locator(".caption")).to_have_text("White plays 3-1: 8/5 6/5 1 / 2")
    assert (person.stacks()[4], person.stacks()[0]) == ("00", "11")
    expect(person.page.locator("[data-source]")).to_have_count(0)
    person.tap("Back to the game")
    assert person.stacks() == staged

    person.page.set_viewport_size({"width": 1440, "height": 900})
    moves = person.page.get_by_role("list", name="Moves").get_by_role("button")
    moves.last.press("ArrowUp")
    person.page.keyboard.press("ArrowUp")
    expect(moves.first).to_be_focused()
    expect(moves.first).to_have_attribute("aria-pressed", "true")


def test_the_focus_goes_to_the_main_button_when_undo_goes(person):
    person.sit_at(table_to_play("classic", None, (6, 4)))
    person.move(24, 18)
    person.button("Undo").press("Enter")
    expect(person.button("6-4 to play")).to_be_focused()


@pytest.mark.parametrize("is_on", [True, False])
def test_the_computer_remarks_on_a_hit_unless_switched_off(arrive, is_on):
    person = arrive(reactions=is_on)
    person.page.clock.install()
    person.sit_at(table_to_play("tavla", "13:3,8:2/18:1,13:4", (6, 1), against("novice")))
    person.move(13, 7)
    person.move(8, 7)
    stop_time(person)
    person.tap("Confirm")
    expect(person.button("Roll")).to_be_visible()
    expect(person.page.get_by_text("Oh dear. Well found.")).to_have_count(int(is_on))
    expect(person.page.locator(".stakes small")).to_be_visible()
    expect(person.page.get_by_role("log")).to_contain_text("You hit a checker with 6-1")


def test_the_dice_are_called(arrive):
    person = arrive(diceCalls=True)
    seeds = (table_to_play("tavla", None, (3, 1), seed=seed) for seed in range(200))
    table = next(each for each in seeds if set(each.dice.roll(2)) == {6, 5})
    person.sit_at(table.play("8/5 6/5"))
    person.tap("Roll")
    person.sees("şeş beş")


def test_the_crawford_game_is_shown_and_has_no_cube(person):
    table = table_to_play("classic", None, (3, 1), length=2).play("8/5 6/5")
    person.sit_at(table.apply(events.Double(1)).apply(events.Pass(0)))
    person.wait_for_turn()
    person.act()
    person.sees("Crawford game")
    for _ in ("roll", "play"):
        person.wait_for_turn()
        person.act()
    expect(person.button("Roll")).to_be_enabled()
    expect(person.button("Double")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844)])
def test_buttons_are_large_and_within_reach_of_a_thumb(arrive, width, height):
    person = arrive(device=PHONE | {"viewport": {"width": width, "height": height}})
    person.sit_at(table_to_play("classic", None, (3, 1), against("novice")))
    person.wait_for_turn()
    boxes = person.page.locator(".table button").evaluate_all(BUTTONS)
    assert min(top for top, *_ in boxes) >= 0.6 * height
    assert min(min(sides) for _, *sides in boxes) >= 48


@pytest.mark.long
def test_each_setting_for_the_eyes_changes_the_board(arrive):
    person = arrive(speed="normal")

    def seen():
        person.page.locator(".table .board").wait_for()
        return {
            "numbers": person.page.locator(".numbers text").count(),
            "colourBlind": style(person, ".board", "--point-light"),
            "patterns": style(person, ".side-1 .disc", "background-image", "::before"),
            "reducedMotion": style(person, ".board", "--motion"),
        }

    person.sit_at(table_to_play("classic", None, (3, 1), against("novice")))
    before = seen()
    person.tap("Settings")
    for name in ("Point numbers", "Colour-blind", "patterns", "motion"):
        person.page.get_by_role("switch", name=name).click()
    person.page.go_back()
    assert [key for key, value in seen().items() if value == before[key]] == []


@pytest.mark.long
def test_online_the_score_stays_at_instant_speed_and_the_clock_counts(arrive, server):
    person = arrive(forcedPlays=False)
    person.page.add_init_script(NOTE_THE_END_OF_A_GAME)
    host, code = join_a_bot(person, server, variant="tavla", length=5, clock="slow")
    with bot_at(server, host, code):
        while person.wait_for_turn() and not person.page.locator("[data-source]").count():
            person.act()
        person.act()
        person.wait_for_turn()
        person.page.reload()
        person.wait_for_turn()
        expect(person.page.locator(".thumb .clock.running")).to_be_visible()
        person.tap("Look back through the game")
        expect(person.page.locator(".caption")).to_contain_text("Bot ")
        person.tap("Earlier move")
        expect(person.page.locator(".caption")).to_contain_text("You ")
        person.tap("Back to the game")
        person.tap("Resign")
        person.tap("Mars: lose 2 points")
        assert person.page.evaluate("endOfGame") == ["+2", "Next game"]
        person.wait_for_turn()
        expect(person.page.locator(".banner")).to_have_count(0)
        person.give_up()
        person.is_on("Result")
