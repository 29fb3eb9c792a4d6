"""Real Chromium, a static host, and the checks that every page must pass."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from static_host import STRICT_POLICY, StaticHost, chromium_path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"width": 390, "height": 844}
# Generous, because Python's start-up is slow on a busy machine.
PATIENCE_MS = 60_000
OWN_ADDRESSES = ("http://127.0.0.1:", "file:", "data:", "blob:")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path())
        yield chromium
        chromium.close()


@pytest.fixture
def serve():
    """serve(folder, prefix="/games/night/", gzips=False, policy=STRICT_POLICY) -> StaticHost."""
    hosts = []

    def start(folder, prefix="/games/night/", *, gzips=False, policy=STRICT_POLICY):
        hosts.append(StaticHost(folder, prefix, gzips=gzips, policy=policy))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def site_url(serve, web_site):
    """Both bundled games under a sub-path, with a strict policy. Ends in a slash."""
    return serve(web_site).url


@pytest.fixture
def browser_errors():
    """Whatever is left in this list when the test ends fails it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, browser_errors):
    """Opens a page in a browser of its own, at a phone's size unless Playwright options differ."""
    contexts = []

    def note_message(message):
        if message.type == "error":
            browser_errors.append(f"{message.text} ({message.location['url'][:100]})")

    def note_request(request):
        if not request.url.startswith(OWN_ADDRESSES):
            browser_errors.append(f"asked another host for {request.url}")

    def open_page(**options):
        context = browser.new_context(**{"viewport": PHONE, "service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_message)
        context.on("weberror", lambda error: browser_errors.append(str(error.error)))
        context.on("request", note_request)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def check_screen():
    """Fails on sideways scroll, or on any axe-core violation in light or in dark."""
    axe = AXE.read_text(encoding="utf-8")
    audit = """async (rules) => (await axe.run({runOnly: rules ?? undefined})).violations.flatMap(
        (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
    use_scheme = "(scheme) => { document.documentElement.dataset.scheme = scheme }"

    def check(page):
        width = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        assert page.evaluate(width) == 0, f"{page.url} scrolls sideways"
        if not page.evaluate("'axe' in globalThis"):
            page.evaluate(f"{axe};0")
        scheme = page.evaluate("document.documentElement.dataset.scheme")
        assert page.evaluate(audit, None) == [], page.url
        page.evaluate(use_scheme, "light" if scheme == "dark" else "dark")
        colour_rules = ["color-contrast", "link-in-text-block"]
        assert page.evaluate(audit, colour_rules) == [], f"{page.url} in the other scheme"
        page.evaluate(use_scheme, scheme)

    return check
