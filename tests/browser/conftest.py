import os

import pytest
from playwright.sync_api import expect, sync_playwright

from rummy_tutor.store.store import Store
from tests.browser.harness import (
    DESKTOP,
    PATIENCE_MS,
    PHONE,
    ClassServer,
    Tutor,
    find_chromium,
    launch_chromium,
    open_as,
    settle,
    watch,
)
from tests.classroom.school import School

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        message = "Chromium is not on PATH (or named in RUMMY_TUTOR_CHROMIUM): no browser tests."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


@pytest.fixture(scope="module")
def browser(chromium):
    """Closed after each file, since Playwright's event loop would stop other tests' own."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def tutor(chromium, tmp_path_factory):
    """The server that the tests share."""
    server = Tutor(tmp_path_factory.mktemp("data"))
    server.wait_until_up()
    yield server
    server.stop()


@pytest.fixture
def store(tutor):
    """The shared server's database. Wrap writes in `with store.db.transaction():`."""
    opened = Store(tutor.data)
    yield opened
    opened.db.close()


@pytest.fixture
def learner(store):
    """This test's own learner, whom `visit` signs in."""
    with store.db.transaction():
        store.learners.first()
        return store.learners.add("")


@pytest.fixture
def new_page(browser):
    """Opens a blank page in a browser profile of its own.

    A script error or a request to another host fails the test, unless it matches `tolerate`.
    """
    opened = []

    def open_page(*, phone=False, tolerate=(), **options):
        device = {"viewport": PHONE if phone else DESKTOP, "has_touch": phone, "is_mobile": phone}
        context = browser.new_context(**device | {"reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        opened.append((context, watch(context), tolerate))
        return context.new_page()

    yield open_page
    unexpected = []
    for context, faults, tolerate in opened:
        unexpected += [fault for fault in faults if not any(part in fault for part in tolerate)]
        for page in context.pages:
            page.goto(
                "about:blank"
            )  # Leaving, unlike closing, tells the server to free the kernel.
        context.close()
    assert not unexpected


@pytest.fixture
def visit(new_page, tutor, learner):
    """Opens an address of the shared tutor as this test's learner, and waits until it is up."""

    def open_address(address="", **options):
        page = new_page(**options)
        page.add_init_script(
            f"""if (location.host) localStorage["rummy-tutor:1:token"] ??= '"{learner.id}"'"""
        )
        page.goto(f"{tutor.url}?go={address}")
        settle(page)
        return page

    return open_address


@pytest.fixture(scope="session")
def school(chromium, tmp_path_factory):
    """A class of 30 behind a server that the tests share. Leave its switches as you found them."""
    made = School(tmp_path_factory.mktemp("class"), 30)
    made.server = ClassServer(made.folder)
    made.server.wait_until_up()
    made.url = made.server.url
    yield made
    made.server.stop()


@pytest.fixture
def attend(new_page, school):
    """Opens an address as `school.teacher`, one of `school.students`, or `school.guest`."""

    def open_address(caller, address="", **options):
        return open_as(new_page(**options), school.url, caller, address)

    return open_address
