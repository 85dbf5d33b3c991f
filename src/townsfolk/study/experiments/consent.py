"""Which models drive the conditions. Files and folders get shared, so their word alone spends nothing."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.engine import model_options
from townsfolk.engine.model_options import ModelOptions, Remembered
from townsfolk.models import BadModel, ModelChoice
from townsfolk.models.addresses import each, split_model
from townsfolk.models.embedded.weights import PRESETS
from townsfolk.study.experiments.design import Design, shown_model


@dataclass(frozen=True)
class Models:
    main: ModelChoice
    by_condition: dict[str, ModelChoice]
    refusal: str
    """Why none of them may be called, if so. They still tell whose saved answers count."""

    def require_consent(self) -> None:
        if self.refusal:
            raise BadModel(self.refusal)


def models_of(
    design: Design,
    options: ModelOptions,
    allowed: Sequence[str],
    before: Remembered | None,
    allow_prompts: bool = False,
) -> Models:
    """What the user names now comes first, then the file, then what the folder was last run with."""
    named, url = options.get("model"), options.get("base_url")
    kept = before if before and not named else Remembered()
    model, own_url = split_model(named or design.model or kept.model)
    model_for = options.get("model_for") or kept.model_for
    prices = {name or model: rates for name, rates in (options.get("prices") or {}).items()}

    def priced(*models: str) -> dict[str, Sequence[float]]:
        return {name: rates for name, rates in prices.items() if name in models}

    recalled = not (named or design.model)
    own_urls = each(kept.base_url if recalled else own_url)
    others = [split_model(text)[0] for text in model_for.values()]
    given: ModelOptions = {**options, "model": model, "base_url": url or own_urls, "model_for": model_for}
    given["prices"] = priced(model, *others)
    main = model_options.choose(**given)
    # They only find saved answers: `refusal` keeps them from being run.
    unread = before.templates if before and main.templates is None else {}
    main = replace(main, templates=tuple(unread.items())) if unread else main

    by_condition = {}
    for condition in design.conditions:
        name, address = split_model(condition.model or model)
        beside = ModelChoice(name).provider is main.provider
        urls = address or (main.base_url if beside else None)
        own = model_options.choose(model=name, base_url=urls, concurrency=main.concurrency, prices=priced(name))
        prompts = tuple(sorted(dict([*(main.templates or ()), *condition.prompts]).items())) or main.templates
        by_condition[condition.name] = replace(own, others=main.others, templates=prompts)
    if unused := prices.keys() - {one.model for own in (main, *by_condition.values()) for one in own.models}:
        raise BadModel(f"a price is given for {min(unused)}, which is not a model of this experiment.")

    written = [one.model for one in design.conditions] + [None if named else design.model]
    free = {*PRESETS, named, *map(shown_model, allowed)}
    wanted = dict.fromkeys(shown_model(text) for text in written if text)
    needed = [f"--allow-model {shlex.quote(text)}" for text in wanted if text not in free]
    if recalled and model not in PRESETS:
        servers = [word for one in own_urls if not url for word in ("--base-url", one)]
        needed.append(shlex.join(["--model", model, *servers]))
    if not options.get("model_for"):
        needed += [f"--model-for {shlex.quote(f'{key}={text}')}" for key, text in model_for.items()]
    needed += ["--prompts DIR"] * bool(unread)
    needed += ["--allow-prompts"] * (any(one.prompts for one in design.conditions) and not allow_prompts)
    cause = (
        "this experiment needs what only its file or folder names, and that could cost money, be sent your keys or "
        f"run code. If you mean to use it, add: {' '.join(needed)}"
    )
    return Models(main, by_condition, cause if needed else "")
