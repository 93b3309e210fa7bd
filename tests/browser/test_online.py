"""Online play, accounts and tournaments, through the page."""

import json
import re
import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.rules import Settings
from tests.browser.person import READY, STAMP
from tests.support.online_players import Account, bot_at, eventually, let_pass
from tests.support.server_process import Server
from tests.support.tables import against, random_match


def code_at(person):
    return person.page.locator("[data-code]").get_attribute("data-code")


def is_ready(person):
    return person.page.locator(READY).count()


def next_to_act(*people):
    """Whoever's turn it is, or None once all have their result."""

    def look():
        if all(person.page.locator(".stamp").count() for person in people):
            return [None]
        for person in people:
            person.button("Next game").evaluate_all("buttons => buttons[0]?.click()")
        return [person for person in people if is_ready(person)]

    return eventually(look, 60)[0]


def join_a_bot(person, server, **terms):
    host = Account(server, "Bot")
    code = host.call("POST", "matches", **{"variant": "hypergammon"} | terms)["code"]
    person.visit(f"#/table/{code}")
    person.name_self("Guest", "Join")
    return host, code


@pytest.mark.long
def test_two_friends_play_a_cube_match_and_a_third_verifies_it(arrive):
    host = arrive()
    guest = arrive()
    visitor = arrive()
    host.visit()
    host.tap("Online")
    host.name_self("<b>Host</b>")
    host.tap("Play a friend")
    host.page.get_by_label("Game").select_option("hypergammon")
    host.choose("3")
    host.page.get_by_role("switch", name="Rated").check()
    host.tap("Open the table")
    code = code_at(host)
    guest.page.goto(host.page.locator(".invitation code").inner_text())
    guest.sees("<b>Host</b> invites you")
    guest.name_self("Guest", "Join")
    # After a pass, a double and a redouble, the second game is for the match.
    answers = ["Pass", "Take", "Take"]
    doubler = None
    has_dropped = False
    while mover := next_to_act(host, guest):
        other = guest if mover is host else host
        expect(mover.button("Hint")).to_have_count(0)
        is_his_to_double = mover is doubler if len(answers) == 2 else bool(answers)
        if is_his_to_double and mover.button("Double").count():
            doubler = mover
            mover.tap("Double")
            mover.tap("Confirm")
            other.sees("Play on for 2" if len(answers) > 1 else "Play on for 4")
            other.wait_for_turn()
            other.tap_after_a_pause(answers.pop(0))
            expect(other.button("Take")).to_have_count(0)
        elif not has_dropped and len(answers) < 2 and mover.page.locator("[data-source]").count():
            has_dropped = True
            mover.tap("Say something")
            mover.tap("What a roll!")
            other.sees("What a roll!")
            before = mover.stacks(), mover.dice()
            mover.page.context.set_offline(True)
            other.sees("is away from the table")
            mover.page.context.set_offline(False)
            expect(other.page.get_by_text("is away from the table")).to_have_count(0)
            assert (mover.stacks(), mover.dice()) == before
            mover.page.reload()
            mover.wait_for_turn()
            assert (mover.stacks(), mover.dice()) == before
        else:
            mover.act()
    assert has_dropped
    assert answers == []
    for person in (host, guest):
        person.sees(STAMP)
        person.sees("Your rating: 1500 →")
        expect(person.page.locator(".stamp")).to_contain_text("This device played the match")
        person.forgive("DISCONNECTED")
    assert host.records()[0].events == guest.records()[0].events

    visitor.visit(f"#/result/{code}")
    visitor.sees("Rating")  # the ratings come later, and move what is below them
    visitor.tap_after_a_pause("Verify")
    visitor.sees(STAMP)
    visitor.sees("checked against itself alone")
    for screen, sign in (("replay", ".board"), ("review", ".ratings")):
        visitor.visit(f"#/{screen}/{code}")
        visitor.page.locator(sign).wait_for(state="attached")

    host.tap("Rematch")
    guest.sees("offers a rematch")
    guest.tap("Rematch")
    eventually(lambda: guest.stored().get("online"))
    guest.visit("#/analysis")
    guest.sees("Analysis is closed")


@pytest.mark.long
def test_a_play_made_while_offline_is_sent_on_return_and_a_spectator_sees_it(arrive, server):
    person = arrive(forcedPlays=False)
    spectator = arrive()
    host, code = join_a_bot(person, server, variant="tavla", clock="slow")
    with bot_at(server, host, code):
        while person.wait_for_turn() and not person.page.locator("[data-source]").count():
            person.act()
        spectator.visit(f"#/table/{code}")
        expect(spectator.page.get_by_role("timer")).to_have_count(2)
        seq = host.get(f"matches/{code}")["seq"]
        person.page.context.set_offline(True)
        person.stage_a_play()
        person.tap("Confirm")
        person.sees("Connecting…")
        assert host.get(f"matches/{code}")["seq"] == seq
        person.page.context.set_offline(False)
        spectator.sees(re.compile("Bot (plays|hits|cannot play)"))
        eventually(lambda: host.get(f"matches/{code}")["seq"] > seq + 2)
        person.give_up()
        spectator.sees(STAMP)
    person.forgive("DISCONNECTED")


@pytest.mark.long
@pytest.mark.parametrize(
    ("cheat", "at_the_end", "in_public"),
    [
        ("roll", "but the seeds give", "but the seeds give"),
        ("commitment", "do not match the commitment", "not the one that this device stored"),
        ("seats", "but the seeds give", "not the ones that this device stored"),
    ],
)
def test_a_dishonest_server_is_caught(arrive, cheat, at_the_end, in_public):
    command = (sys.executable, "-m", "tests.browser.dishonest_server", cheat)
    with Server(command, cwd=Path(__file__).parents[2]) as server:
        person = arrive(server.url)
        host, code = join_a_bot(person, server, variant="fevga")
        with bot_at(server, host, code):
            for _ in range(6):
                person.wait_for_turn()
                person.act()
            person.give_up()
            person.sees(at_the_end)
        person.visit(f"#/verify/{code}")
        person.sees(in_public)
        person.page.goto("about:blank")


def test_a_server_that_moves_a_player_to_the_other_seat_is_caught(person, server):
    def swapping(route):
        def pass_on(text):
            message = json.loads(text)
            route.send(
                json.dumps(message | {"side": 0} if message["type"] == "welcome" else message)
            )

        route.connect_to_server().on_message(pass_on)

    host, code = join_a_bot(person, server)
    with bot_at(server, host, code):
        person.wait_for_turn()
    person.page.route_web_socket("**/socket", swapping)
    person.page.reload()
    person.sees("the seats have been swapped")


def test_a_server_that_changes_what_the_player_asked_for_is_caught(arrive, server):
    def altering(route):
        behind = route.connect_to_server()
        route.on_message(
            lambda text: behind.send(text.replace('"type":"roll"', '"type":"forfeit"'))
        )

    person = arrive()
    person.page.route_web_socket("**/socket", altering)
    host, code = join_a_bot(person, server, variant="tavla", options={"opening_roll": "reroll"})
    with bot_at(server, host, code):
        person.tap("Roll")
        person.sees("is not what this device asked for")


@pytest.mark.long
def test_pairing_offers_the_computer_and_an_absent_opponent_can_be_claimed(arrive, timed_server):
    server = timed_server
    person = arrive(server.url)
    rival = Account(server, "Rival")
    person.page.clock.install()
    person.visit("#/pairing")
    person.name_self("Seeker", "Search")
    person.sees("Looking for an opponent")
    person.page.clock.fast_forward(13_000)
    expect(person.button("Play the computer")).to_be_visible()
    code = eventually(lambda: rival.call("PUT", "pairing", length=3)["match"])
    with bot_at(server, rival, code):
        for _ in range(2):
            person.wait_for_turn()
            person.act()
        person.wait_for_turn()
    person.sees("Rival is away from the table")
    let_pass(server, 90)
    person.tap("Claim the win")
    person.tap_after_a_pause("Confirm")
    person.sees("did not come back")
    person.visit("#/leaders")
    person.sees("30 more points of rated matches")


@pytest.mark.long
def test_two_devices_of_one_account_keep_each_other_s_matches(arrive):
    phone = arrive()
    tablet = arrive()
    played = [random_match(Settings("hypergammon"), seed, against("novice")) for seed in range(4)]
    phone.keep(played[0])
    tablet.keep(played[1])
    phone.visit("#/online")
    phone.name_self("Traveller")
    phone.tap("Account")
    phone.page.get_by_label("New password").fill("a long secret")
    phone.tap("Save")
    phone.sees("Last backed up")
    tablet.visit("#/account")
    tablet.page.get_by_label("Password").fill("a long secret")
    tablet.name_self("traveller", "Sign in")
    tablet.tap("Add")
    tablet.sees("has been added to this device")
    assert len(tablet.records()) == 2
    phone.keep(played[2])
    tablet.keep(played[3])
    for person, count in ((tablet, 3), (phone, 4), (tablet, 4)):
        person.page.goto("about:blank")
        person.visit("#/account")
        with person.page.expect_response(lambda response: response.request.method == "PUT"):
            person.tap("Back up now")
        assert len(person.records()) == count
    assert json.loads(phone.download("Export"))["account"]["name"] == "Traveller"
    phone.tap("Delete the account")
    phone.tap("Confirm")
    expect(phone.button("Sign in")).to_be_visible()


@pytest.mark.long
def test_a_small_knockout_is_organised_and_played(arrive, server):
    organiser = arrive()
    player = arrive()
    organiser.visit("#/tournaments")
    organiser.tap("New tournament")
    organiser.page.get_by_label("Title").fill("Friday <i>night</i>")
    organiser.page.get_by_label("Game", exact=True).select_option("hypergammon")
    organiser.choose("1")
    organiser.name_self("Club", "Create")
    organiser.tap("Play in it too")
    player.visit("#/online")
    code = code_at(organiser)
    player.page.get_by_label("Have a code?").fill(code.lower())
    player.tap("Open")
    player.sees("Friday <i>night</i>")
    player.forgive("404")  # it is no table
    player.name_self("Visitor", "Enter")
    organiser.sees("Visitor")
    organiser.page.get_by_label("A player without the app").fill("=Elder")
    organiser.tap("Add")
    organiser.sees("Players · 3")
    organiser.tap("Start")
    organiser.tap("Confirm")
    games = partial(Account(server).get, f"tournaments/{code}")
    [first] = eventually(lambda: [game for game in games()["games"] if not game["result"]])

    def elder_loses_to(name):
        organiser.touch(organiser.page.locator(".bracket button", has_text="Board 1"))
        organiser.choose(name)
        organiser.touch(organiser.button("Save").last)

    if not first["match"]:  # the lot gave the bye to one of the two with a phone
        elder_loses_to(("Club", "Visitor")[min(first["players"])])
    while mover := next_to_act(organiser, player):
        mover.act()
    record = player.records()[0]
    winner = record.players[record.winner].name
    for person in (organiser, player):
        person.tap("Continue")
    if first["match"]:
        finalist = player if winner == "Visitor" else organiser
        finalist.sees("Play =Elder at board 1")
        elder_loses_to(winner)
    for person in (organiser, player):
        person.sees(f"Winner: {winner}")
    with player.page.expect_download() as saved:
        player.page.get_by_role("link", name="Standings CSV").click()
    assert '"\'=Elder"' in saved.value.path().read_text(encoding="utf-8")


@pytest.mark.long
def test_an_evening_on_real_boards_survives_the_organiser_s_slips(arrive):
    organiser = arrive()
    page = organiser.page
    names = organiser.page.get_by_label("A player without the app")
    organiser.visit("#/organise")
    page.get_by_label("Title").fill("Thursday")
    organiser.choose("Swiss")
    page.get_by_role("switch", name="Real boards").check()
    organiser.name_self("Club", "Create")
    for name in ("North", "East", "South", "Wset"):
        names.fill(name)
        names.press("Enter")
    organiser.sees("Players · 4")
    names.fill("East")
    names.press("Enter")
    organiser.sees("Somebody else has that name")
    page.get_by_label("Withdraw a player").select_option(label="Wset")
    names.last.fill("West")
    organiser.tap("Rename")
    expect(page.locator(".entrants")).to_contain_text("West")
    organiser.tap("Start")
    organiser.tap("Confirm")

    def enter_a_result(board):
        organiser.touch(page.locator(".bracket button", has_text=f"Board {board}"))
        page.locator("dialog").get_by_role("radio").first.check()
        organiser.touch(organiser.button("Save").last)
        expect(page.locator("dialog")).to_have_count(0)

    for board in (1, 2):
        enter_a_result(board)
    organiser.sees("Round 2 of 2")
    organiser.touch(page.locator(".bracket button").first)
    organiser.tap("Clear the result")
    organiser.sees("Round 1 of 2")
    enter_a_result(1)
    organiser.sees("Round 2 of 2")
    for board in (1, 2):
        enter_a_result(board)
    organiser.sees("Winner: ")


@pytest.mark.long
def test_an_invitation_made_on_loopback_has_the_public_address(arrive, server):
    host = arrive()
    host.visit("#/friend")
    host.name_self("Host", "Open the table")
    host.sees("Only this computer can open this link")
    with Server(public_url="http://tavla.example/") as public:
        host.origins.append(public.url)
        host.page.goto(f"{public.url}#/friend")
        host.name_self("Host", "Open the table")
        host.sees(f"http://tavla.example/table/{code_at(host)}")
        host.page.goto("about:blank")  # before that server goes


def test_a_player_who_watches_while_he_waits_is_called_to_his_match(person, server):
    club, *bots = (Account(server, name) for name in ("Club", "A", "B"))
    path = "tournaments/" + club.call("POST", "tournaments", name="Open", kind="swiss")["code"]
    for bot in bots:
        bot.call("POST", path, action="enter")
    [game] = club.call("POST", path, action="start")["games"]
    person.page.add_init_script("navigator.wakeLock.request = async () => { self.awake = true; }")
    person.visit("#/" + path.replace("tournaments", "tournament"))
    person.name_self("Latecomer", "Enter")
    person.sees("Keep the app open")
    eventually(lambda: person.page.evaluate("self.awake"))
    person.touch(person.page.locator(".bracket button"))
    expect(person.page).to_have_url(re.compile(game["match"]))
    Account(server, "D").call("POST", path, action="enter")
    event = club.call("POST", path, action="result", game=game["number"], player=0, score=[0, 0])
    [own] = [each["match"] for each in event["games"] if 2 in each["players"]]
    expect(person.page).to_have_url(re.compile(own))
    club.call("POST", path, action="cancel")
