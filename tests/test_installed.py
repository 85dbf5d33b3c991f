"""The package as users get it, away from this checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.towns import or_long

ROOT = Path(__file__).parent.parent
WITHOUT_XLLAMACPP = """
import importlib.metadata, sys
sys.modules["xllamacpp"] = None
version = importlib.metadata.version
importlib.metadata.version = lambda name: version(name.replace("xllamacpp", "not-installed"))
"""


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@or_long("source", "wheel", "git")
def test_an_installed_copy_runs_the_default_scenario_on_a_server_and_needs_no_xllamacpp(
    source, tmp_path, townsfolk, stand_in
):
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

    (tmp_path / "site" / "sitecustomize.py").write_text(WITHOUT_XLLAMACPP, encoding="utf-8")
    info = json.loads(townsfolk("run", "--for", "20m", "--json", *stand_in.flags, env=environment))
    assert info["conversations"] >= 1
