"""The maps of one study, as people use them: the page in a browser, and the pictures."""

import html
import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image, ImageColor

from flood.maps.style import COLOURS, STROKES, SYMBOLS
from flood.simulate import simulate
from flood.surface.depths import CLASSES

HOSTILE = "</script><img src=x onerror=alert(1)> $x^{$"
SCHOOL = "물빛초등학교"
DRY, WET = "0 mm/h", "150 mm/h"
DESKTOP, PHONE = {"width": 1200, "height": 800}, {"width": 390, "height": 760}
POND = 170, -40  # on the centre line of Market Street
DISTRICT = 400, 150
STREETS = {
    "Market Street": [(0, -40), (300, -40)],
    "West Lane": [(0, -40), (0, 100)],
    "Hill Road": [(0, 100), (300, 100)],
}


def square(x, y, side):
    return [shapely.box(x, y, x + side, y + side).exterior.coords]


@pytest.fixture(scope="module")
def report(new_town):
    """The sewer A to D overflows into a hollow, where the hall is. The pipe from E stops at a pit."""
    town = new_town()
    town.node(HOSTILE, 50, 60, 20)
    town.node("E", 300, 160, 17.5)
    town.node("pit", 260, 160, 17.3)
    town.pipe("E", "pit")
    town.node("well", 0, 50, 19)
    town.drawn("unlevelled", [(380, 150), (440, 150)], None, None)

    def ground(x, y):
        hollow, dip = (np.exp(-((x - a) ** 2 + (y - b) ** 2) / 60**2) for a, b in [(150, -40), (260, 160)])
        return 22 - x / 100 - 3 * hollow - 1.5 * dip

    def named(file, kind, shapes):
        return town.layer(file, kind, list(shapes.values()), [{"name": name} for name in shapes])

    shelters = {"hall": (150, -55), SCHOOL: (60, 110), HOSTILE: (430, 170)}
    study = town.study(
        rainfall=[0, 150],
        title=f"</title>{HOSTILE}",
        outfalls=["D"],
        edge_outfalls=False,
        storage=town.table("tanks.csv", [{"Name": "well", "Volume": 900}]),
        pumps=town.table("pumps.csv", [{"Name": "PS1", "FromNode": "well", "ToNode": "A", "Capacity": 0.02}]),
        terrain=town.terrain(ground),
        roads=named("roads.geojson", "LineString", STREETS),
        buildings=named("buildings.geojson", "Polygon", {"Library": square(125, -30, 12)}),
        parcels=named("parcels.geojson", "Polygon", {"Lot 7": square(20, -110, 40)}),
        shelters=named("shelters.geojson", "Point", shelters),
        cctv=town.layer("cctv.geojson", "Point", [(250, -80)], [{"카메라명": "시장 앞"}]),
        starts=named("starts.geojson", "Point", {"<b>home</b>": (30, -40), "cellar": (135, -40)}),
    )
    return simulate(study)


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_context(offline=True, has_touch=True).new_page()
    tab.events = []
    for event in ("request", "pageerror", "console", "dialog"):
        tab.on(event, lambda detail, event=event: tab.events.append((event, getattr(detail, "url", detail))))
    return tab


@pytest.fixture
def page(tab, report):
    """The page as it opens, on the heavier storm."""
    tab.events.clear()
    tab.set_viewport_size(DESKTOP)
    tab.goto(Path(report.map).as_uri())
    tab.wait_for_selector("#scale")
    yield tab
    assert [detail for event, detail in tab.events if event == "pageerror"] == []


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def spot(page, x, y):
    """Where on the screen the town's point is. Manhole A is at the town's origin."""
    settle(page)
    return page.evaluate(
        """([x, y]) => {
            const { things, perMetre } = JSON.parse(document.getElementById("content").textContent);
            const [[right, down]] = things.find((thing) => thing.name === "A").shape;
            const point = new DOMPoint(right + x * perMetre, down - y * perMetre);
            const found = point.matrixTransform(document.getElementById("ground").getScreenCTM());
            return [found.x, found.y];
        }""",
        [x, y],
    )


def answer_at(page, x, y):
    page.mouse.click(*spot(page, x, y))
    return page.inner_text("#answer")


def switch(page, storm):
    page.get_by_role("button", name=storm, exact=True).click()


def find(page, text):
    page.fill("#search", text)
    page.press("#search", "Enter")
    return page.inner_text("#answer")


def pixels_of(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)


def is_coloured(pixels, colour):
    return np.abs(pixels - ImageColor.getrgb(colour)).max(axis=-1) < 6


def wet_pixels(pixels):
    return sum(is_coloured(pixels, each.colour).sum() for each in CLASSES)


def patch_at(page, x, y, size):
    left, top = spot(page, x, y)
    box = {"x": left - size / 2, "y": top - size / 2, "width": size, "height": size}
    return pixels_of(page.screenshot(clip=box))


def drawn(page, layer):
    settle(page)
    paths = page.locator(f"[data-layer={layer}] path")
    return paths.evaluate_all(
        "(all) => all.some((path) => path.getClientRects().length && path.getTotalLength())"
    )


def labels(page):
    settle(page)
    return page.locator("[data-layer=labels] text").all_text_contents()


def test_the_switch_redraws_the_water_and_rewrites_an_open_answer(page):
    assert wet_pixels(pixels_of(page.locator("#map").screenshot())) > 5000
    switch(page, DRY)
    assert wet_pixels(pixels_of(page.locator("#map").screenshot())) < 50
    assert page.inner_text("#figures").startswith("No overflow")
    assert "to hall" in answer_at(page, 30, -40)
    switch(page, WET)
    assert f"to {SCHOOL}" in page.inner_text("#answer") and "hall" not in page.inner_text("#answer")
    assert page.inner_text("#shelters li").startswith("hall\nFlooded: do not go there")
    assert page.inner_text("#alert") == "Flooded shelters: hall. No safe route from cellar."


def test_the_worst_overflows_are_ranked_and_labelled(page, report):
    nodes = report.scenarios[1].flooded_nodes
    ranks = [f"#{rank} {node.id}" for rank, node in enumerate(nodes, 1)]
    assert page.locator("#ranking b").all_inner_texts() == ["Deepest water", *ranks]
    assert f"{ranks[0]}: {nodes[0].volume:,.0f} m³" in " ".join(labels(page))


def test_what_is_found_by_its_name_is_fitted_and_highlighted(page):
    before = spot(page, 100, 0)[0] - spot(page, 0, 0)[0]
    assert "0.3 m circular, 100 m long, from C" in find(page, "cd")
    assert spot(page, 100, 0)[0] - spot(page, 0, 0)[0] > before
    assert is_coloured(patch_at(page, 275, 0, 12), COLOURS["picked"]).any()
    assert (
        "Rim 21.00 m. Invert 19.00 m." in find(page, "B") and page.locator("[data-layer=ring] circle").count()
    )
    deepest = float(re.search(r"Water up to (\S+) m", find(page, "market st"))[1])
    assert deepest > 1
    page.fill("#search", "nowhere")
    assert page.inner_text("#found") == "Nothing has that name."


def test_a_flooded_street_has_its_name_its_depth_and_the_legends_colour(page):
    assert {"Market Street", "Hill Road"} <= set(labels(page))
    answer = answer_at(page, *POND)
    depth = float(re.search(r"Water (\S+) m deep", answer)[1])
    assert answer.startswith("Street Market Street")
    page.keyboard.press("Escape")
    page.mouse.move(0, 0)
    colour = next(each.colour for each in reversed(CLASSES) if depth >= each.least)
    assert is_coloured(patch_at(page, *POND, 3), colour).any()
    assert page.locator("#depths rect").first.get_attribute("fill") == CLASSES[0].colour


def test_nothing_covers_an_overflow_and_repairs_are_shown_on_request(page):
    x, y = spot(page, 260, 160)  # the pit, which has a cross too
    assert is_coloured(patch_at(page, 260, 160, 3), SYMBOLS["dead_end_overflow"].colour).all()
    assert drawn(page, "dead_end") and not drawn(page, "repair")
    page.get_by_label(SYMBOLS["repair"].label).check()
    assert drawn(page, "repair")
    page.mouse.move(x, y)
    assert "Overflows" in page.inner_text("#tip")


def test_no_mark_or_line_has_a_colour_of_the_water():
    water = np.array([ImageColor.getrgb(each.colour) for each in CLASSES])
    for look in (SYMBOLS["overflow"], SYMBOLS["dead_end_overflow"], STROKES["safe"], STROKES["unsafe"]):
        assert np.linalg.norm(water - ImageColor.getrgb(look.colour), axis=1).min() > 100


def test_an_unsafe_route_says_so_and_is_fitted_when_picked(page):
    unsafe, safe = page.locator("#routes button").all()
    assert "Unsafe:" in unsafe.inner_text() and "Safe:" in safe.inner_text()
    assert drawn(page, "unsafe") and "cellar: unsafe" in labels(page)
    find(page, "D")
    unsafe.click()
    frame, card = (page.locator(name).bounding_box() for name in ("#map", "#card"))
    for x, y in (spot(page, *point) for point in [(135, -40), (0, -40), (0, 100), (60, 110)]):
        assert 0 < x - frame["x"] < frame["width"] and 0 < y - frame["y"] < frame["height"]
        assert x > card["x"] + card["width"] or y > card["y"] + card["height"]
    assert drawn(page, "picked") and unsafe.get_attribute("aria-current") == "true"


def test_a_dead_ends_water_is_drawn_apart(page, report):
    assert "none without the dead ends" in answer_at(page, 268, 170)
    assert "dead ends" not in answer_at(page, *POND)
    assert drawn(page, "hatch") and "Mostly from dead ends" in page.inner_text("#depths")
    volume = report.scenarios[1].dead_end_volume
    advice = f"pit\n{volume:,.0f} m³ overflows behind it near Hill Road. Look at the end of pipe Epit"
    assert page.inner_text("#dead-ends").startswith(advice)


def test_a_district_that_was_left_out_is_not_called_dry(page):
    x, y = DISTRICT
    assert is_coloured(patch_at(page, x, y - 20, 3), COLOURS["unknown"]).all()
    assert "Not modelled" in labels(page) and drawn(page, "left_out")
    assert "Not modelled here" in answer_at(page, x, y - 20) and "Dry here" in answer_at(page, 150, 70)
    assert "Not modelled: it may be flooded" in page.inner_text("#shelters")


def test_buildings_and_parcels_are_drawn_and_tell_their_water(page):
    assert drawn(page, "building") and drawn(page, "parcel")
    assert "Water up to" in find(page, "library") and "Dry" in find(page, "lot 7")
    page.get_by_label("Building").uncheck()
    assert not drawn(page, "building")


def test_structures_have_their_own_signs(page):
    assert drawn(page, "tank") and drawn(page, "pump")
    assert answer_at(page, 0, 25).startswith("Pump PS1") and "Up to 0.02 m³/s" in page.inner_text("#answer")


def test_the_scale_bar_is_true_on_screen_and_on_paper(page):
    def error():
        per_metre = (spot(page, 300, 0)[0] - spot(page, 0, 0)[0]) / 300
        bar = page.locator("#scale path").evaluate("(bar) => bar.getBoundingClientRect().width")
        return bar / per_metre / float(page.text_content("#scale text").removesuffix(" m")) - 1

    assert abs(error()) < 0.02 and page.text_content("#north") == "N"
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 600, "height": 850})
    try:
        assert abs(error()) < 0.02 and not page.is_visible("#zoom")
    finally:
        page.emulate_media(media="screen")


def test_the_keyboard_shows_its_focus_and_reaches_depths_and_volumes(page):
    def tab_to(selector):
        for _ in range(12):
            page.keyboard.press("Tab")
            assert page.evaluate("getComputedStyle(document.activeElement).outlineWidth") == "3px"
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#map")
    before = spot(page, 0, 0)
    page.keyboard.press("ArrowRight")
    assert spot(page, 0, 0)[0] < before[0]
    tab_to("#ranking button")
    page.keyboard.press("Enter")
    assert re.search(r"\d m deep", page.inner_text("#answer"))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert re.search(r"Overflows [\d,]+ m³", page.inner_text("#answer"))
    page.keyboard.press("Escape")
    page.focus("#map")
    readings = set()
    for key in ["ArrowDown"] * 3 + ["ArrowLeft"] * 3:
        page.keyboard.press(key)
        readings.add(page.inner_text("#under"))
    assert len(readings) > 2 and any("m deep" in reading for reading in readings)


def test_on_a_phone_targets_are_large_and_a_pinch_zooms_about_the_fingers(page):
    page.set_viewport_size(PHONE)
    sizes = page.locator("button:visible, summary, label, #search").evaluate_all(
        "(all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    )
    assert min(sizes) >= 44 and page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    (x, y), east = spot(page, 0, 100), spot(page, 100, 100)[0]
    tools = page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchEnd", 0)]:
        fingers = [{"x": x, "y": y + side * gap, "id": side + 1} for side in (-1, 1) if gap]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert spot(page, 0, 100) == pytest.approx([x, y], abs=1)
    assert spot(page, 100, 100)[0] - x == pytest.approx(2 * (east - x), rel=0.02)
    x, y = spot(page, 60, 110)
    page.touchscreen.tap(x + 12, y - 12)
    assert SCHOOL in page.inner_text("#answer")


def test_users_text_stays_text_and_nothing_is_fetched(page, report):
    assert find(page, "onerror").startswith(f"Manhole {HOSTILE}")
    assert HOSTILE in page.inner_text("#shelters") and "<b>home</b>" in page.inner_text("#routes")
    assert page.title() == f"</title>{HOSTILE}" and page.locator("img").count() == 0
    assert page.events == [("request", Path(report.map).as_uri())]


def test_the_page_works_in_a_sandboxed_frame_that_allows_no_font(page, report):
    policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
    source = html.escape(Path(report.map).read_text("utf-8"))
    page.goto("about:blank")
    page.set_content(
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<iframe sandbox="allow-scripts" width="680" height="640" srcdoc="{source}"></iframe>'
    )
    frame = page.frame_locator("iframe")
    frame.locator("#scale").wait_for()
    scale = frame.locator("#ground").get_attribute("transform")
    frame.locator("#map").hover()
    page.mouse.wheel(0, 200)  # on its way down the chat
    settle(page)
    assert frame.locator("#ground").get_attribute("transform") == scale
    frame.locator("#ranking button").first.click()
    assert "m deep" in frame.locator("#answer").inner_text()


def test_korean_is_drawn_with_the_pages_own_font(page):
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    name = tools.send("DOM.querySelector", {"nodeId": root, "selector": "#shelters li:last-child b"})
    fonts = tools.send("CSS.getPlatformFontsForNode", name)["fonts"]
    assert [(font["isCustomFont"], font["glyphCount"]) for font in fonts] == [(True, len(SCHOOL))]


def test_the_picture_shows_the_water_and_no_repairs(report):
    dry, wet = (pixels_of(Path(each.png).read_bytes())[:, :1100] for each in report.scenarios)
    assert wet_pixels(dry) < 50 and wet_pixels(wet) > 5000
    assert is_coloured(wet, SYMBOLS["overflow"].colour).sum() > 100
    assert report.repairs and not is_coloured(wet, SYMBOLS["repair"].edge).any()


def test_the_geojson_tells_dead_ends_and_districts_apart(report):
    features = [
        each["properties"] for each in json.loads(Path(report.scenarios[1].geojson).read_bytes())["features"]
    ]
    assert {"dead_end_water", "modelled", "not_modelled"} <= {each["layer"] for each in features}
    behind = {each["id"]: each["dead_end"] for each in features if each["layer"] == "flooded_node"}
    assert (behind["pit"], behind["B"]) == ("pit", None)


def test_hangul_in_the_picture_is_letters_and_not_boxes(town):
    def heading(title):
        (scenario,) = simulate(town.study(rainfall=[0], title=title, overwrite=True)).scenarios
        return np.asarray(Image.open(scenario.png).convert("L").crop((0, 0, 80, 55))) < 128

    assert (heading("뷁뷁") != heading("이이")).sum() > 100
