"""Ranges and the study tabs, in a real browser."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

from bestfive import Range, blockers, breakdown, equity, flop_report, hotness

SAMPLES = Path(__file__).with_name("samples")
FLOP = "Kh 8h 3c"


def text(page):
    return page.get_by_label("Range text")


def cell(page, label):
    return page.locator(f'[data-hand="{label}"]:visible')


def saved(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).click()
    return download.value.path().read_bytes()


def test_painting_with_a_brush_suits_and_the_slider(page, server):
    page.goto(server.address)
    cell(page, "AA").hover()
    page.mouse.down()
    for label in "AKs", "AQs", "AJs":
        cell(page, label).hover()
    page.mouse.up()
    expect(text(page)).to_have_value("AA,AJs+")
    cell(page, "AQs").click()  # rubs it out
    page.get_by_label("Brush", exact=True).fill("50")
    cell(page, "KK").click()
    expect(text(page)).to_have_value("AA,AKs,AJs,KK:0.5")
    page.get_by_label("Suits only").check()
    cell(page, "76s").click()
    page.click('[data-combo="7h6h"]')
    expect(text(page)).to_have_value("AA,AKs,AJs,KK:0.5,7h6h:0.5")
    page.get_by_label("Top", exact=True).fill("15")
    expect(text(page)).to_have_value("15%")
    painted = page.locator('.painter [data-hand][aria-pressed="true"]')
    expect(painted).to_have_count(len(Range("15%").starting_hands()))


def test_painting_from_the_keyboard(page, server):
    page.goto(server.address)
    cell(page, "AA").focus()
    for key in "Space", "Shift+ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(text(page)).to_have_value("KK+,AKs")
    expect(page.get_by_label("KK, 100%")).to_be_focused()


def test_bars_light_their_combos_and_narrow_the_range(page, server):
    page.goto(server.at("30%", "QQ+", board=FLOP))
    bar, draws = page.locator('[data-class="flush draw"]'), Range("30%").where("flush draw", FLOP)
    expect(bar).to_contain_text(f"{breakdown('30%', FLOP).draws['flush draw']:.1%}")
    bar.hover()
    expect(page.locator("[data-lit]")).to_have_count(len(draws.starting_hands()))
    bar.click()
    page.click('[data-class="set"]')
    page.get_by_text("Narrow to the chosen").click()
    page.get_by_label("Board", exact=True).fill(f"{FLOP} 2h")
    first = page.locator(".equity").first
    kept = Range("30%").where("flush draw, set", FLOP)
    expect(first).to_have_text(f"{equity([kept, 'QQ+'], f'{FLOP} 2h').players[0].equity:.2%}")
    page.get_by_text("Undo").click()
    expect(first).to_have_text(f"{equity(['30%', 'QQ+'], f'{FLOP} 2h').players[0].equity:.2%}")


def test_the_bars_leave_out_dead_cards(page, server):
    page.goto(server.at("AA", "QQ", board=FLOP, dead="As"))
    expect(page.locator(".breakdown h3")).to_have_text("3 live combos")


def test_another_flop_makes_a_narrowed_range_whole(page, server):
    page.goto(server.at("30%", "QQ+", keep=f"{FLOP}:pair", board=FLOP, player=2))
    expect(page.locator(".steps li")).to_have_count(1)
    page.get_by_label("Board", exact=True).fill("Kh 8h 4c")
    expect(page.locator(".steps li")).to_have_count(0)


def test_the_heat_map_shows_suits_and_saves(page, server):
    page.goto(server.at("76s,AA", "KQ,99", name="<i>Bo</i>", board=FLOP, tab="heat"))
    true = equity(["76s,AA", "KQ,99"], FLOP).combos()
    expect(cell(page, "76s")).to_contain_text(f"{100 * true['7s6s']:.0f}–{100 * true['7h6h']:.0f}")
    cell(page, "76s").hover()
    expect(page.locator(".by-suit")).to_contain_text(f"{true['7h6h']:.1%}")
    picture = ElementTree.fromstring(saved(page, "Save the heat map as SVG"))
    assert "<i>Bo</i>: KQ,99" in "".join(picture.itertext()).replace("99,KQ", "KQ,99")
    png = saved(page, "Save the heat map as PNG")
    assert png[1:4] == b"PNG" and int.from_bytes(png[16:20]) >= 2 * int(float(picture.get("width")))


def test_curves(page, server):
    page.goto(server.at("20%", "QQ+", name="<i>Bo</i>", board=FLOP, tab="curves"))
    page.get_by_label("Share of the range").fill("50")
    median = equity(["20%", "QQ+"], FLOP).distribution().at(0.5)
    expect(page.locator(".key li").first).to_contain_text(f"{median:.1%}")
    expect(page.locator(".key li").last).to_contain_text("<i>Bo</i>")


def test_choosing_a_hot_card_deals_it(page, server):
    page.goto(server.at("20%", "QQ+", board=FLOP, tab="hot", player=2))
    after = hotness(["20%", "QQ+"], FLOP)["Ah"][1]
    page.get_by_label(f"ace of hearts, {after:.1%}").click()
    expect(page.get_by_label("Board", exact=True)).to_have_value(f"{FLOP} Ah")


def test_blockers(page, server):
    page.goto(server.at("30%", "QQ+", board=FLOP, tab="blockers"))
    page.get_by_label("Part of the range").fill("flush drow")
    expect(page.locator("#panel-blockers")).to_contain_text("did you mean 'flush draw'")
    page.get_by_label("Part of the range").fill("flush draw")
    share = blockers("30%", "flush draw", FLOP)["Ah"]
    expect(page.get_by_label(f"ace of hearts, {share:.1%}")).to_be_visible()


def test_the_flop_report_sorts_and_saves(page, server):
    page.goto(server.at("AK,TT", "99,87s", tab="flops"))
    for _ in range(2):
        page.get_by_role("button", name="Player 1 Equity").click()
    worst = min(flop_report(["AK,TT", "99,87s"]).records(), key=lambda row: row["equity"])
    rows = list(csv.DictReader(saved(page, "Save the table as CSV").decode().splitlines()))
    assert len(rows) == 1755 and float(rows[0]["equity"]) == worst["equity"]
    page.locator("tbody button").first.click()
    expect(page.get_by_label("Board", exact=True)).to_have_value(rows[0]["flop"])
    page.get_by_label("By texture").check()
    expect(page.locator("tbody tr")).to_have_count(22)


def test_ranges_are_kept_used_and_forgotten(page, server):
    page.goto(server.at("TT+", "AK"))
    page.get_by_text("Kept ranges", exact=True).click()
    for hand in "TT+", "JJ+":
        text(page).fill(hand)
        page.get_by_label("Name for this range").fill("Pairs")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Name for this range")).to_have_value("")
    page.reload()
    page.get_by_text("Kept ranges", exact=True).click()
    page.get_by_role("button", name="Pairs", exact=True).click()
    expect(text(page)).to_have_value("TT+")
    page.get_by_label("Forget Pairs", exact=True).click()
    expect(page.locator(".kept-list li")).to_have_text(["Pairs (2)×"])


def with_store(page, server, stored):
    page.goto(server.address)
    page.evaluate("text => localStorage.setItem('bestfive.ranges', text)", stored)
    page.reload()
    page.get_by_text("Kept ranges", exact=True).click()


def test_kept_ranges_of_version_1_open_and_export(page, server):
    with_store(page, server, (SAMPLES / "kept-1.json").read_text("utf-8"))
    expect(page.locator(".kept-list li")).to_have_text(["Zoë = <b> | opens×"])
    assert saved(page, "Export") == (SAMPLES / "ranges-1.txt").read_bytes()


def test_text_of_version_1_imports_and_a_bad_line_stays(page, server):
    with_store(page, server, "null")
    sample = (SAMPLES / "ranges-1.txt").read_text("utf-8")
    data = f"{sample}Oops = AKx+\n".replace("\n", "\r\n").encode("utf-8-sig")
    file = {"name": "ranges.txt", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("A file of ranges").set_input_files(file)
    expect(page.locator(".kept pre")).to_contain_text("Imported 2 of 3.")
    expect(page.get_by_label("Ranges as text")).to_have_value("Oops = AKx+")
    stored = json.loads(page.evaluate("localStorage.getItem('bestfive.ranges')"))
    assert stored == json.loads((SAMPLES / "kept-1.json").read_text("utf-8"))


def test_a_later_versions_ranges_are_not_written_over(page, server):
    with_store(page, server, '{"version":2}')
    page.get_by_label("Name for this range").fill("Any")
    with page.expect_response("**/api/hand"):
        page.get_by_text("Keep", exact=True).click()
    expect(page.locator(".kept pre")).to_contain_text("a later version")
    assert page.evaluate("localStorage.getItem('bestfive.ranges')") == '{"version":2}'


def test_the_whole_heat_map_is_in_sight_on_a_laptop(page, server):
    page.goto(server.at("30%", "QQ+", board=FLOP, tab="heat"))
    expect(cell(page, "22")).to_be_in_viewport(ratio=0.99)
