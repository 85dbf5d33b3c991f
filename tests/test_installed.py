"""The package as users get it, away from this checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_default_scenario(source, tmp_path, townsfolk, stand_in):
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git repository")
    pip("install", "--no-deps", "--target", tmp_path / "site", package)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    where = [sys.executable, "-c", "import townsfolk; print(townsfolk.__file__)"]
    assert str(tmp_path) in subprocess.check_output(where, env=environment, cwd=tmp_path, text=True)

    info = json.loads(townsfolk("run", "--for", "20m", "--json", *stand_in.flags, env=environment))
    assert info["conversations"] >= 1
