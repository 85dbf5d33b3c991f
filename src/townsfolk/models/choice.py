"""From a MODEL as users write it to a model that answers."""

import os
import shlex
from dataclasses import dataclass, field, replace
from functools import cached_property

from rapidfuzz import process

from townsfolk.models import addresses
from townsfolk.models.embedded import weights
from townsfolk.models.embedded.backend import EmbeddedBackend, calls_at_once
from townsfolk.models.hub import Progress
from townsfolk.models.prices import FREE, Price, list_price
from townsfolk.models.providers import PROVIDERS, Provider
from townsfolk.models.request import Backend, BadModel

_FORMS = "local, local:medium, local:small, a path to a .gguf file, hf:OWNER/REPO/FILE.gguf, or PROVIDER:NAME"
_MOST_AT_ONCE = 1000


@dataclass(frozen=True)
class ModelChoice:
    model: str = "local"
    base_url: str | tuple[str, ...] | None = field(default=None, repr=False)
    """Several are servers of the same model."""
    concurrency: int | None = None
    """For each server."""
    named_by_user: bool = True
    """False for an address or a model's file that only a run names. Runs get shared, so it is not trusted."""
    unapproved: frozenset[str] = frozenset()
    """Of all its models, those that only a run names, and that this user has never named for it."""
    given_price: Price | None = None
    others: "tuple[tuple[str, ModelChoice], ...]" = ()
    """The purposes that have a model of their own."""
    templates: tuple[tuple[str, str], ...] | None = None
    """The user's own prompt templates, if they named a folder: each one's name and text."""
    interruptible: bool = False
    """Whether an embedded model drops a call at once when it is given up. It then reads prompts in small pieces."""

    def __post_init__(self) -> None:
        if self.concurrency is not None and not 1 <= self.concurrency <= _MOST_AT_ONCE:
            raise BadModel(f"the concurrency must be from 1 to {_MOST_AT_ONCE}, not {self.concurrency}.")
        prefix, _, name = self.model.partition(":")
        if self.embedded:
            if self.base_url:
                raise BadModel(f"--base-url is for a server, and {self.model} runs here. Add --model openai:NAME.")
        elif not self.provider or not name.strip():
            near = process.extractOne(prefix.casefold(), list(PROVIDERS), score_cutoff=80)
            cure = f"Did you mean {near[0]}:{name or 'NAME'}?" if near else f"The providers are {', '.join(PROVIDERS)}."
            raise BadModel(f"unknown model {self.model!r}. Use {_FORMS}. {cure}")
        for number, url in enumerate(self.urls, 1):
            if not (isinstance(url, str) and addresses.host_of(url)):
                # It is not quoted, since there is no telling which part of it is a password.
                which = f" Number {number} of the {len(self.urls)} given is not." * (len(self.urls) > 1)
                raise BadModel(f"--base-url must be an address such as http://localhost:11434/v1.{which}")

    @property
    def provider(self) -> Provider | None:
        return PROVIDERS.get(self.model.partition(":")[0])

    @property
    def embedded(self) -> bool:
        return self.provider is None and weights.is_embedded(self.model)

    @property
    def urls(self) -> tuple[str, ...]:
        return addresses.each(self.base_url)

    @property
    def address(self) -> str | list[str] | None:
        """`base_url`, fit to be saved."""
        safe = [addresses.safe_address(url) for url in self.urls]
        return safe if len(safe) > 1 else next(iter(safe), None)

    @property
    def calls_at_once(self) -> int:
        return self.calls_to_each * max(1, len(self.urls))

    @property
    def calls_to_each(self) -> int:
        return self.concurrency or self.provider.concurrency if self.provider else calls_at_once(self.concurrency)

    @property
    def price(self) -> Price | None:
        provider, name = self.provider, self.model.partition(":")[2]
        if provider is None:
            return FREE
        if self.given_price:
            return self.given_price
        if provider.price_list:
            return list_price(provider.price_list, name)
        return None if self._is_on_cloud else FREE

    @property
    def paid(self) -> bool:
        """Whether any of its models may cost money. One of unknown price may, unless it is on this machine."""
        return any(one._is_paid for one in self.models)

    @property
    def refusal(self) -> str:
        """Why it may not be called, if so: a run's word alone spends no money and sends no key."""
        barred = [one for one in self.models if one.model in self.unapproved and (one._is_paid or one._gets_key)]
        if not barred:
            return ""
        flags = [f"--model {shlex.quote(self.model)}"] * (self._main in barred)
        for purpose, one in self.others:
            address = f"@{one.address}" if one.urls and one.urls != self.urls else ""
            flags += [f"--model-for {shlex.quote(f'{purpose}={one.model}{address}')}"] * (one in barred)
        return (
            f"this run asks for {' and '.join(dict.fromkeys(one.model for one in barred))}, which would use your key "
            f"or your money, and you have not named that for it here. To allow it, add this once: {' '.join(flags)}\n"
            "Or name another model in its place."
        )

    @property
    def _is_on_cloud(self) -> bool:
        """Ollama's paid service, to which it also passes on the models that are named for it."""
        if self.provider is not PROVIDERS["ollama"]:
            return False
        hosts = map(addresses.host_of, self.urls or [_usual_address(PROVIDERS["ollama"])])
        return self.model.endswith("cloud") or addresses.OLLAMA_CLOUD in hosts

    @property
    def _is_paid(self) -> bool:
        if self.price is not None:
            return self.price != FREE
        return self._is_on_cloud or not (self.urls and all(map(addresses.is_loopback, self.urls)))

    @property
    def _gets_key(self) -> bool:
        provider = self.provider
        usual = provider and (
            not self.urls or provider.address in (addresses.completed(one, provider.path) for one in self.urls)
        )
        return bool(provider and (usual or self.named_by_user) and _key(provider))

    @property
    def models(self) -> "list[ModelChoice]":
        """Each model once, the main one first, as a choice of its own."""
        return list(dict.fromkeys([self._main, *(one for _, one in self.others)]))

    def for_purpose(self, purpose: str) -> "ModelChoice":
        return next((one for name, one in self.others if name == purpose), self._main)

    def connect(self, progress: Progress) -> list[tuple[str, Backend]]:
        """This one model, at each address. An embedded one is downloaded if need be; a server hears nothing yet."""
        provider = self.provider
        if provider is None:
            if not (self.named_by_user or weights.is_at_hand(self.model)):
                raise BadModel(f"this run used the model file {self.model}. To use it too, name it with --model.")
            path = weights.locate(self.model, progress)
            return [("", EmbeddedBackend(self.model, path, self.interruptible, self.calls_to_each))]
        urls = dict.fromkeys(addresses.completed(url, provider.path) for url in self.urls or [_usual_address(provider)])
        return [(addresses.safe_address(url), self._server(provider, url)) for url in urls]

    def _server(self, provider: Provider, url: str) -> Backend:
        from townsfolk.models.servers.backend import ServerBackend

        trusted = self.named_by_user or not self.base_url or url == provider.address
        if not trusted and not addresses.is_loopback(url):
            used = " and ".join(map(addresses.safe_address, self.urls))
            cure = "them too, name each" if len(self.urls) > 1 else "it too, name it"
            raise BadModel(f"this run used a server at {used}. To use {cure} with --base-url.")
        key = _key(provider) if trusted else None
        if key is None and provider.price_list and url == provider.address:
            own = ", or --base-url for a server of your own" * (provider is PROVIDERS["openai"])
            raise BadModel(f"{self.model} needs a key in {' or '.join(provider.keys)}{own}.")
        said = os.environ.get(provider.context_variable, "").strip()
        context = None if self._is_on_cloud else (int(said) if said.isdecimal() else 0) or provider.context
        return ServerBackend(provider, self.model.partition(":")[2], url, key, self.price, self._is_paid, context)

    @cached_property
    def _main(self) -> "ModelChoice":
        return replace(self, others=(), templates=None, unapproved=frozenset())


def title_of(model: str) -> str:
    return weights.PRESETS[model].title if model in weights.PRESETS else model


def _usual_address(provider: Provider) -> str:
    value = os.environ.get(provider.address_variable, "").strip()
    url = addresses.from_variable(value, provider.address) if value else provider.address
    if not addresses.host_of(url):
        raise BadModel(f"{provider.title} needs its address, in {provider.address_variable} or with --base-url.")
    return url


def _key(provider: Provider) -> str | None:
    for variable in provider.keys:
        # Windows keeps the quotes of `set KEY="…"`.
        if key := os.environ.get(variable, "").strip().strip("\"'"):
            if not (key.isascii() and key.isprintable()):
                raise BadModel(f"{variable} holds a line break or another character that no key has. Set it again.")
            return key
    return None
