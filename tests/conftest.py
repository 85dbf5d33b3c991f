import gc
import io
import itertools
import signal
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout

import pytest

from tests.standin import StandIn
from townsfolk import Town, cli
from townsfolk.models import SentenceEncoder, Vectors, channel
from townsfolk.models.providers import PROVIDERS


def pytest_collection_finish():
    """All that has been imported lives to the end, so the collector need not keep going through it."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_budgets.py", "test_embedded.py"))


@pytest.fixture(scope="session", autouse=True)
def no_key(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOWNSFOLK_HOME", str(tmp_path_factory.mktemp("home")))
        for provider in PROVIDERS.values():
            for variable in filter(None, (*provider.keys, provider.address_variable)):
                patch.delenv(variable, raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_is_heard():
    """A shell starts a background job deaf to it, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def vectors():
    return Vectors(SentenceEncoder())


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(channel, "PAUSES", (0.001,))


@pytest.fixture
def stand_in():
    with StandIn() as model:
        yield model


@pytest.fixture(params=["lean", "full"])
def detail(request):
    return request.param


@pytest.fixture
def create(tmp_path, stand_in):
    """Makes a town from a scenario's text, driven by the stand-in."""
    numbers = itertools.count()

    def create(scenario, detail="lean", **options):
        path = tmp_path / f"town-{next(numbers)}.yaml"
        path.write_text(scenario, encoding="utf-8")
        return Town.create(path, path.with_suffix(".run"), detail=detail, **{**stand_in.options, **options})

    return create


@pytest.fixture
def live(create):
    """Makes a town and runs it to its end."""

    def live(scenario, detail="lean", **options):
        town = create(scenario, detail, **options)
        town.run()
        return town

    return live


class Command:
    def __init__(self, folder):
        self.folder = folder

    def start(self, *arguments, **options):
        line = [sys.executable, "-m", "townsfolk", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(line, cwd=self.folder, **pipes, **options)

    def __call__(self, *arguments, status=0, **options):
        """Standard output, or standard error when a failure is expected. With `options`, it gets its own process."""
        if options:
            process = self.start(*arguments, **options)
            (out, error), ended = process.communicate(timeout=600), process.returncode
        else:
            out, error, ended = self._here(arguments)
        assert ended == status, out + error
        assert "Traceback" not in error
        return error if status else out

    def _here(self, arguments):
        """A new process would spend most of its time on loading libraries and networks."""
        out, error = io.StringIO(), io.StringIO()
        with chdir(self.folder), redirect_stdout(out), redirect_stderr(error), pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["townsfolk", *map(str, arguments)])
            patch.setattr(sys, "stdin", io.StringIO())
            with pytest.raises(SystemExit) as ended:
                cli.main()
        return out.getvalue(), error.getvalue(), ended.value.code or 0


@pytest.fixture
def townsfolk(tmp_path):
    """The real command line, in an empty folder."""
    return Command(tmp_path)


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """Like `live`, for a run that a module's tests share. It can be read, and not run on."""

    def played(scenario, detail="lean", seed=0):
        path = tmp_path_factory.mktemp("played") / "town.yaml"
        path.write_text(scenario, encoding="utf-8")
        with StandIn() as model:
            town = Town.create(path, path.with_suffix(".run"), detail=detail, seed=seed, **model.options)
            town.run()
        return town

    return played
