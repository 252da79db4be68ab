#!/usr/bin/env python3
"""Time intvm beside other Pythons, in one run, and print how many times faster it is.

    run.py [--python MODEL] [--only WORD] [--gmpy2] PYTHON...

The sides take turns, and each counts its least CPU time. A ratio is the best time among the
Pythons named over intvm's. A program's class is its name up to the first underscore.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

PROGRAMS = Path(__file__).resolve().parent / "programs"
NO_DIGIT_LIMIT = "import sys\ngetattr(sys, 'set_int_max_str_digits', int)(0)\n"


@dataclass
class Sample:
    seconds: float
    kibibytes: int
    output: bytes


def measure(command: list[str], file: Path) -> Sample:
    """One run. A file named .in is typed at the REPL."""
    typed = file.suffix == ".in"
    with file.open() as text, tempfile.TemporaryFile() as output:
        child = subprocess.Popen([*command, "-i" if typed else str(file)], stdin=text,
                                 stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"{command[0]} failed on {file.name}")
        output.seek(0)
        return Sample(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, output.read())


def race(sides: list[list[str]], file: Path, rounds: int) -> float:
    """Print one row, and return its ratio of times. The first side is intvm."""
    runs: list[list[Sample]] = [[] for _ in sides]
    for _ in range(rounds):
        for side, samples in zip(sides, runs):
            samples.append(measure(side, file))
    if any(side[0].output != runs[0][0].output for side in runs):
        sys.exit(f"the outputs of {file.name} differ")
    ours, *theirs = (min(run.seconds for run in side) for side in runs)
    our_memory, *their_memory = (min(run.kibibytes for run in side) for side in runs)
    memory = f"  memory {our_memory / min(their_memory):.2f} of theirs" if "_mem" in file.stem else ""
    times = "".join(f"{seconds:9.4f}" for seconds in (ours, *theirs))
    print(f"{file.stem:24}{times}{min(theirs) / ours:8.2f}x{memory}", flush=True)
    return min(theirs) / ours


def write_others(folder: Path) -> None:
    """Programs that measure one thing each. Some are too long to keep."""
    shuffled = "items = [n * 7919 % 1000003 for n in range(1000000)]\n"
    texts = {
        "start_up.py": "x = 257\n",
        "5m_ints_mem.py": "held = list(range(1000, 5001000))\n",
        "200k_lines_mem.py": "v0 = 1\n" + "".join(
            f"v{n % 500} = {n + 300} + v{(n - 1) % 500}\n" for n in range(1, 200_000)),
        "100k_inputs.in": "".join(f"v{n % 500} = {n + 300}\n" for n in range(100_000)),
        "million_digits_out.py": NO_DIGIT_LIMIT + "print(len(str(1 << 3321928)))\n",
        "million_digits_in.py": NO_DIGIT_LIMIT + "print(int('7' * 1000000) % 1009)\n",
        "pow_modulo.py": "m = 2 ** 1279 - 1\nprint(sum(pow(n, m - 2, m) % 7 for n in range(40))"
                         " + sum(pow(n, 65537, 1000003) for n in range(200000)))\n",
        "sum.py": shuffled + "print(sum(sum(items) for _ in range(50)))\n",
        "sorted.py": shuffled + "print(sum(sorted(items)[n] for n in range(3)))\n",
    }
    for name, text in texts.items():
        (folder / f"other_{name}").write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--intvm", default="build/intvm")
    parser.add_argument("--python", default="2.7", help="intvm's model")
    parser.add_argument("--only", default="", help="only the programs whose name has this word")
    parser.add_argument("--gmpy2", action="store_true", help="the Pythons compute with gmpy2.mpz")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    args = parser.parse_args()
    options = ["-B", "-s", *([str(PROGRAMS.parent / "with_gmpy2.py")] if args.gmpy2 else [])]
    sides = [[args.intvm, "--python", args.python], *([one, *options] for one in args.pythons)]
    print("CPU seconds of intvm, then of:", *args.pythons)

    ratios: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        write_others(Path(folder))
        for file in [*sorted(PROGRAMS.glob("*.py"), reverse=True), *sorted(Path(folder).iterdir())]:
            if args.only in file.stem:
                rounds = args.rounds * (10 if "start_up" in file.stem else 1)
                ratios.setdefault(file.stem.split("_")[0], []).append(race(sides, file, rounds))
    ratios.pop("other", None)
    for kind, found in ratios.items():
        print(f"{kind}: geometric mean {geometric_mean(found):.2f}x, worst {min(found):.2f}x")


if __name__ == "__main__":
    main()
