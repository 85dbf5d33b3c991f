"""Which models and templates drive a run: what the user names now, over what the run remembers."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from pydantic import BaseModel
from rapidfuzz import process

from townsfolk.mind.core import templates
from townsfolk.mind.core.templates import BadTemplate
from townsfolk.models import BadModel, ModelChoice, Price
from townsfolk.models.account import Account
from townsfolk.models.addresses import each, safe_address, split_model
from townsfolk.models.embedded.weights import as_shipped
from townsfolk.store import RunFile


class ModelOptions(TypedDict, total=False):
    model: str | None
    base_url: str | Sequence[str] | None
    """Several are servers of the same model."""
    concurrency: int | None
    model_for: Mapping[str, str] | None
    """By purpose: a MODEL, or MODEL@URL."""
    prices: Mapping[str, Sequence[float]] | None
    """By MODEL, or by "" for the main one: dollars for a million tokens in, out and, if it differs, cached."""
    prompts: str | Path | None
    """A folder of templates."""


class Remembered(BaseModel):
    """The keys of `meta` that hold the last choice. Nothing in them is trusted."""

    model: str = "local"
    base_url: str | list[str] | None = None
    model_for: dict[str, str] = {}
    prices: dict[str, list[float]] = {}
    templates: dict[str, str] = {}
    """They are kept for the record, and are never used from here."""

    @classmethod
    def of(cls, run: RunFile) -> "Remembered":
        return cls.model_validate({key: value for key in cls.model_fields if (value := run.meta(key)) is not None})


def to_remember(choice: ModelChoice) -> dict[str, Any]:
    return Remembered(
        model=choice.model,
        base_url=choice.address,
        model_for={
            purpose: f"{one.model}@{safe_address(one.urls[0])}" if one.urls and not _shares(one, choice) else one.model
            for purpose, one in choice.others
        },
        prices=_prices(choice),
        templates=dict(choice.templates or ()),
    ).model_dump()


def account_of(run: RunFile) -> Account:
    """Until a run that names none is next written, it is known by where it is and how it began."""
    if isinstance(key := run.meta("account"), str):
        return Account(key)
    origin = ascii((run.path.resolve(), run.meta("seed"), run.meta("scenario")))
    return Account(hashlib.sha256(origin.encode()).hexdigest())


def own_account(choice: ModelChoice, account: Account | None = None) -> dict[str, str]:
    """For the `meta` of a new run, so that whoever made it need not name its models again."""
    account = account or Account()
    account.agree(choice)
    return {"account": account.key}


def choose(**options: Unpack[ModelOptions]) -> ModelChoice:
    options["model"] = as_shipped(options.get("model") or "local")
    return amended(ModelChoice(), **options)


def choose_for(path: Path, **options: Unpack[ModelOptions]) -> ModelChoice:
    with RunFile.read(path) as run:
        saved, approved = Remembered.of(run), account_of(run).terms.models
    try:
        main = ModelChoice(saved.model, _urls(saved.base_url), named_by_user=False)
        others = {purpose: _other(text, main, named=False) for purpose, text in saved.model_for.items()}
        # A run's own word on a price could undo a cap.
        remembered = _joined(main, others, {model: rates for model, rates in approved.items() if rates})
        remembered = replace(remembered, unapproved=frozenset(one.model for one in remembered.models) - {*approved})
    except BadModel as error:
        if not options.get("model"):
            raise BadModel(f"{path} names a model that cannot be used: {error} Name one with --model.") from error
        remembered = ModelChoice()
    return amended(remembered, **options)


def amended(before: ModelChoice, **options: Unpack[ModelOptions]) -> ModelChoice:
    if unknown := options.keys() - ModelOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    model, url = options.get("model"), _urls(options.get("base_url"))
    concurrency = before.concurrency if options.get("concurrency") is None else options.get("concurrency")
    main = ModelChoice(model or before.model, url, concurrency)
    if not url and main.provider is before.provider and not (model and main.embedded):
        main = replace(main, base_url=before.base_url, named_by_user=before.named_by_user)
    # To name another main model is to start afresh.
    others = {
        purpose: replace(main, model=one.model) if _shares(one, before) else replace(one, concurrency=concurrency)
        for purpose, one in (before.others if main.model == before.model else ())
    }
    others |= {
        _purpose(name): _other(text, main, named=True) for name, text in (options.get("model_for") or {}).items()
    }
    prices = {name or main.model: rates for name, rates in (options.get("prices") or {}).items()}
    if strangers := prices.keys() - {one.model for one in (main, *others.values())}:
        raise BadModel(f"a price is given for {min(strangers)}, which is not a model of this run.")
    folder = options.get("prompts")
    own = templates.read_folder(Path(folder)) if folder else before.templates
    named = {model, *(split_model(text)[0] for text in (options.get("model_for") or {}).values())}
    joined = _joined(main, others, {**_prices(before), **prices})
    return replace(joined, templates=own, unapproved=before.unapproved - named)


def require_templates(run: RunFile, choice: ModelChoice) -> None:
    """A run must not slip back to the built-in prompts unnoticed, and its own are code, perhaps a stranger's."""
    if choice.templates is None and (own := Remembered.of(run).templates):
        made, reading = f"{run.path} was run with templates of its own ({', '.join(own)})", f"{run.path} --out DIR"
        if any(templates.is_outdated(*one) for one in own.items()):
            raise BadTemplate(
                f"{made}, which are for an older Townsfolk. It can go on with new ones. {templates.UPGRADE} "
                f"To read the old ones: townsfolk prompts {reading}"
            )
        raise BadTemplate(
            f"{made}. Name their folder with --prompts. To read them, or get them back: townsfolk prompts {reading}"
        )


def _urls(given: str | Sequence[str] | None) -> str | tuple[str, ...] | None:
    """One address has one form, so that equal choices compare as equal."""
    urls = each(given)
    return urls if len(urls) > 1 else next(iter(urls), None)


def _joined(main: ModelChoice, others: dict[str, ModelChoice], prices: Mapping[str, Sequence[float]]) -> ModelChoice:
    def priced(one: ModelChoice) -> ModelChoice:
        if (rates := prices.get(one.model)) is None:
            return one
        if len(rates) not in (2, 3):
            raise BadModel(f"the price of {one.model} needs two or three numbers: in, out and cached.")
        return replace(one, given_price=Price(*rates))

    own = sorted((purpose, one) for purpose, one in others.items() if one != main)
    return replace(priced(main), others=tuple((purpose, priced(one)) for purpose, one in own))


def _prices(choice: ModelChoice) -> dict[str, list[float]]:
    return {one.model: one.given_price.rates for one in choice.models if one.given_price}


def _other(text: str, main: ModelChoice, named: bool) -> ModelChoice:
    """With no address of its own, another model of the main one's provider is at the same server."""
    model, url = split_model(text)
    one = ModelChoice(model, url, main.concurrency, named)
    beside = not url and one.provider is main.provider and (one.provider or model == main.model)
    return replace(main, model=model) if beside else one


def _shares(one: ModelChoice, main: ModelChoice) -> bool:
    return one.provider is not None and one.provider is main.provider and one.base_url == main.base_url


def _purpose(name: str) -> str:
    known, wanted = templates.purposes(), name.strip().casefold()
    if wanted not in known:
        near = process.extractOne(wanted, known, score_cutoff=50)
        suggestion = f" Did you mean {near[0]}?" if near else ""
        raise BadModel(f"there is no purpose {name!r}.{suggestion} The purposes are {', '.join(known)}.")
    return wanted
