"""Set up `.venv` and run every check: python3 check.py. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".venv" / ("Scripts" if sys.platform == "win32" else "bin")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def browser_steps() -> list[tuple[str, ...]]:
    """The viewer's tests use the Chromium that is there, or else get one."""
    if any(map(shutil.which, BROWSERS)):
        return []
    if shutil.which("apt-get") and os.geteuid() == 0:
        return [
            ("apt-get", "update", "-qq"),
            ("apt-get", "install", "-qq", "-y", "--no-install-recommends", "chromium"),
        ]
    return [("playwright", "install", "chromium")]


def main() -> int:
    if not shutil.which("npx"):
        print("The viewer's types are checked by tsc, which needs Node.js. Install that first.")
        return 2
    if not TOOLS.exists():
        venv.create(TOOLS.parent, with_pip=True)
    for tool, *arguments in (
        ("python", "-m", "pip", "install", "--quiet", "--editable", ".[dev]"),
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("lint-imports",),
        ("npx", "--yes", "--package", "typescript@5.9", "tsc"),
        *browser_steps(),
        # The tests start the command hundreds of times, and PYTHONDONTWRITEBYTECODE may be set.
        ("python", "-m", "compileall", "-q", "src"),
        ("pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:]),
    ):
        print("$", tool, *arguments, flush=True)
        program = shutil.which(tool, path=TOOLS) or shutil.which(tool) or tool
        if status := subprocess.call([program, *arguments], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
