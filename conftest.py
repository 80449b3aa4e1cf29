"""nbval compares a notebook's words with those stored in it. Pictures are not stored."""


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html", "image/svg+xml")
