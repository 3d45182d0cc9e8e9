"""The page in a hurry, with a slow or absent server, and from the keyboard alone."""

import pytest
from playwright.sync_api import expect

FLOP = "Kh 8h 3c"


def hand(page, number):
    return page.get_by_label(f"Hand of player {number}", exact=True)


def cell(page, label):
    return page.locator(f'.painter [data-hand="{label}"]')


def painted(page):
    return page.locator('.painter [data-hand][aria-pressed="true"] b')


def paint_and_hold(page, label):
    """Paints a hand. Its text comes back only when the result is called."""
    page.evaluate(
        """() => {
          const [send, gate] = [fetch, Promise.withResolvers()];
          const read = Promise.withResolvers();
          window.release = () => (gate.resolve(), read.promise);
          window.fetch = async (address, options) => {
            if (!address.endsWith("weights")) return send(address, options);
            const answer = await (await send(address, { ...options, signal: null })).json();
            await gate.promise;
            return { ok: true, json: () => (setTimeout(read.resolve), answer) };
          };
        }"""
    )
    cell(page, label).click()
    return lambda: page.evaluate("release()")


def test_a_fast_drag_skips_no_hand(page, server):
    page.goto(server.address)
    cell(page, "AA").hover()
    page.mouse.down()
    for label in "A9s", "99":
        cell(page, label).hover()
    page.mouse.up()
    expect(hand(page, 1)).to_have_value("AA,99,A9s+,K9s,Q9s,J9s,T9s")


def test_a_finger_paints_down_the_pairs(page, server):
    page.set_viewport_size({"width": 360, "height": 1000})
    page.goto(server.address)
    touch = page.context.new_cdp_session(page)
    for kind, label in ("touchStart", "AA"), ("touchMove", "TT"):
        box = cell(page, label).bounding_box()
        point = {"x": box["x"] + 10, "y": box["y"] + 10}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(hand(page, 1)).to_have_value("TT+")


def test_late_paint_goes_to_the_player_it_was_for(page, server):
    page.goto(server.at("AA", "QQ"))
    expect(painted(page)).to_have_text(["AA"])
    release = paint_and_hold(page, "KK")
    page.get_by_label("Study player 2").click()
    release()
    assert [hand(page, number).input_value() for number in (1, 2)] == ["KK+", "QQ"]
    expect(painted(page)).to_have_text(["QQ"])


@pytest.mark.parametrize(
    ("act", "left"),
    [
        (lambda page: hand(page, 1).fill("55"), "55"),
        (lambda page: page.get_by_text("Clear").click(), ""),
        (lambda page: page.select_option("select", "omaha"), ""),
        (lambda page: page.get_by_label("Remove player 1", exact=True).click(), "QQ"),
    ],
    ids=["typing", "clear", "game", "remove"],
)
def test_late_paint_does_not_undo_what_came_after(page, server, act, left):
    page.goto(server.at("AA", "QQ", "JJ"))
    expect(painted(page)).to_have_text(["AA"])
    release = paint_and_hold(page, "KK")
    act(page)
    release()
    assert hand(page, 1).input_value() == left


def test_a_range_that_is_not_read_yet_is_not_painted_over(page, server):
    page.route("**/api/hand", lambda route: None)
    page.goto(server.at("TT+", "QQ"))
    cell(page, "22").click()
    assert painted(page).count() == 0
    expect(hand(page, 1)).to_have_value("TT+")


def test_a_question_that_is_replaced_is_called_off(page, server):
    page.goto(server.at("AA", "KK"))
    expect(page.locator(".note")).to_have_text("Exact")
    page.route("**/api/equity", lambda route: None)
    with page.expect_request("**/api/equity") as first:
        hand(page, 1).fill("QQ")
    with page.expect_event("requestfailed", lambda request: request == first.value):
        hand(page, 1).fill("JJ")


def test_the_page_catches_up_when_the_server_is_back(page, server):
    page.goto(server.at("AA", "KK"))
    expect(page.locator(".note")).to_have_text("Exact")
    page.route("**/api/*", lambda route: route.abort())
    hand(page, 1).fill("QQ")
    expect(page.locator(".seats .mistake").first).to_contain_text("does not answer")
    page.unroute("**/api/*")
    expect(page.locator(".equity").first).to_contain_text("18.")
    expect(page.locator(".seats .mistake").first).to_be_empty()


def test_a_player_who_moves_up_keeps_their_own_last_range(page, server):
    page.goto(server.at("AhAd", "QQ", "JJ", player=2))
    expect(painted(page)).to_have_text(["QQ"])
    hand(page, 2).fill("QQ,Kx+")
    page.get_by_label("Remove player 1", exact=True).click()
    expect(page.locator(".seats .mistake").first).not_to_be_empty()
    expect(painted(page)).to_have_text(["QQ"])


def test_back_moves_the_slider_and_closes_the_picker(page, server):
    page.goto(server.at("AA", "KK"))
    expect(painted(page)).to_have_text(["AA"])
    page.get_by_label("Top", exact=True).fill("40")
    page.wait_for_url("**hand=40**")
    page.go_back()
    expect(page.get_by_label("Top", exact=True)).to_have_value("0.5")
    page.get_by_label("Pick the board").click()
    page.go_forward()
    expect(page.locator("dialog")).to_be_hidden()


def test_the_focus_outlives_a_button_that_goes(page, server):
    page.goto(server.at("30%", "QQ+", "JJ", board=FLOP))
    page.get_by_label("Remove player 3").press("Enter")
    expect(page.get_by_label("Study player 2")).to_be_focused()
    page.click('[data-class="top pair"]')
    for name in "Narrow to the chosen", "Undo":
        page.get_by_role("button", name=name).press("Enter")
        expect(page.locator(".breakdown .answer")).to_be_focused()


def test_a_tab_that_the_game_lacks_changes_nothing(page, server):
    page.goto(server.at("", "", game="omaha", tab="hot"))
    page.get_by_role("tab", name="Hot cards").press("ArrowLeft")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Hot cards")


def test_an_emptied_range_says_so(page, server):
    page.goto(server.at("AA", "KK"))
    expect(painted(page)).to_have_text(["AA"])
    cell(page, "AA").click()
    expect(page.locator(".breakdown")).to_have_text("This range is empty. Give it some hands.")


def test_six_cards_long_names_and_phones_have_room(page, server):
    def top(locator):
        return locator.bounding_box()["y"]

    page.set_viewport_size({"width": 1280, "height": 620})
    page.goto(server.at("", "", name="W" * 40, player=2, game="omaha6"))
    assert hand(page, 1).bounding_box()["width"] > 120
    page.select_option("select", "holdem")
    assert top(page.get_by_role("tablist")) < top(page.locator(".tabs h2")) + 10
    page.set_viewport_size({"width": 360, "height": 700})
    assert top(page.get_by_text("Clear")) < top(page.locator("select")) + 10
