#!/usr/bin/env python3
"""Time intvm's reports, in one run, and print each as a ratio to what it is held against.

    reports.py [--only PART] PYTHON...

The sides take turns, and each counts its least time. A report runs in several processes, so its
CPU time is their sum, and its memory is that of the largest.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PUZZLE = Path(__file__).resolve().parent.parent / "examples" / "puzzle.py"
CHECKS = 10_000_000
LINES = 20_000
LOOPS = {
    "names": "a is b",
    "computed": "a + n is b + n",
    "cached": "n & 7 is 3",
    "longs": "big + n is big + n",
    "ids": "id(a) == id(b)",
    "ids of computed": "id(a + n) == id(b + n)",
}


@dataclass
class Cost:
    cpu: float
    clock: float
    kibibytes: int


def measure(command: list[str], typed: Path | None) -> Cost:
    with open(typed or os.devnull) as text:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=text, stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss)


def least(commands: list[list[str]], rounds: int, typed: Path | None = None) -> list[Cost]:
    """The least that each command costs. `typed` is their standard input."""
    samples = zip(*([measure(command, typed) for command in commands] for _ in range(rounds)))
    return [Cost(min(one.cpu for one in side), min(one.clock for one in side),
                 min(one.kibibytes for one in side)) for side in samples]


def show(title: str, ours: Cost, other: Cost) -> None:
    print(f"  {title:44}{ours.cpu:8.3f}{other.cpu:8.3f}{ours.cpu / other.cpu:8.2f}x"
          f"{ours.clock / other.clock:8.2f}x", flush=True)


def together(first: Cost, second: Cost) -> Cost:
    return Cost(first.cpu + second.cpu, first.clock + second.clock,
                max(first.kibibytes, second.kibibytes))


def loop(check: str, count: int) -> str:
    return (f"a = 5000\nb = 5000\nbig = 10 ** 30\nhits = 0\nfor n in xrange({count}):\n"
            f"    if {check}:\n        hits += 1\nprint(hits)\n")


def explain_loops(intvm: str, rounds: int) -> None:
    print(f"--explain on a loop of {CHECKS:,} checks, against the plain run")
    for name, check in LOOPS.items():
        text = loop(check, CHECKS)
        show(f"{name}: {check}",
             *least([[intvm, "--explain", "-c", text], [intvm, "-c", text]], rounds))


def explain_memory(intvm: str) -> None:
    """A child's peak starts at its parent's, so GNU time, which is small, is put in between."""
    print("Peak KiB of --explain")
    for count in CHECKS // 100, CHECKS:
        command = ["time", "-f", "%M", intvm, "--explain", "-c", loop(LOOPS["computed"], count)]
        peak = subprocess.run(command, capture_output=True, text=True, check=True).stderr.strip()
        print(f"  {f'{count:,} checks':44}{peak:>8}")


def compare_all(intvm: str, pythons: list[str], rounds: int) -> None:
    print("--compare --python all on the puzzle, against two starts of")
    ours, *theirs = least([[intvm, "--compare", "--python", "all", str(PUZZLE)],
                           *([python, "-c", "pass"] for python in pythons)], 10 * rounds)
    for python, start in zip(pythons, theirs):
        show(python[-43:], ours, together(start, start))


def long_file(folder: str, lines: int) -> Path:
    """Half of its checks differ between a script and the REPL."""
    file = Path(folder) / f"{lines}.py"
    file.write_text("".join(f"a = {n + 2000}\nb = {n + 2000}\nprint(a is b)\nprint(a is a)\n"
                            for n in range(lines // 4)))
    return file


def compare_long(intvm: str, pythons: list[str], rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        short, long = long_file(folder, LINES), long_file(folder, 10 * LINES)
        print(f"--compare of {10 * LINES:,} lines, against")
        show(f"--compare of {LINES:,} lines",
             *least([[intvm, "--compare", str(file)] for file in (long, short)], rounds))
        print(f"--compare of {LINES:,} lines, against a script and a REPL of")
        for python in pythons:
            ours, script, repl = least([[intvm, "--compare", str(short)], [python, str(short)],
                                        [python, "-i"]], rounds, short)
            show(python[-43:], ours, together(script, repl))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--intvm", default="build/intvm")
    parser.add_argument("--only", choices=["loops", "memory", "all-models", "long"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    args = parser.parse_args()
    print("CPU seconds of a report and of what it is against, their ratio, and that by the clock")
    if args.only in (None, "loops"):
        explain_loops(args.intvm, args.rounds)
    if args.only in (None, "memory"):
        explain_memory(args.intvm)
    if args.only in (None, "all-models"):
        compare_all(args.intvm, args.pythons, args.rounds)
    if args.only in (None, "long"):
        compare_long(args.intvm, args.pythons, args.rounds)


if __name__ == "__main__":
    main()
