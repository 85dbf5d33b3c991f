"""Print the table of docs/performance.md. From the project's root: python -m benchmarks.performance --locomo FILE

All of it takes over an hour on two cores, most of it for `traffic` and `crowd`. Name some parts to run only those.
"""

import argparse
import multiprocessing
import os
import platform
import re
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import recall, towns


def afresh(function, *arguments, **named):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments, **named).result()


def sociable(day):
    rates = "{conversations} conversations of {turns:.1f} turns, {actions} actions, {reflections} reflections"
    return rates.format(**day)


def costs(options):
    full, lean = (afresh(towns.two_days, options.out, detail, options.sociability) for detail in ("full", "lean"))
    yield "calls and tokens per resident-day, `full`", f"{full['calls']}; {full['tokens']:,.0f}", "≤ 80; ≤ 50,000"
    yield "calls per resident-day, `lean`", f"{lean['calls']}", ""
    yield "a resident's day, `full`", sociable(full), "6, 50, 2"
    yield "a resident's day, `lean`", sociable(lean), "4, 50, 2"
    yield "our own CPU per resident-day, `full`; `lean`", f"{full['cpu']:.2f} s; {lean['cpu']:.2f} s", "≤ 2 s; ≤ 5 s"
    sizes = f"{full['kilobytes']:.0f} KB; {lean['kilobytes']:.0f} KB"
    yield "run file per resident-day, `full`; `lean`", sizes, "≤ 200 KB"


def waiting(options):
    day = afresh(towns.timed_day, options.out, options.sociability)
    yield "a day of 25 residents, in model latencies", f"{day['latencies']:.0f}", "≤ 500"
    yield "a resident's day in that run", sociable(day), "6, 50, 2"


def traffic(options):
    share = afresh(towns.busy_hours, options.out, options.residents)
    yield f"share of 32 calls in flight, {options.residents:,} residents", f"{share:.0%}", "≥ 90%"


def crowd(options):
    few, many = (afresh(towns.crowded_day, options.out, count) for count in (25, options.residents))
    count = options.residents
    ratio = f"{many['cpu'] / few['cpu']:.2f}× ({many['cpu']:.2f} s, {few['cpu']:.2f} s), in {many['gigabytes']:.1f} GB"
    yield f"our own CPU at {count:,} residents, against 25", ratio, "≤ 1.5×, in ≤ 4 GB"
    yield f"a resident's day among {count:,}", f"{many['calls']} calls, {sociable(many)}", ""


def throng(options):
    few, many = (afresh(towns.thronged_morning, options.out, count) for count in (25, 250))
    yield "calls of 250 with a third in one cafe, against 25", f"{many['calls'] / few['calls']:.1f}×", "about 10×"
    yield "those calls, against their estimate", f"{many['calls'] / many['estimate']:.2f}×", "about 1×"


def month(options):
    days = afresh(towns.month, options.out)
    ratios = "; ".join(f"{days[name][29] / days[name][1]:.2f}×" for name in ("cpu", "prompt"))
    yield "our own CPU on day 30, against day 2; prompt size", ratios, "≤ 1.5×"


def memory(options):
    yield "retrieval from 100,000 memories", f"{afresh(recall.retrieval_ms):.0f} ms", "≤ 20 ms"
    for rerank, how, target in ((False, "by default", 72), (True, "with the reranker", 78)) if options.locomo else ():
        found = afresh(recall.recall_at_10, options.locomo, options.only, rerank=rerank)
        yield f"recall@10 on LoCoMo, {how}", f"{found['all']:.1f}", f"≥ {target}"


def hardware():
    described = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    machine = f"{found[1] if found else platform.machine()}, {os.cpu_count()} cores, {gigabytes:.0f} GB"
    return f"{machine}, {platform.system()}, Python {platform.python_version()}"


PARTS = {part.__name__: part for part in (costs, waiting, traffic, crowd, throng, month, memory)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--residents", type=int, default=1000, help="in the crowd: a multiple of 25")
    parser.add_argument(
        "--sociability", type=int, default=45, help="45 brings `smallville` down to a sociable day; 100 is its own"
    )
    parser.add_argument("--locomo", type=Path, help="the LoCoMo conversations, without which recall is left out")
    parser.add_argument("--only", nargs="+", default=(), metavar="ID", help="these of its conversations")
    parser.add_argument("--out", type=Path, help="a folder in which to keep the runs")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}. Choose from {', '.join(PARTS)}.")
    print(f"{hardware()}\n\n| Measure | Result | Target |\n|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        options.out = options.out or Path(scratch)
        options.out.mkdir(parents=True, exist_ok=True)
        for name in options.parts or PARTS:
            for row in PARTS[name](options):
                print(f"| {' | '.join(row)} |", flush=True)
