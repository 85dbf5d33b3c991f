"""Groups of options that several commands take, each as one argument of the command's function."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from townsfolk.cli.options import MODEL, STOPPING, VIEWER, BadOptions

if TYPE_CHECKING:
    from townsfolk.engine.model_options import ModelOptions
    from townsfolk.models import Limits

_MODELS = "local, local:medium, local:small, FILE.gguf, hf:OWNER/REPO/FILE.gguf or PROVIDER:NAME. A run keeps its own."


def option(metavar: str, text: str, panel: str, *names: str, **more: Any) -> Any:
    return Option(*names, metavar=metavar, help=text, rich_help_panel=panel, show_default=False, **more)


MaxFallbacks = Annotated[
    int, option("PERCENT", "Stop if more answers than this are unusable (default 50).", STOPPING, min=0, max=100)
]
Estimate = Annotated[
    bool, Option("--estimate", help="Say what it would cost, and run nothing.", rich_help_panel=STOPPING)
]


@dataclass(frozen=True)
class Models:
    model: Annotated[str | None, option("MODEL", _MODELS, MODEL)] = None
    base_url: Annotated[
        list[str] | None, option("URL", "The server's address, if not the usual. Repeat it for several.", MODEL)
    ] = None
    model_for: Annotated[
        list[str] | None, option("PURPOSE=MODEL", "Another model for some calls: speak=MODEL, or MODEL@URL.", MODEL)
    ] = None
    concurrency: Annotated[int | None, option("N", "The most calls to each server at once.", MODEL, min=1)] = None
    price: Annotated[
        list[str] | None, option("[MODEL=]IN,OUT", "Dollars for a million tokens, if not the list price.", MODEL)
    ] = None
    prompts: Annotated[Path | None, option("DIR", "Your own templates: see townsfolk prompts.", MODEL)] = None

    @property
    def options(self) -> "ModelOptions":
        model_for = dict(pair for text in self.model_for or () for pair in _purposes(text))
        prices = dict(map(_price, self.price or ()))
        return {
            "model": self.model,
            "base_url": self.base_url,
            "concurrency": self.concurrency,
            "model_for": model_for,
            "prices": prices,
            "prompts": self.prompts,
        }

    @property
    def again(self) -> list[str]:
        """Those that a later command needs too, since a run does not keep them or is not trusted with them."""
        from townsfolk.models.addresses import safe_address, split_model

        words = ["--model", self.model] if self.model and self.model.lower().endswith(".gguf") else []
        words += [word for url in self.base_url or () if url for word in ("--base-url", safe_address(url))]
        for head, address in map(split_model, self.model_for or ()):
            if address or head.lower().endswith(".gguf"):
                words += ["--model-for", f"{head}@{safe_address(address)}" if address else head]
        words += [word for text in self.price or () for word in ("--price", text)]
        return words + (["--prompts", str(self.prompts)] if self.prompts else [])


@dataclass(frozen=True)
class Caps:
    max_cost: Annotated[
        float | None, option("USD", "The most to spend (default 5). A run keeps its cap.", STOPPING)
    ] = None
    max_calls: Annotated[int | None, option("N", "Make no more calls than this.", STOPPING, min=0)] = None

    @property
    def limits(self) -> "Limits":
        from townsfolk.models import Limits

        return Limits(self.max_calls, self.max_cost)

    @property
    def again(self) -> list[str]:
        """A command that is offered for pasting must not drop a cap. A run keeps the one in dollars itself."""
        return [] if self.max_calls is None else ["--max-calls", str(self.max_calls)]


@dataclass(frozen=True)
class Stopping:
    until: Annotated[str | None, option("TIME", 'Stop at this game time: "2023-02-14 17:00".', STOPPING)] = None
    duration: Annotated[str | None, option("DURATION", "Stop after: 90m, 6h, 2d.", STOPPING, "--for")] = None
    max_fallbacks: MaxFallbacks = 50
    estimate: Estimate = False


@dataclass(frozen=True)
class Listening:
    host: Annotated[str, option("ADDRESS", "Where to listen. 0.0.0.0 lets in other machines.", VIEWER)] = "127.0.0.1"
    port: Annotated[int, option("N", "Default: any free one.", VIEWER, min=0, max=65535)] = 0


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of the command's groups as an option of its own."""
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {name: one.annotation for name, one in parameters.items() if is_dataclass(one.annotation)}
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @functools.wraps(command)
    def gathered(**given: object) -> None:
        made = {name: group(**{field: given.pop(field) for field in fields[name]}) for name, group in groups.items()}
        command(**given, **made)

    flat = [field for name, one in parameters.items() for field in fields.get(name, {name: one}).values()]
    gathered.__signature__ = inspect.Signature([one.replace(kind=one.KEYWORD_ONLY) for one in flat])  # type: ignore[attr-defined]
    gathered.__annotations__ = {one.name: one.annotation for one in flat}
    return gathered


def _purposes(text: str) -> list[tuple[str, str]]:
    purposes, _, model = text.partition("=")
    if not model.strip() or ":" in purposes:
        raise BadOptions("--model-for takes PURPOSE=MODEL, as in --model-for speak,interview=openai:NAME.")
    return [(purpose, model.strip()) for purpose in purposes.split(",")]


def _price(text: str) -> tuple[str, list[float]]:
    model, _, rates = text.rpartition("=")
    try:
        return model.strip(), [float(rate.strip(" $")) for rate in rates.replace("/", ",").split(",")]
    except ValueError:
        raise BadOptions(
            f"--price takes dollars for a million tokens in and out, as in 0.15,0.60, not {text!r}."
        ) from None
