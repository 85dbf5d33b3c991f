"""Finding a mechanism's code, and calling it. A file names a mechanism, and never brings its code."""

import hashlib
import re
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from difflib import get_close_matches
from importlib.machinery import SourceFileLoader
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from pydantic import ValidationError

from townsfolk.engine.errors import BadInput
from townsfolk.mechanism import DEFINED, Mechanism
from townsfolk.mechanisms.needs import Needs
from townsfolk.mechanisms.things import Things
from townsfolk.mechanisms.votes import Votes
from townsfolk.mind.retrieval.index import Numbers
from townsfolk.mind.retrieval.score import Score
from townsfolk.models import ModelStopped
from townsfolk.scenario import Scenario

BUILT_IN = (Things, Votes)
Given = Mechanism | type[Mechanism] | str | Path
"""A text or a path is a Python file."""
OwnScore = Callable[[str, float, float, float], float]
"""From a memory's text, and its recency, importance and relevance, each from 0 to 1."""

_GROUP = "townsfolk.mechanisms"
_SCORE = "score "
_HIGHEST = 2**40
_NOT_THEIRS = (str(Path(__file__).parents[1]), str(Path(sys.modules["pydantic"].__file__ or "").parent), "<")


class MechanismFailed(ModelStopped):
    """The run is as it was before the instant, and can be resumed."""


def take(given: Iterable[Given]) -> dict[str, dict[str, Any]]:
    """Have the code at hand. Returns the options that have been set, by the name of each mechanism."""
    found: dict[str, dict[str, Any]] = {}
    for one in (one for item in given for one in (_defined_in(Path(item)) if isinstance(item, str | Path) else [item])):
        kind = one if isinstance(one, type) else type(one)
        if not issubclass(kind, Mechanism) or kind is Mechanism:
            raise BadInput(f"{one!r} is no mechanism. Give a subclass of Mechanism, one of its kind, or a Python file.")
        DEFINED[kind.name] = kind
        found[kind.name] = one.model_dump(mode="json", exclude_unset=True) if isinstance(one, Mechanism) else {}
    return found


def added(scenario: Scenario, given: Iterable[Given]) -> Scenario:
    """With these too. Raises unless each of its mechanisms is at hand and takes its options."""
    own = {name: {**scenario.mechanisms.get(name, {}), **options} for name, options in take(given).items()}
    made(scenario := scenario.but(mechanisms={**scenario.mechanisms, **own}))
    return scenario


def made(scenario: Scenario) -> list[Mechanism]:
    needy = frozenset(one.id for one in scenario.residents if {**scenario.settings, **one.settings}.get("needs"))
    named = [_make(name, options) for name, options in scenario.mechanisms.items()]
    return [*named, Needs(residents=needy)] if needy else named


def missing(scenario: Scenario) -> list[str]:
    """A note on each whose code is yet to be given. Raises if the options of any other are wrong. It loads none."""
    installed = {point.name.casefold() for point in entry_points(group=_GROUP)}
    for name in (name for name in scenario.mechanisms if name in DEFINED):
        _make(name, scenario.mechanisms[name])
    return [_absent(name) for name in scenario.mechanisms if name not in (*DEFINED, *installed)]


def _absent(name: str) -> str:
    cure = "If you trust it, add --mechanism FILE.py, or install its package. In Python, import it first."
    if name.startswith(_SCORE):
        cure = "In Python, pass that function as `score`."
    elif near := get_close_matches(name, DEFINED, 1, 0.8):
        cure = f"Did you mean {near[0]}? {cure}"
    return f"the {'' if name.startswith(_SCORE) else 'mechanism '}{name} is named, and its code is not here. {cure}"


def scoring(score: OwnScore | None) -> list[Given]:
    """A retrieval score travels as a mechanism of its function's name, and so is missed, sent and blamed like one."""
    if score is None:
        return []
    if not (name := getattr(score, "__name__", "")).isidentifier():
        raise BadInput("score must be a function with a name, by which its run can ask for it again.")

    class Scoring(Mechanism):
        function: ClassVar[Any] = score

    DEFINED.pop(Scoring.name)
    Scoring.name = f"{_SCORE}{name.casefold()}"
    return [Scoring]


def score_of(scenario: Scenario) -> Score | None:
    if (name := next((one for one in scenario.mechanisms if one.startswith(_SCORE)), None)) is None:
        return None
    function = vars(code_of(name))["function"]

    def scores(texts: list[str], *parts: Numbers) -> Numbers:
        with blamed(f"the {name} failed"):
            given = map(function, texts, *((part / 1000).tolist() for part in parts))
            return np.array([round(1000 * one) for one in given], dtype=np.int64).clip(-_HIGHEST, _HIGHEST)

    return scores


def described(scenario: Scenario) -> dict[str, Any]:
    """For a run's `meta`: each mechanism's tables and their columns, so that they can be read without its code."""
    tables, taken = {one.name: columns_of(type(one)) for one in made(scenario)}, set[str]()
    for mechanism, name in ((mechanism, name) for mechanism, own in tables.items() for name in own):
        if name in taken or not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
            cure = "Give it a name of its own, in lower case."
            raise BadInput(f"the mechanism {mechanism} cannot have a table called {name!r}. {cure}")
        taken.add(name)
    return {"mechanisms": tables} if tables else {}


def columns_of(kind: type[Mechanism]) -> dict[str, list[str]]:
    with blamed(f"the `tables` of the mechanism {kind.name} must be names, each with a subclass of Row", BadInput):
        return {str(name): list(row.model_fields) for name, row in kind.tables.items()}


def code_of(name: str) -> type[Mechanism]:
    for point in () if name in DEFINED else entry_points(group=_GROUP):
        if point.name.casefold() == name:
            with blamed(f"the mechanism {name} cannot be loaded", BadInput):
                DEFINED[name] = point.load()
    if name not in DEFINED:
        raise BadInput(_absent(name))
    return DEFINED[name]


def _make(name: str, options: Mapping[str, Any]) -> Mechanism:
    kind = code_of(name)
    for given, needed in (("offers", ["carry_out"]), ("tick", ["every", "times"])):
        if has_own(kind, given) and not any(has_own(kind, one) for one in needed):
            raise BadInput(f"the mechanism {name} has `{given}`, and so needs `{'` or `'.join(needed)}` too.")
    try:
        return kind.model_validate(deepcopy(options))
    except ValidationError as error:
        raise BadInput(f"the options of the mechanism {name} are wrong: {_faults(error)}.") from error


def has_own(kind: type[Mechanism], part: str) -> bool:
    return getattr(kind, part) is not getattr(Mechanism, part)


def _defined_in(path: Path) -> list[type[Mechanism]]:
    if not path.is_file():
        raise BadInput(f"there is no file {path}. A mechanism is given as a Python file, such as epidemic.py.")
    name = f"mechanism_{hashlib.blake2b(bytes(path.resolve()), digest_size=6).hexdigest()}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    with blamed(f"{path} cannot be loaded", BadInput):
        # Not through the cache of bytecode, which misses an edit that is made within a second.
        exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    kinds = [one for one in vars(module).values() if isinstance(one, type) and issubclass(one, Mechanism)]
    if not (own := [one for one in kinds if one.__module__ == name and not one.__subclasses__()]):
        raise BadInput(f"{path} defines no subclass of Mechanism.")
    return own


@contextmanager
def blamed(what: str, kind: type[Exception] = MechanismFailed) -> Iterator[None]:
    """Whatever a user's code raises comes out with their own line, and no traceback of ours."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [one for one in frames if not one.filename.startswith(_NOT_THEIRS)]
        libraries = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib"))
        lines = [one for one in theirs if not one.filename.startswith(libraries)] or theirs[1:2]
        where = "".join(f"\n  {one.filename}, line {one.lineno}: {one.line}" for one in lines[-1:])
        cause = (
            _faults(error)
            if isinstance(error, ValidationError)
            else f"{type(error).__name__}: {error}".partition("\n")[0]
        )
        raise kind(f"{what}: {cause}{where}") from error


def _faults(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:3])
