"""Set up `.venv` and run every check: python3 check.py. Any arguments go to pytest."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".venv" / ("Scripts" if sys.platform == "win32" else "bin")

STEPS = (
    ("python", "-m", "pip", "install", "--quiet", "--editable", ".[dev]"),
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--numprocesses=2", *sys.argv[1:]),
)


def main() -> int:
    if not TOOLS.exists():
        venv.create(TOOLS.parent, with_pip=True)
    for tool, *arguments in STEPS:
        print("$", tool, *arguments, flush=True)
        if status := subprocess.call([TOOLS / tool, *arguments], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
