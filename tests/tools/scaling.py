#!/usr/bin/env python3
"""Shows how intvm's time and memory grow when a program is made ten times as large."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# A name, a mode, and the text that is repeated with n counting up.
SHAPES = [
    ("lines", "script", "x = x + 1\n"),
    ("constants", "script", "x = 1000{n}\n"),
    ("names", "script", "x{n} = x\n"),
    ("functions", "script", "def f{n}(a):\n    return a + {n}\nx = f{n}(x)\n"),
    ("REPL inputs", "repl", "x{n} = x + {n}\n"),
    ("REPL functions", "repl", "def f{n}(a):\n    return a + x\n\ny = f{n}(1)\n"),
]
ROUNDS = 3


def measure(command: list[str]) -> tuple[float, float]:
    """CPU seconds and peak MiB."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def least(command: list[str], piece: str, count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program.py")
        with program.open("w") as file:
            file.write("x = 0\n")
            file.writelines(piece.format(n=n) for n in range(count))
        return min(measure([*command, str(program)]) for _ in range(ROUNDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intvm", default="build/intvm")
    parser.add_argument("--python", default="2.7")
    parser.add_argument("--count", type=int, default=50000, help="the smaller size")
    options = parser.parse_args()
    print(f"{'':16}{options.count:>18,}{options.count * 10:>20,}     time  memory")
    for name, mode, piece in SHAPES:
        command = [options.intvm, "--python", options.python, "--mode", mode]
        small, large = (least(command, piece, options.count * scale) for scale in (1, 10))
        sizes = "".join(f"{seconds:8.3f} s {mib:5.0f} MiB" for seconds, mib in (small, large))
        print(f"{name:14}{sizes}{large[0] / small[0]:8.1f}x{large[1] / small[1]:7.1f}x")


if __name__ == "__main__":
    main()
