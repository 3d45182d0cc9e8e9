"""The table, its answers and its address, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from bestfive import Range, equity
from bestfive.games import GAMES
from bestfive.holdem import deal_rounds

SAMPLES = Path(__file__).with_name("samples")


def hand(page, number):
    return page.get_by_label(f"Hand of player {number}", exact=True)


def figure(page, number=1):
    return page.get_by_label(f"Figures of player {number}", exact=True).locator(".equity")


def expect_equity(page, *spot, **options):
    expect(figure(page)).to_have_text(f"{equity(*spot, **options).players[0].equity:.2%}")


def test_typing_gives_exact_figures_with_no_button(page, server):
    page.goto(server.address)
    hand(page, 1).press_sequentially("AhKh")
    hand(page, 2).fill("QQ+,AKs")
    page.get_by_label("Board", exact=True).fill("Q♥ 7♥ 2♣")
    page.get_by_label("Dead cards", exact=True).fill("As")
    expect_equity(page, ["AhKh", "QQ+,AKs"], "Qh7h2c", "As")
    expect(page.get_by_role("status", name="Equity")).to_have_text("Exact")


def test_a_card_in_use_cannot_be_picked(page, server):
    page.goto(server.at("AhKh", "", board="2c 7d 9h"))
    expect(page.get_by_role("img", name="9 of hearts")).to_be_visible()
    expect(page.get_by_role("img", name="king of hearts", exact=True)).to_be_visible()
    page.get_by_label("Pick the cards of player 2").click()
    for card in "ace of hearts", "9 of hearts":
        page.get_by_label(f"{card}, in use").click(force=True)
    page.click('dialog [data-card="Qs"]')
    expect(hand(page, 2)).to_have_value("Qs ?")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_hidden()
    expect_equity(page, ["AhKh", "QsQh"], "2c7d9h")


def test_ten_players_are_sampled_and_fit_a_laptop(page, server):
    page.goto(server.at("AA", "20%"))
    for _ in range(8):
        page.get_by_text("Add a player").click()
    expect(page.get_by_text("Add a player")).to_be_disabled()
    expect(page.locator(".note")).to_contain_text("Sampled")
    expect(figure(page, 10)).to_contain_text("±0.01")
    expect(figure(page, 10)).to_be_in_viewport(ratio=1)
    page.get_by_label("Remove player 1", exact=True).click()
    expect(hand(page, 1)).to_have_value("20%")


def test_a_rough_answer_comes_first_and_no_old_answer_is_ever_shown(page, server):
    held = []

    def hold_full_answers(route):
        question = route.request.post_data_json
        if question.get("exact") is False:
            route.continue_(post_data=question | {"seed": 1})
        else:
            held.append(route)

    page.goto(server.at("AA", "KK"))
    expect_equity(page, ["AA", "KK"])
    page.route("**/api/equity", hold_full_answers)
    hand(page, 1).fill("72o")
    assert "81." not in figure(page).inner_text()
    expect(figure(page)).to_contain_text("±")
    expect(page.locator(".note")).to_have_text("Sampling…")
    hand(page, 1).fill("QQ")
    expect(figure(page)).to_contain_text("18.")
    expect(figure(page)).to_contain_text("±0.0")  # the finer sample, asked for after the full one
    assert held[-1].request.post_data_json["players"][0]["hand"] == "QQ"
    for route in reversed(held):  # the older question's answer would come last
        route.fulfill(response=route.fetch())
    expect_equity(page, ["QQ", "KK"])


def test_a_mistake_shows_in_place_and_keeps_the_range(page, server):
    page.goto(server.at("TT+", "AK"))
    expect_equity(page, ["TT+", "AK"])
    hand(page, 1).fill("TT+,AKx+")
    expect(page.locator(".seats .mistake").first).to_contain_text("at character 5")
    expect(figure(page)).to_have_text("–")
    expect(page.locator('.painter [data-hand][aria-pressed="true"]')).to_have_count(5)


def test_every_game_has_a_table(page, server):
    page.goto(server.at("", ""))
    expect(page.locator("select option")).to_have_text(list(GAMES))
    page.select_option("select", "omaha")
    hand(page, 1).fill("aaxx$ds")
    expect(page.locator(".make-up")).to_contain_text("864 combos")
    page.select_option("select", "razz")
    hand(page, 1).fill("Ah 2h 3c 4d 5s Kd Ks")
    hand(page, 2).fill("Ad 2d 3d 4c 6s Qd Qs")
    expect(page.locator(".showdown h2")).to_have_text("Player 1 wins")


def test_a_showdown_has_each_best_five_and_the_reason(page, server):
    page.goto(server.at("Ah2hKcKd", "As2s9d9c", game="omaha-hilo", board="3d 4h 8c Qh Ks"))
    expect(page.locator(".showdown li").first).to_contain_text("wins 75%")
    expect(page.locator(".showdown .card")).to_have_count(20)
    expect(page.locator(".showdown p")).to_contain_text("three of a kind beats a pair")
    expect(page.get_by_label("Figures of player 2", exact=True)).to_contain_text("Quartered 100.0%")


def test_a_showdown_on_two_boards(page, server):
    page.goto(server.at("AhAd", "KsKc", board="2c 7d 9h Js 3c", board2="Kd 8s 4h 5c Qd"))
    expect(page.locator(".showdown .who b")).to_have_text(["wins 50%"] * 2)


def test_a_hand_against_the_computer(page, server):
    page.goto(server.address)
    page.get_by_role("button", name="Deal", exact=True).click()
    page.get_by_label("Hide the computer").check()
    expect(hand(page, 2)).to_have_value("")
    for street in "flop", "turn", "river":
        page.get_by_text(f"Deal the {street}").click()
        if street == "flop":
            page.wait_for_url("**board=**")
            page.reload()
    expect(page.get_by_text("Deal again")).to_be_visible()
    deal = next(deal_rounds(1, int(page.url.split("play=")[1].split("&")[0])))
    expect(hand(page, 2)).to_have_value(deal.to_dict()["computer"])
    expect(page.locator(".showdown p")).to_contain_text(deal.showdown().reason[1:])


def test_reload_and_back_keep_the_spot(page, server):
    page.goto(server.at("AA", "KK"))
    hand(page, 2).press_sequentially("QQ,")
    page.get_by_label("Board", exact=True).fill("2c 7d 9h")
    page.wait_for_url("**board=**")
    page.reload()
    expect_equity(page, ["AA", "QQ,KK"], "2c7d9h")
    page.go_back()
    expect_equity(page, ["AA", "QQ,KK"])
    page.go_back()
    expect_equity(page, ["AA", "KK"])


def test_an_address_of_version_1_opens_whole(page, server):
    address = (SAMPLES / "address-1.txt").read_text().strip()
    page.goto(server.address + address)
    narrowed = Range("22+,A2s+,KQs:0.5").where("top pair+, flush draw", "Kh8h3c")
    true = equity(
        [narrowed, "AsKd", "random"], "Kh8h3c2d", "7c", second_board="Kh8h3c", precision=1e-3
    )
    expect(page.locator(".note")).to_contain_text("Sampled")
    assert float(figure(page).locator("b").inner_text()[:-1]) == pytest.approx(
        100 * true.players[0].equity, abs=0.5
    )
    expect(page.get_by_label("Name of player 1", exact=True)).to_have_value("Zoë & <b>")
    page.get_by_role("tab", name="Range").click()
    page.get_by_role("tab", name="Blockers").click()
    assert page.url == server.address + address


@pytest.mark.parametrize(
    ("address", "words"), [("v=2", "a later version"), ("game=<b>", "no game: <b>")]
)
def test_an_address_that_cannot_be_opened_says_why(page, server, address, words):
    page.goto(f"{server.address}#{address}")
    expect(page.locator(".strip.error")).to_contain_text(words)


def test_compiling_shows_as_progress(page, server):
    status = {"done": 2, "steps": 8, "doing": "sampling"}
    page.route("**/api/status", lambda route: route.fulfill(json=status))
    page.goto(server.address)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "2")
    status["done"] = 8
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize("tab", ["range", "heat", "curves", "hot", "blockers", "flops"])
def test_at_phone_width_all_fits_and_has_a_name(page, server, tab):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(
        server.at("20%", "AsQs", board="Kh 8h 3c", tab=tab)
        if tab != "flops"
        else server.at("AA", "KK", tab=tab)
    )
    expect(page.locator(".answer:visible .heading").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for line in page.locator("body").aria_snapshot().splitlines():
        assert line.strip(" -:") not in ("button", "textbox", "checkbox", "slider", "combobox")


def test_dark_and_light(page, server):
    page.goto(server.address)
    colours = []
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        colours.append(int(colour[4:].split(",")[0]))
    assert colours[0] > 200 > 50 > colours[1]
