"""Printing the results of `rank`."""

from typing import Any

from townsfolk.cli.output import counted, print_figures, say


def describe(found: dict[str, Any]) -> None:
    for group in found["results"]:
        _group(group)
    if not found["results"]:
        say("Nothing has been ranked yet.")
    if count := found["left_out"]["questions"]:
        say(f"Left out: {counted(count, 'questions')} with no two answers that differ.")
    if count := found["left_out"]["rankings"]:
        say(f"Left out: {counted(count, 'rankings')} of answers that have since changed or gone.", "yellow")


def _group(group: dict[str, Any]) -> None:
    count, names = counted(group["rankings"], "rankings"), [row["condition"] for row in group["conditions"]]
    if group["model"]:
        say(f"Model-made ranks: {count} by the model {group['model']}, and by no person", "bold")
    else:
        say(f"People's ranks: {count} by {counted(group['raters'], 'raters')}", "bold")
    say("")
    print_figures(
        ("Condition", "OpenSkill", "Elo", "Mean rank", "First", "Ranked"), map(_standing, group["conditions"])
    )
    if len(group["areas"]) > 1:
        means = {
            area: {row["condition"]: f"{row['mean_rank']:.2f}" for row in rows} for area, rows in group["areas"].items()
        }
        rows = ((area, *(means[area].get(name, "") for name in names)) for area in means)
        say("")
        print_figures(("Mean rank in", *names), rows)
    say("")
    print_figures(("Pair", "W-L-tie", "p", "d"), map(_comparison, group["pairs"]))
    if lack := group["overall"]["too_few"]:
        say(f"\nNo test: with {lack} for each pair, a difference cannot be told from chance.", "yellow")
    else:
        say(f"\nAny difference: p = {group['overall']['p']:.2g}{', for this one rater' * (group['raters'] == 1)}.")
        say("Each p allows for shared raters, residents and questions, and for the number of pairs.", "dim")
    if bias := group["position_bias"]:
        wins = f"the answer shown first won {bias['first_shown_won']} of {bias['rankings']}"
        chance = f"chance would give each {bias['by_chance']:.1f} (p = {bias['p']:.2g})"
        kept = f"Left in the order shown: {bias['left_as_shown']}."
        say(f"Position: {wins}, and the last {bias['last_shown_won']}; {chance}. {kept}")
        if bias["p"] < 0.05:
            say("Where an answer stood swayed these ranks. Trust them less.", "yellow")
    say("")


def _standing(row: dict[str, Any]) -> tuple[object, ...]:
    skill = f"{row['mu']:.2f} ± {row['sigma']:.2f}"
    return row["condition"], skill, f"{row['elo']:.0f}", f"{row['mean_rank']:.2f}", row["first"], row["rankings"]


def _comparison(pair: dict[str, Any]) -> tuple[object, ...]:
    score, p = f"{pair['wins']}-{pair['losses']}-{pair['ties']}", pair["too_few"] or f"{pair['holm_p']:.2g}"
    return f"{pair['condition']} v {pair['other']}", score, p, f"{pair['cohens_d']:.2f}"
