"""What is worth knowing before a run, though it is no reason to refuse it."""

from collections.abc import Iterator

from townsfolk.engine.setup import settings_of
from townsfolk.mind.core.settings import Detail
from townsfolk.mind.text import languages
from townsfolk.models import ModelChoice
from townsfolk.models.embedded.weights import PRESETS
from townsfolk.scenario import Scenario
from townsfolk.scenario.doubts import doubts_about


def cautions(scenario: Scenario, detail: Detail, choice: ModelChoice) -> Iterator[str]:
    yield from scenario.drawing.notes if scenario.drawing else ()
    yield from doubts_about(scenario)
    speaker = choice.for_purpose("speak").model
    if speaker in PRESETS and scenario.language not in PRESETS[speaker].languages:
        poor = f"the model {speaker} was not made for {languages.named(scenario.language).name}, and writes it poorly."
        yield f"{poor} Name a multilingual one, such as --model ollama:qwen2.5:7b or --model openai:gpt-6-luna."
    used, unused = ("judged/", "brief/") if settings_of(scenario, detail).judge == "model" else ("brief/", "judged/")
    if idle := [name for name, _ in choice.templates or () if name.startswith(unused)]:
        yield f"this run reads the templates in {used}, so your changes to {', '.join(idle)} have no effect."
