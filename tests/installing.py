"""Install the tutor as a stranger would, and use it: outside the checkout, and with no Node.

python -m tests.installing [GIT_URL] [--python PROGRAM] [--lowest]

It installs the wheel, or else from an address such as git+https://host/repository. --lowest takes
each direct dependency at the lowest version that pyproject.toml allows, in place of its pinned one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PATIENCE_MS, Server, launch_chromium, settle, watch

ROOT = Path(__file__).parents[1]
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
# As sitecustomize.py, this reaches the commands, the server and its kernels.
STRICTNESS = """import warnings
warnings.filterwarnings("error", category=DeprecationWarning, module=r"rummy_tutor(\\.|$)")
"""


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def built_wheel(folder):
    output_of(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [wanted.split(",")[0].replace(">=", "==") for wanted in project["dependencies"]]


def install(source, folder, python, lowest):
    """Returns the new environment's folder of commands."""
    output_of(python, "-m", "venv", folder)
    commands = folder / ("Scripts" if os.name == "nt" else "bin")
    versions = lowest_versions() if lowest else ["-c", ROOT / "constraints.txt"]
    output_of(commands / "python", *PIP, "install", "--no-compile", *versions, source)
    return commands


def use_the_commands(commands, environment):
    def run(name, *arguments):
        return output_of(commands / name, *arguments, env=os.environ | environment)

    checked = json.loads(run("rummy-tutor", "lessons", "check", "--json"))
    assert checked["lessons"] == len(list((ROOT / "lessons").glob("*/*.md")))
    assert not checked["problems"]

    match = ("--rules", "shanghai", "--games", "3", "--bots", "beginner,steady,expert")
    assert json.loads(run("rummy-tutor", "simulate", *match, "--json"))["rounds"] == 21

    Path("names.txt").write_text("Åse Bjørk\nBo Lind\n", encoding="utf-8")
    run("rummy-tutor", "class", "init", "class", "--roster", "names.txt")
    assert "Åse Bjørk".encode() in run("rummy-tutor", "class", "export", "class")
    run("rummy-tutor", "class", "hub-config", "class", "--trial")
    assert Path("class", "jupyterhub_config.py").exists()

    lab = ("lab", "copies", "--no-browser", "--port", 0)
    Server(*lab, program=commands / "rummy-tutor", environment=environment).stop()
    copies = {path.name for path in Path("copies").iterdir()}
    assert copies == {path.name for path in ROOT.glob("notebooks/*.ipynb")}
    run("jupyter", "execute", "copies/01-tour.ipynb")


def open_the_sample_round(commands, environment):
    serve = ("--no-browser", "--port", 0)
    tutor = Server(*serve, program=commands / "rummy-tutor", environment=environment)
    try:
        with sync_playwright() as playwright:
            page = launch_chromium(playwright).new_page()
            faults = watch(page.context)
            page.goto(f"{tutor.url}?go=sample/nordic")
            settle(page)
            page.get_by_role("button", name="Next", exact=True).click()
            back = page.get_by_role("button", name="Back", exact=True)
            expect(back).to_be_enabled(timeout=PATIENCE_MS)
            assert not faults, faults
            assert "Traceback" not in tutor.output(), tutor.output()
    finally:
        tutor.stop()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("source", nargs="?")
    parser.add_argument("--python", default=sys.executable, type=os.path.abspath)
    parser.add_argument("--lowest", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, chdir(name):
        folder = Path(name)
        source = options.source or built_wheel(folder)
        commands = install(source, folder / "environment", options.python, options.lowest)
        (folder / "site").mkdir()
        (folder / "site" / "sitecustomize.py").write_text(STRICTNESS)
        environment = {
            "PATH": str(commands),
            "PYTHONPATH": str(folder / "site"),
            "PYTHONDONTWRITEBYTECODE": "",
            "RUMMY_TUTOR_DATA": name,
        }
        use_the_commands(commands, environment)
        open_the_sample_round(commands, environment)
    python = output_of(options.python, "--version", text=True).strip()
    versions = "lowest" if options.lowest else "pinned"
    print(f"On {python} with the {versions} versions: the commands, lessons and notebooks work.")


if __name__ == "__main__":
    main()
