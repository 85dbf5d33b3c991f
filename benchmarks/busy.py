"""The default run's time and memory, alone and beside one busy process: python -m benchmarks.busy [RUN'S OPTIONS]"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil


def timed(options):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as told:
        line = [sys.executable, "-m", "townsfolk", "run", "--json", *options]
        began, most = time.monotonic(), 0
        run = psutil.Popen(line, cwd=folder, stdout=told)
        while run.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(one.memory_info().rss for one in (run, *run.children(recursive=True))))
            time.sleep(0.5)
        told.seek(0)
        info, seconds = json.load(told), time.monotonic() - began
    print(f"{seconds:.0f} s, {most / 1e9:.2f} GB, {info['computed_tokens']:,} computed tokens, {info['digest'][:8]}")
    return seconds


def main():
    quiet = timed(sys.argv[1:])
    # In a session of its own, as a browser is. Linux then gives it as much time as the model's threads together.
    other = subprocess.Popen([sys.executable, "-c", "while True: pass"], start_new_session=True)
    try:
        print(f"{timed(sys.argv[1:]) / quiet:.2f} times as long beside a busy process")
    finally:
        other.kill()


if __name__ == "__main__":
    main()
