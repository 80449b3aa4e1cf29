"""What one more student costs on a real JupyterHub: their notebook server and one kernel."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import find_chromium, launch_chromium
from tests.classroom.school import School
from tests.server.hub.real_hub import RealHub, has_proxy

STUDENTS = 2  # With two, whatever they share is left out of each one's own memory.


def main():
    if not (has_proxy() and find_chromium()):
        print("Memory per student is not measured: it needs Chromium, and the proxy (npm ci).")
        return
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        school = School(Path(folder), STUDENTS)
        hub, browser = RealHub.on_trial(school.folder), launch_chromium(playwright)
        try:
            logins = [school.store.logins.all()[student.id] for student in school.students]
            pages = [browser.new_context().new_page() for _ in logins]
            for page, login in zip(pages, logins, strict=True):
                hub.sign_in(page, login, "a long password", "services/rummy-tutor/?go=play/nordic")
            for page in pages:
                page.locator(".rt-app[data-kind=game]").wait_for(timeout=120_000)
            server, kernel = (
                statistics.mean(
                    hub.process_running(word, login).memory_full_info().uss / 1e6
                    for login in logins
                )
                for word in ("own_server", "ipykernel")
            )
            proxy = hub.process_running("configurable-http-proxy")
            shared = sum(process.memory_full_info().pss for process in (proxy, proxy.parent()))
        finally:
            hub.stop()
    print(f"Each student (USS): server {server:.0f} MB, kernel {kernel:.0f} MB")
    print(f"The Hub and its proxy (PSS): {shared / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
