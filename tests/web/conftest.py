import os

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import find_chromium, serving

expect.set_options(timeout=90_000)  # a first answer may wait for the compiler


@pytest.fixture(scope="package")
def server():
    with serving() as started:
        yield started


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("NEEDS_BROWSER") else pytest.skip
        give_up("the page's tests need chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture
def page(browser, server):
    """A laptop's window. It must raise no error, and fetch nothing from elsewhere."""
    context = browser.new_context(viewport={"width": 1366, "height": 660})
    page, faults = context.new_page(), []
    page.set_default_timeout(90_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda asked: server.address[:-1] in asked.url or faults.append(asked.url))
    yield page
    context.close()
    assert faults == []
