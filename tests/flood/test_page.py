import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from flood.simulate import simulate
from flood.surface.depths import CLASSES

HOSTILE = "</script><img src=x onerror=alert(1)> $x^{$"


@pytest.fixture(scope="module")
def report(new_town):
    town = new_town()
    town.node(HOSTILE, 50, 60, 20)
    names = [{"name": "물빛초등학교"}, {"name": HOSTILE}]
    return simulate(
        town.study(
            rainfall=[5, 150],
            title=f"</title>{HOSTILE}",
            roads=town.layer("roads.geojson", "LineString", [[(0, 40), (300, 40)]]),
            shelters=town.layer("shelters.geojson", "Point", [(0, 90), (250, 90)], names),
            cctv=town.layer("cctv.geojson", "Point", [(150, -60)], [{"카메라명": "시장 앞"}]),
            starts=town.layer("starts.geojson", "Point", [(280, 40)], [{"name": "<b>집</b>"}]),
        )
    )


@pytest.fixture(scope="module")
def page(report):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_context(offline=True).new_page()
        page.events = []
        for event in ("request", "pageerror", "console", "dialog"):
            page.on(
                event, lambda detail, event=event: page.events.append((event, getattr(detail, "url", "")))
            )
        page.goto(Path(report.map).as_uri())
        yield page


def wet_pixels(png, box=None):
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB").crop(box), int)
    colours = [tuple(bytes.fromhex(each.colour[1:])) for each in CLASSES[:3]]
    return sum((np.abs(pixels - colour).max(axis=2) < 6).sum() for colour in colours)


def test_the_switch_redraws_the_water(page):
    page.get_by_role("button", name="150 mm/h").click()
    assert wet_pixels(page.locator("#map").screenshot()) > 5000
    page.get_by_role("button", name="5 mm/h", exact=True).click()
    assert wet_pixels(page.locator("#map").screenshot()) < 20
    assert page.inner_text("#figures").startswith("No overflow")
    assert page.locator("#depths li").all_inner_texts() == [each.label for each in CLASSES]


def test_users_text_stays_text_and_nothing_is_fetched(page, report):
    page.get_by_text("left out (1)").click()
    page.locator("#repairs button").click()
    assert page.inner_text("#tip").startswith(HOSTILE)
    assert HOSTILE in page.inner_text("#routes") and "<b>집</b>" in page.inner_text("#routes")
    assert page.title() == f"</title>{HOSTILE}" and page.locator("img").count() == 0
    assert page.events == [("request", Path(report.map).as_uri())]


def test_korean_is_drawn_with_the_pages_own_font(page):
    page.click("#fit")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    label = tools.send("DOM.querySelector", {"nodeId": root, "selector": "[data-layer=shelter] text"})
    fonts = tools.send("CSS.getPlatformFontsForNode", label)["fonts"]
    assert [(font["isCustomFont"], font["glyphCount"]) for font in fonts] == [(True, len("물빛초등학교"))]


def test_the_map_zooms_and_a_layer_can_be_hidden(page):
    before = page.get_attribute("#map", "viewBox")
    page.click("#in")
    assert page.get_attribute("#map", "viewBox") != before
    page.click("#fit")
    assert page.locator("#map .cctv").is_visible()
    page.get_by_label("CCTV").uncheck()
    assert not page.locator("#map .cctv").is_visible()


def test_the_picture_shows_the_water(report):
    dry, wet = (wet_pixels(Path(s.png).read_bytes(), (0, 0, 1100, 760)) for s in report.scenarios)
    assert dry < 20 and wet > 5000


def test_hangul_in_the_picture_is_letters_and_not_boxes(town):
    def heading(title):
        (scenario,) = simulate(town.study(rainfall=[0], title=title, overwrite=True)).scenarios
        return np.asarray(Image.open(scenario.png).convert("L").crop((0, 0, 80, 55))) < 128

    assert (heading("뷁뷁") != heading("이이")).sum() > 100
