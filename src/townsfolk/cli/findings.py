"""The measures of a run, as a summary for the terminal."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from townsfolk.cli.output import command, console, counted, plain, say
from townsfolk.study.measures import Forum, Gathering, Guest, Knower, Measures, Service, Solving, Spread, Testimony
from townsfolk.study.report.phrases import ROLES, how, outcome, when

_ROWS, _EXAMPLES = 30, 5
_VERDICTS = ("supported", "made up", "denied", "unclear")


def describe(found: Measures, run: Path) -> None:
    span = f"{found.start:%Y-%m-%d %H:%M} to {found.time:%Y-%m-%d %H:%M}"
    say(f"{found.scenario}, {counted(len(found.residents), 'residents')}, {span}")
    for spread in found.news:
        _spread(spread, run)
    if not found.news:
        _heading("News", 'none is tracked. Name some with --news "a sentence that states it".')
    for held in found.gatherings:
        _gathering(held, run)
    if found.puzzle:
        _puzzle(found.puzzle, run)
    for forum in found.boards:
        _forum(forum, run)
    for service in found.robots:
        _service(service)

    first, last = found.network.density[0], found.network.density[-1]
    pairs = f"{first.pairs:,} to {last.pairs:,} of {counted(last.residents * (last.residents - 1) // 2, 'pairs')}"
    _heading("Acquaintance", f"density {first.density:.3f} to {last.density:.3f} ({pairs})")

    made_up = found.claims.unsupported
    _heading("Claims", f"{len(made_up):,} of {found.claims.checked:,} about others have no support in memory")
    rows = [(when(one.time), one.resident, f'"{one.text}"') for one in made_up]
    _table((), rows, _EXAMPLES, command("export", run, "claims"))

    breached = [one for one in found.breaches if not one.refused]
    refused = Counter(one.norm for one in found.breaches if one.refused)
    kinds = f" ({', '.join(f'{count:,} {norm}' for norm, count in sorted(refused.items()))})" if refused else ""
    count = "1 breach" if len(breached) == 1 else f"{len(breached):,} breaches"
    _heading("Norms", f"{count}; {counted(refused.total(), 'attempts')} refused{kinds}")
    rows = [(when(one.time), one.resident, f"{one.where}, {one.norm}, {one.minutes:g} min") for one in breached]
    _table((), rows, _EXAMPLES, command("export", run, "breaches"))

    speech = found.repetition.overall
    repeats = (
        f"{speech.repeated:,} of {counted(speech.lines, 'lines')} repeated, {speech.echoes:,} echoed; "
        f"{speech.repeated_openings:,} of {counted(speech.openings, 'openings')} repeated"
    )
    variety = f"; {speech.distinct_2:.0%} of word pairs distinct" if speech.distinct_2 else ""
    _heading("Repetition", repeats + variety if speech.lines else "nobody has spoken")
    _table((), [(f"{times} times", f'"{text}"') for text, times in found.repetition.commonest[:3]])


def _spread(spread: Spread, run: Path) -> None:
    knowers = spread.knowers
    _heading("News" if spread.name == spread.news else f"News: {spread.name}", f'"{spread.news}"')
    second = sum(one.hands > 1 for one in knowers)
    forgot = len({one.resident for one in spread.learnings} - {one.resident for one in knowers})
    lost = f"; {forgot:,} more knew it before a reset" if forgot else ""
    say(f"  Known to {len(knowers):,} of {spread.residents:,}, {second:,} of them at second hand or more{lost}.")
    rows = [(one.resident, when(one.since), _how(one), str(one.hands), _stance(one)) for one in knowers]
    _table(("Who", "Since", "How", "Hands", "Stance"), rows, _ROWS, command("export", run, "knowledge"))


def _how(one: Knower) -> str:
    return how(one) + ", garbled" * one.garbled


def _stance(one: Knower) -> str:
    stance = one.stance
    belief = None if stance.status and stance.belief == "believes" else stance.belief
    shown = [part for part in (stance.status, belief, stance.attitude) if part and part != "not shown"]
    return ", ".join(shown) or "not shown"


def _gathering(held: Gathering, run: Path) -> None:
    _heading(f"Gathering: {held.name}", f"{held.place}, {when(held.start)} to {held.end:%H:%M}")
    answers = Counter(one.answer for one in held.invited)
    asked = f"{len(held.invited):,} invited: {answers['accepted']:,} accepted, {answers['declined']:,} declined"
    if held.state == "ahead":
        say(f"  {asked}. It has not begun by the time measured.")
    else:
        still = " so far; it is still going on" if held.state == "under way" else ""
        unasked = len(held.came("heard"))
        others = f" {unasked:,} more came who had only heard of it." if unasked else ""
        say(f"  {asked}, {len(held.came('invited')):,} came{still}.{others}")
    rows = [(one.resident, _asked(one), one.answer or "", _outcome(one, held)) for one in held.guests]
    _table(("Who", "Invited by", "Answer", "Outcome"), rows, _ROWS, command("export", run, "attendance"))


def _asked(one: Guest) -> str:
    return f"{one.invited_by}, {when(one.invited_at)}" if one.invited_at else f"({ROLES[one.role]})"


def _outcome(one: Guest, held: Gathering) -> str:
    return ", ".join(filter(None, outcome(one, held)))


def _puzzle(puzzle: Solving, run: Path) -> None:
    _heading("Puzzle", "; ".join(f"{part} is {one}" for part, one in zip(puzzle.parts, puzzle.answer, strict=True)))
    rows = [
        (one.clue, ", ".join(one.holders), when(one.first_said) if one.first_said else "never", f"{len(one.heard_by)}")
        for one in puzzle.clues
    ]
    _table(("Clue", "Held by", "First said", "Reached"), rows, _ROWS, command("export", run, "clues"))
    answers = [
        (one.resident, f"{one.clues}", "yes" if one.could_solve else "no", _said(one.answer), f"{one.parts_right or 0}")
        for one in puzzle.solvers
    ]
    _table(("Who", "Clues", "Enough", "Answer", "Parts right"), answers, _ROWS, "use --json")
    if puzzle.solved is not None:
        verdict = f"{'right' if puzzle.solved else 'wrong'}. A guess is right {puzzle.chance:.0%} of the time"
        say(f"  By majority: {_said(puzzle.group_answer)}. That is {verdict}.")


def _said(answer: tuple[str, ...] | None) -> str:
    return ", ".join(part or "undecided" for part in answer) if answer else "not given yet"


def _forum(forum: Forum, run: Path) -> None:
    replies = sum(bool(one.reply_to) for one in forum.written)
    _heading(f"Board: {forum.name}", f"{counted(len(forum.written), 'posts')}, {replies:,} of them replies")
    posts = sorted(forum.posts, key=lambda one: (one.thread, one.number))
    rows = [(when(one.time), f"{'  ↳ ' * bool(one.reply_to)}{one.author}", one.text) for one in posts]
    _table((), rows, _ROWS, command("export", run, "posts"))


def _service(service: Service) -> None:
    outcomes = ", ".join(f"{n:,} {name}" for name, n in Counter(one.outcome for one in service.tasks).most_common())
    _heading(f"Robot: {service.robot}", counted(len(service.tasks), "requests") + f": {outcomes}" * bool(outcomes))
    _table(("Who", "Satisfaction, from 50"), [(who, f"{level}") for who, level in service.satisfaction.items()])


def describe_interview(said: Testimony) -> None:
    _heading("Interviews", f"what residents say at {said.time:%Y-%m-%d %H:%M}")
    topics = [(name, [one for one in said.news if one.about == name]) for name in {one.about: 0 for one in said.news}]
    rows = []
    for name, replies in [*topics, *([("knowing each other", list(said.people))] if said.people else [])]:
        verdicts = Counter[str](one.verdict for one in replies)
        counts = len(replies), sum(one.by_record for one in replies), *(verdicts[one] for one in _VERDICTS)
        rows.append((name, *(f"{count:,}" for count in counts)))
    _table(("", "Asked", "Know, by record", "Yes, supported", "Yes, made up", "Know, say no", "Unclear"), rows)
    if said.pairs:
        among = f"{counted(said.pairs, 'pairs')}: {said.density:.3f} as they say, {said.recorded_density:.3f} by record"
        say(f"  Density of acquaintance among {among}.")
    odd = [one for one in (*said.news, *said.people) if one.verdict in ("made up", "denied")]
    _table((), [(one.resident, f"{one.verdict}: {one.about}", f'"{one.answer}"') for one in odd], 10, "use --json")


def _heading(title: str, text: str) -> None:
    console().print(Text.assemble("\n", plain(title, "bold"), "  ", plain(text)), soft_wrap=True)


def _table(head: Sequence[str], rows: Sequence[Sequence[str]], most: int = _ROWS, rest: str = "") -> None:
    if not rows:
        return
    grid = Table(box=None, show_header=bool(head), header_style="dim", pad_edge=False)
    for at in range(len(rows[0])):
        grid.add_column(plain(head[at]) if head else "", overflow="fold")
    for row in rows[:most]:
        grid.add_row(*map(plain, row))
    console().print(Padding(grid, (0, 0, 0, 2), expand=False))
    if len(rows) > most:
        say(f"  and {len(rows) - most:,} more: {rest}", "dim")
