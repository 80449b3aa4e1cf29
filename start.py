"""Open Rummy Tutor, or test it, on a machine that has only Python.

    python start.py [ARGUMENTS]       is `rummy-tutor [ARGUMENTS]`
    python start.py test [ARGUMENTS]  runs the tests, passing ARGUMENTS to pytest
    python start.py test --quick      runs only those that need no browser or server

The first run installs everything into .venv, beside this file.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"


def run(command, folder=None):
    child = subprocess.Popen([str(part) for part in command], cwd=folder)
    # Ctrl+C reaches the child by itself; a request to stop that is sent only here is passed on.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def install(extra):
    """Install the project, unless .venv already has what the project's files now ask for."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    fingerprint = hashlib.sha256(recipe).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in {"tutor", extra or "tutor"}]
    if PYTHON.exists() and all(s.exists() and s.read_text() == fingerprint for s in stamps):
        return
    print("Installing Rummy Tutor into .venv. This takes a minute or two, once.", flush=True)
    if not (VENV / "installed-tutor").exists() or not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(
                f"{VENV} could not be made: {error}\nOn Debian or Ubuntu, install python3-venv."
            )
    target = f".[{extra}]" if extra else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target]
    # The pinned versions are those that CI tests, but a much newer Python may lack wheels for them.
    if run([*pip, "--only-binary=:all:", "-c", CONSTRAINTS.name], ROOT):
        print("Trying again with the newest versions.", flush=True)
        if run(pip, ROOT):
            sys.exit("The installation failed. Check the messages above, and your connection.")
    for stamp in stamps:
        stamp.write_text(fingerprint)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run before any version is checked
        sys.exit(f"Rummy Tutor needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("test")
        options = ["-m not served" if word == "--quick" else word for word in arguments[1:]]
        return run([PYTHON, "-m", "pytest", "--numprocesses=2", *options], ROOT)
    install("")
    return run([PYTHON, "-m", "rummy_tutor", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
