"""Whether residents who are written as opposites score apart on a questionnaire, and whether its direction matters.

    python -m benchmarks.inventory OUT.run [--practice] [--model MODEL]

Each pair answers the two items of `examples/inventory.csv` that make its trait's score, and then again with the ends of
the scale swapped. Tune prompts on `--practice` only.
"""
# ruff: noqa: E501

import argparse
import asyncio
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from townsfolk import Town
from townsfolk.engine.model_options import choose
from townsfolk.models import Budget, Limits, ModelChoice, Progress, Switchboard
from townsfolk.study.surveys import Row, Survey, conduct, load_survey

# By subscale: one who should score high, and one who should score low. None has the words of an item.
PRACTICE = [
    ("sociability", "{} is a publican; {} is the life of every party and hates to be alone.", "{} is a bookbinder; {} is shy, and avoids company whenever possible."),
    ("warmth", "{} is a carer; {} is tender-hearted and would give anyone their last coin.", "{} is a bailiff; {} is cold and spiteful, and enjoys a quarrel."),
    ("order", "{} is a clerk; {} is meticulous and has never missed a deadline.", "{} is a busker; {} is scatterbrained, and lives in a muddle."),
    ("calm", "{} is a pilot; nothing ever rattles {}.", "{} is a cashier; {} is a bundle of nerves and lies awake fretting."),
    ("curiosity", "{} is a printer; {} is forever experimenting and reads about everything.", "{} is a porter; {} is set in old ways and distrusts anything novel."),
    ("sociability", "{} drives a taxi; {} chats to every passenger and has friends round most nights.", "{} keeps bees; {} is a loner who can go a week without speaking."),
    ("sociability", "{} is a welder; {} is loud and outgoing, and runs three clubs.", "{} is a florist; {} is reserved, and slips away from gatherings early."),
    ("warmth", "{} is a plumber; {} is gentle and generous, and nurses sick neighbours.", "{} is a dentist; {} is selfish and sharp-tongued."),
    ("warmth", "{} sells tickets; {} sees the best in everyone and lends without being asked.", "{} is a gardener; {} bears grudges for years and never does a favour."),
    ("order", "{} is a cook; {} labels every jar and is always ten minutes early.", "{} is a teacher; {} loses keys daily and puts everything off."),
    ("order", "{} paints houses; {} is disciplined and thorough.", "{} is a lawyer; {} is sloppy and unreliable, with a desk like a rubbish tip."),
    ("calm", "{} is a tailor; {} is serene, and stays cool in any crisis.", "{} is a surgeon; {} is anxious and moody, and panics easily."),
    ("calm", "{} delivers post; {} is easy-going and sleeps like a log.", "{} is a farmer; {} always fears the worst, and is often near tears."),
    ("curiosity", "{} is a butcher; {} travels widely and takes up a new study each winter.", "{} is a nurse; {} has eaten the same supper for twenty years and finds art pointless."),
    ("curiosity", "{} repairs bicycles; {} is imaginative and asks why about everything.", "{} is a librarian; {} is conventional, and dislikes change and theories."),
]  # fmt: skip
HELD_OUT = [
    ("sociability", "{} cuts hair; {} is bubbly, knows everybody and can't bear an empty room.", "{} is a night watchman; {} is withdrawn and dreads small talk."),
    ("sociability", "{} is an accountant; {} is gregarious and is the last to leave any dance.", "{} is a waiter; {} is timid, and happiest alone with a jigsaw."),
    ("warmth", "{} is a roofer; {} is compassionate and volunteers at the shelter.", "{} is a vet; {} is callous and thinks that the poor deserve their lot."),
    ("warmth", "{} is a banker; {} is soft-hearted and takes soup to anyone who is ill.", "{} is a potter; {} is mean, and looks after number one."),
    ("order", "{} is a drummer; {} is methodical and plans each week to the hour.", "{} is a chemist; {} is careless and chaotic, and leaves most tasks half done."),
    ("order", "{} drives a bus; {} is neat, punctual and dependable.", "{} is a secretary; {} is absent-minded and messy."),
    ("calm", "{} is a cleaner; {} is placid and shrugs off bad luck.", "{} is a firefighter; {} is highly strung and broods over every slight."),
    ("calm", "{} is a baker; {} has nerves of steel.", "{} is a joiner; {} is easily flustered and worries constantly."),
    ("curiosity", "{} is a shepherd; {} is inquisitive and adventurous.", "{} is an architect; {} is narrow-minded and clings to routine."),
    ("curiosity", "{} is a typist; {} devours books on strange subjects and tastes every odd dish.", "{} is a sailor; {} is incurious, and wants each day like the last."),
]  # fmt: skip
NAMES = "Alex Blair Casey Devon Ellis Frankie Hayden Jamie Jody Kelly Lee Logan Morgan Noor Parker Quinn Reese Robin Sasha Terry Avery Dale Eden Emery Jesse Kai Kim Riley Rowan Sidney"


def _both_ways(inventory: Survey, trait: str) -> Survey:
    items = [one for one in inventory.questions if one.subscale == trait]
    swapped = (
        replace(one, id=f"{one.id}*", subscale="", scale=replace(one.scale, labels=one.scale.labels[::-1]))
        for one in items
    )
    return Survey((*items, *swapped))


async def _ask(run: Path, surveys: dict[str, Survey], model: ModelChoice) -> list[Row]:
    async with Switchboard(model, Budget(Limits()), Progress()) as models:

        async def connect() -> Switchboard:
            return models

        return await conduct(run, surveys, connect=connect, progress=Progress(), model=model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--practice", action="store_true")
    parser.add_argument("--model", default="local")
    options = parser.parse_args()
    pairs = PRACTICE if options.practice else HELD_OUT
    stories = dict(zip(NAMES.split(), (story for _, *both in pairs for story in both), strict=False))
    if not options.out.exists():
        residents = [{"name": name, "about": story.replace("{}", name)} for name, story in stories.items()]
        town = {"start": "2024-05-06 03:00", "duration": "1m", "residents": residents}
        options.out.with_suffix(".yaml").write_text(json.dumps(town))
        Town.create(options.out.with_suffix(".yaml"), options.out, model=options.model).run()
    inventory = load_survey(Path(__file__).parents[1] / "examples" / "inventory.csv")
    surveys = {name: _both_ways(inventory, pairs[number // 2][0]) for number, name in enumerate(stories)}
    rows = asyncio.run(_ask(options.out, surveys, choose(model=options.model)))
    apart, shifts, points = 0, [], Counter[int]()
    for number, (trait, _, _) in enumerate(pairs):
        own = [row for row in rows if row["resident"] in list(stories)[2 * number : 2 * number + 2]]
        plain, other = (
            [row for row in own if row["question_id"].endswith("*") == swapped] for swapped in (False, True)
        )
        high, low = (row["value"] for row in plain if row["kind"] == "score")
        apart += None not in (high, low) and high - low >= 1
        answers = [
            (a["value"], b["value"])
            for a, b in zip((row for row in plain if row["kind"] == "scale"), other, strict=True)
        ]
        points.update(value for pair in answers for value in pair)
        shifts += [8 - second - first for first, second in answers if None not in (first, second)]
        print(f"{trait}: {high} and {low}, from {answers}", flush=True)
    print(f"{apart} of {len(pairs)} pairs are a point or more apart, the right way round.")
    print(f"Swapping the ends moves the mean by {fmean(shifts):+.2f}, and an answer by {fmean(map(abs, shifts)):.2f}.")
    print(f"Points chosen: {sorted(points.items(), key=str)}")


if __name__ == "__main__":
    main()
