"""`rank`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import MODEL, BadOptions
from townsfolk.cli.output import command, counted, note, print_json, say
from townsfolk.cli.standings import describe
from townsfolk.cli.stops import progress, stopped
from townsfolk.cli.view import open_if_watched, wait_for_ctrl_c
from townsfolk.files import output
from townsfolk.files.cells import as_csv

if TYPE_CHECKING:
    from townsfolk.study.ranking import Contest

_ANSWERS = "A table from townsfolk survey, or several to set against each other."
_JUDGE = "Have this model rank them. Its ranks are kept apart from people's."


@dataclass(frozen=True)
class Judge:
    judge: Annotated[str | None, flags.option("MODEL", _JUDGE, MODEL, "--judge", "--model")] = None
    base_url: Annotated[list[str] | None, flags.option("URL", "The judge's server, or each of several.", MODEL)] = None
    concurrency: Annotated[int | None, flags.option("N", "The most calls to it at once.", MODEL, min=1)] = None
    price: Annotated[str | None, flags.option("IN,OUT", "Dollars for a million tokens.", MODEL)] = None


@flags.spread
def rank(
    answers: Annotated[list[Path] | None, Argument(metavar="[ANSWERS]...", help=_ANSWERS)] = None,
    run: Annotated[
        Path | None, Option("--run", metavar="RUN", help="Their run, to show who answers and what they remember.")
    ] = None,
    show: Annotated[bool, Option("--results", help="Print the results so far, and serve no page.")] = False,
    ranks: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Count this table's ranks too. Repeatable.")
    ] = None,
    sheet: Annotated[Path | None, options.output("Write a blind CSV for one rater to fill in.", ".csv")] = None,
    export: Annotated[Path | None, options.output("Write every rank to a CSV, with its condition.", ".csv")] = None,
    *,
    judging: Judge,
    caps: flags.Caps,
    listening: flags.Listening,
    as_json: options.Json = False,
) -> None:
    """Rank interview answers for believability: on a blind page, from a table, or by a model."""
    from townsfolk.study.ranking import Contest, blank_sheet, rank_rows, read_ranks, results

    if not answers and (not ranks or sheet or run or judging.judge):
        raise BadOptions(
            f"name the answers to rank. This makes them: {command('survey', 'RUN', '--out', 'answers.csv')}"
        )
    if not judging.judge and (judging != Judge() or caps != flags.Caps()):
        raise BadOptions("the model's options and the caps are for a judge. Add --judge MODEL.")
    if sheet and (show or ranks or export or judging.judge or as_json):
        raise BadOptions("--sheet only writes a blank sheet. Ask for the rest in a command of its own.")
    if out := sheet or export:
        output.check_new(out)
    contest = Contest(answers, run) if answers else None
    if contest and sheet:
        _require_rivals(contest)
        _write(sheet, blank_sheet(contest, sheet.stem), "that rater has nothing left to rank.")
        back = command("rank", *answers or (), "--ranks", sheet)
        return say(f"Wrote {sheet}. Have its rank column filled in, with 1 for the most believable. Then:\n  {back}")
    if contest and not (show or ranks or export or judging.judge or as_json):
        return _serve(contest, listening, command("rank", *answers or (), "--results"))
    rankings = read_ranks(ranks or (), contest)
    if contest and judging.judge:
        _judge(contest, judging, caps)
        rankings = read_ranks(ranks or (), contest)
    if contest and (count := contest.unranked(rankings)):
        note(f"no ranking yet holds {counted(count, 'answers')} from the writers' page.")
    if export:
        _write(export, rank_rows(rankings), "nothing has been ranked yet.")
        say(f"Wrote {counted(len(rankings), 'rankings')} to {export}.", stderr=as_json)
    if show or as_json or not export:
        left_out = contest.left_out() if contest else {"questions": 0, "rankings": 0}
        found = {"results": results(rankings), "left_out": left_out}
        (print_json if as_json else describe)(found)
    return None


def _require_rivals(contest: "Contest") -> None:
    if contest.left_out()["questions"] == len(contest.items()):
        raise BadOptions(
            "no question has two answers that differ, so there is nothing to rank. Survey under several conditions, "
            "name a second table, or add --run and have people write answers on the page."
        )


def _serve(contest: "Contest", listening: flags.Listening, for_results: str) -> None:
    from townsfolk.web.ranking import RankingPage

    if not contest.residents:
        _require_rivals(contest)
    with RankingPage(contest, listening.host, listening.port) as page:
        say(f"Rank at {page.url}", "bold")
        if contest.residents:
            say(f"Write the human answers at {page.writers_url}")
        else:
            say("With --run RUN, raters would see who each resident is and what they remember.")
        if not page.is_private:
            say("Other machines can reach it, unencrypted. Whoever has a link can read, rank and write, by any name.")
        say(f"Each ranking is saved in {contest.ledger.path} as it is made. It serves until you press Ctrl-C.")
        say("If you edit an answer or a question in the table, even meanwhile, the ranks given to it stop counting.")
        open_if_watched(page.url)
        wait_for_ctrl_c()
    say(f"\nSaved so far: {counted(len(contest.rankings()), 'rankings')}. For the results:\n  {for_results}")


def _judge(contest: "Contest", judging: Judge, caps: flags.Caps) -> None:
    from townsfolk.cli.costs import took
    from townsfolk.engine.model_options import choose

    _require_rivals(contest)
    prices = [judging.price] if judging.price else None
    models = flags.Models(judging.judge, judging.base_url, concurrency=judging.concurrency, price=prices)
    choice = choose(**models.options)
    left = len(contest.to_rank(choice.model, "model").left)
    say(f"{choice.model} has {counted(left, 'questions')} left to rank, at one call each.", stderr=True)
    try:
        with progress() as terminal:
            unusable, spent = townsfolk.Town._judge(contest, choice, caps.limits, terminal)
    except (KeyboardInterrupt, townsfolk.ModelStopped) as stop:
        raise stopped(stop, contest.ledger.path) from None
    if spent.calls:
        gaps = f" It gave no usable ranking for {counted(unusable, 'questions')}." * bool(unusable)
        say(f"{took(spent.tokens, spent.calls, spent.cost)}{gaps}\n", stderr=True)


def _write(path: Path, rows: list[dict[str, Any]], if_empty: str) -> None:
    if not rows:
        raise BadOptions(if_empty)
    output.write(path, as_csv(rows[0], rows, "utf-8-sig"))  # Excel needs the mark to read UTF-8
