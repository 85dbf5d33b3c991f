"""Set up `.venv` and run every check: python3 check.py. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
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


def run(steps: list[tuple[str, ...]]) -> int:
    for tool, *arguments in steps:
        print("$", tool, *arguments, flush=True)
        program = shutil.which(tool, path=TOOLS) or shutil.which(tool) or tool
        if status := subprocess.call([program, *arguments], cwd=ROOT):
            return status
    return 0


def side_by_side(*lanes: list[tuple[str, ...]]) -> int:
    with ThreadPoolExecutor() as pool:
        return max(pool.map(run, lanes), key=abs)


def main() -> int:
    if not shutil.which("npx"):
        print("The viewer's types are checked by tsc, which needs Node.js. Install that first.")
        return 2
    if not TOOLS.exists():
        venv.create(TOOLS.parent, with_pip=True)
    install = ("python", "-m", "pip", "install", "--quiet", "--editable", ".[dev]")
    tsc = ("npx", "--yes", "--package", "typescript@5.9", "tsc")
    # The tests start the command many times, and PYTHONDONTWRITEBYTECODE may be set.
    linters = [
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("lint-imports",),
        ("python", "-m", "compileall", "-q", "src"),
    ]
    tests = ("pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:])
    return side_by_side([install], [tsc]) or side_by_side([("mypy",)], linters + browser_steps()) or run([tests])


if __name__ == "__main__":
    sys.exit(main())
