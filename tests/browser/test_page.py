import json
import re
import shutil

import pytest

from game.bots.cast import temper_of
from game.bots.thinking import finish
from game.coach import daily
from game.coach.review import Review
from game.engine import read_record
from game.engine.seats import Seat
from game.store.days import Day
from game.store.links.hand_link import link_to
from game.web import packing
from tests.browser.players import press
from tests.browser.returning import UNTIL_KEPT, WATCH
from tests.browser.tab import PHONE
from tests.hands import finished
from tests.serving import serving
from tests.web.quick_site import build_test_site

QUICK = "?level=easy&seed=7&speed=instant"


def stored(tab, name):
    return tab.page.evaluate("(name) => localStorage.getItem('twentynine.' + name)", name)


def to_first_card(tab):
    tab.press("play")
    while not set(tab.actions) & set(tab.state["hand"]):
        tab.move()
    return tab


def test_a_reload_resumes_and_the_page_holds_no_secret(site, new_tab):
    tab = to_first_card(new_tab().open(site + QUICK))
    was, saved = (tab.actions, tab.state["hand"]), stored(tab, "match")
    published = json.dumps(tab.state) + tab.page.inner_html("#table")
    hand = read_record(json.loads(saved)["record"])
    assert set(re.findall(r"\b(?:10|[JAKQ789])[SHDC]\b", published)) == set(tab.state["hand"])
    assert len(tab.state["hand"]) == len(hand.cards_of(Seat.SOUTH))
    tab.open(site + "?rules=royals&seed=8")
    assert (tab.screen, stored(tab, "match")) == ("menu", saved)
    assert (tab.press("resume").actions, tab.state["hand"]) == was


def test_rotation_in_mid_hand_stays_sharp_and_a_double_tap_plays_one_card(site, new_tab):
    tab = to_first_card(new_tab(PHONE).open(site + QUICK))
    cards = tab.state["hand"]
    tab.after(lambda: tab.page.set_viewport_size({"width": 844, "height": 390}))
    assert tab.page.evaluate("[canvas.width, canvas.height, canvas.clientWidth]") == [
        1688,
        780,
        844,
    ]
    assert all(control["y"] + control["h"] <= 390 for control in tab.state["controls"])
    place = tab.centre(next(card for card in cards if card in tab.actions))
    tab.after(lambda: tab.page.mouse.dblclick(*place, delay=60))
    assert len(tab.state["hand"]) == len(cards) - 1


def test_a_hand_by_keyboard_through_real_elements_with_a_live_region(site, new_tab):
    tab = new_tab().open(site + QUICK)
    tab.after(lambda: tab.page.keyboard.press("Tab"))
    assert tab.page.evaluate("document.activeElement.textContent") == "Play"
    while tab.screen != "hand-summary":
        tab.after(lambda: tab.page.keyboard.press("Enter"))
        assert tab.page.evaluate("document.activeElement.dataset.id") == tab.state["focus"]
        assert tab.page.get_by_role("button").all_text_contents() == [
            c["label"] for c in tab.state["controls"]
        ]
    assert re.search(
        "took the trick.*(We|They) (made|broke)", tab.page.get_by_role("log").text_content()
    )


def test_a_name_is_typed_in_a_real_field_and_stays_text(site, new_tab):
    name = "<img src=x>রিমা李"
    tab = new_tab(PHONE, locale="bn-BD").open(site + QUICK)
    assert (tab.state["language"], tab.page.get_attribute("html", "lang")) == ("bn", "bn")
    tab.press("more", "players", "person-2", "name-0")
    assert tab.page.evaluate("document.activeElement.tagName") == "INPUT"
    tab.page.keyboard.type(name)
    tab.after(lambda: tab.page.keyboard.press("Enter"))
    assert json.loads(stored(tab, "settings"))["names"][0] == name
    tab.press("back", "play")
    assert (tab.screen, tab.state["hand"]) == ("pass-device", [])
    assert name in tab.press("continue").page.text_content("#reading")
    assert tab.page.locator("#table img").count() == 0


def test_a_second_tab_is_noticed_and_can_be_followed(site, new_tab):
    first = to_first_card(new_tab().open(site + QUICK))
    second = new_tab(beside=first).open(site + QUICK).press("resume")
    second.move()
    first.page.bring_to_front()
    first.page.wait_for_function("twentynine.screen === 'notice'")
    assert first.ready().press("continue").state["hand"] == second.state["hand"]


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_says_so_once_and_plays_on(site, new_tab, sabotage):
    tab = new_tab()
    tab.page.add_init_script(sabotage)
    assert "full or blocked" in tab.open(site + QUICK).press("play").text
    tab.press("continue")
    for _ in range(4):
        assert tab.screen == "table"
        tab.move()


def test_a_damaged_save_is_kept_aside(site, new_tab):
    tab = new_tab()
    tab.page.add_init_script("localStorage.setItem('twentynine.match', '{oops')")
    assert "kept aside" in tab.open(site + QUICK).text
    assert (stored(tab, "match-kept-1"), tab.press("continue").screen) == ("{oops", "menu")


def test_a_frozen_tab_comes_back_and_plays_on(site, new_tab):
    tab = new_tab().open(site + "?level=expert&seed=7&speed=fast")
    tab.page.mouse.click(*tab.centre("play"))
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    tab.page.wait_for_timeout(1500)
    session.send("Page.setWebLifecycleState", {"state": "active"})
    tab.page.wait_for_function("twentynine.screen === 'table'")
    tab.ready().move()
    assert tab.actions


def test_a_link_opens_for_review_with_the_same_answers_as_natively(site, new_tab):
    played = finished(3)
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open(
        link_to(site, played, Seat(0))
    )
    tab.press("share", "copy-link")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(site + "#hand=2.S.")
    tab.press("continue", "review")
    tab.page.wait_for_function("twentynine.text.some((line) => line.startsWith('Accuracy'))")
    review = Review(played, Seat.SOUTH)
    finish(review.run())
    assert f"Accuracy {review.accuracy}%" in tab.ready().text
    slips = [decision for decision in review.decisions if decision.grade.is_bad]
    for decision in slips or review.decisions:
        tab.press("next-decision")
        assert f"hand: {round(100 * review.chances[decision.number])}%" in tab.text
    tab.after(lambda: tab.page.evaluate("location.hash = 'hand=1.S.broken'"))
    assert "cut short" in tab.text


def test_the_daily_deal_is_the_same_as_natively(site, new_tab):
    # The practice screens may still be on their way, so each button is waited for.
    tab = press(new_tab().open(site + "?speed=instant"), "practice", "daily", "play-daily")
    tab.play_until("daily")
    tab.page.wait_for_function("twentynine.controls.some(({ id }) => id === 'compare-1')")
    saved = json.loads(stored(tab, "daily"))
    tempers = [temper_of(player["face"]) for player in saved["players"]]
    natively = daily.daily_hand(*Day.parse(saved["seed"]), 0)
    assert read_record(saved["record"]).deal == natively.deal
    while pending := natively.pending:
        move = daily.experts_move(natively, saved["seed"], 0, tempers[pending.seat])
        natively.apply(pending.seat, finish(move))
    assert read_record(saved["expert_records"][0]).turns == natively.turns
    assert saved["expert_results"] == [natively.outcome.gain_for(daily.SEAT.side)]


@pytest.mark.parametrize(
    "broken", ["CanvasRenderingContext2D.prototype.putImageData", "Element.prototype.remove"]
)
def test_a_crash_shows_the_error_with_the_hand_record(site, new_tab, broken):
    tab = to_first_card(new_tab().open(site + QUICK))
    tab.page.evaluate(f"() => {{ {broken} = null; }}")
    tab.page.mouse.click(*tab.centre(tab.actions[0]))
    tab.page.get_by_role("alert").wait_for(timeout=20_000)
    assert "Dealer: " in tab.page.input_value("#notice-details")
    tab.expect_errors()


def publish(folder, tab, motto, monkeypatch):
    """Put up a release with another motto, and wait until the tab has all of it."""
    assets = shutil.copytree(packing.ASSETS, folder.parent / motto / "assets")
    english = assets / "words/game/en.json"
    english.write_text(english.read_text("utf-8").replace("Hide the trump.", motto), "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(packing, "ASSETS", assets)
        build_test_site(folder)
    tab.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing;
        while (worker?.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
    }""")


def test_it_starts_offline_and_a_new_release_waits_for_the_next_start(
    site_folder, new_tab, tmp_path, monkeypatch
):
    folder, tab = shutil.copytree(site_folder, tmp_path / "site"), new_tab(keeps=True)
    tab.page.add_init_script(WATCH)
    with serving(folder) as address:
        to_first_card(tab.open(address + QUICK)).page.evaluate(UNTIL_KEPT)
        problems = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert problems["errors"] == [] and json.loads(problems["data"])["display"] == "standalone"

        loads = []
        tab.page.on("load", lambda page: loads.append(page.url))
        publish(folder, tab, "Second release.", monkeypatch)
        tab.move()
        cards = tab.state["hand"]
        assert "Hide the trump." in tab.press("pause", "leave").text
    tab.page.context.set_offline(True)
    assert "Second release." in tab.reload().text
    assert tab.page.evaluate("isRestored") is False, "a snapshot belongs to one release"
    assert tab.press("resume").state["hand"] == cards
    assert len(tab.page.evaluate("caches.keys()")) == 1
    assert len(loads) == 1, "the page must never reload itself"


def test_a_release_that_did_not_arrive_whole_is_not_started(site_folder, new_tab):
    tab = new_tab()
    with serving(site_folder) as address:
        tab.open(address).page.wait_for_function("navigator.serviceWorker.controller")
    # As when the browser is closed while a release is being stored.
    tab.page.evaluate("""async () => {
        const [whole] = await caches.keys();
        await (await caches.open(`${whole}-next`)).put("boot.js?v=next", new Response("half"));
    }""")
    tab.page.context.set_offline(True)
    assert "Hide the trump." in tab.reload().text


def test_a_release_can_be_taken_back(site_folder, new_tab, tmp_path, monkeypatch):
    folder, tab = shutil.copytree(site_folder, tmp_path / "site"), new_tab()
    with serving(folder) as address:
        tab.open(address).page.wait_for_function("navigator.serviceWorker.controller")
        publish(folder, tab, "Second release.", monkeypatch)
        publish(folder, tab, "Hide the trump.", monkeypatch)
    tab.page.context.set_offline(True)
    assert "Hide the trump." in tab.reload().text
