#!/usr/bin/env python3
"""Compares intvm with the real CPythons in $PYTHONS on freshly generated programs.

A program on which they disagree is kept in the --keep folder.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import arithmetic
import cpython
import identity

EXPRESSIONS_PER_PROGRAM = 1000
LINES_SHOWN = 5


def programs(options: argparse.Namespace, model: str) -> Iterator[tuple[str, str, list[str]]]:
    """A name, a text and the modes to run it in."""
    if options.only != "identity":
        for done in range(0, options.expressions, EXPRESSIONS_PER_PROGRAM):
            seed = options.seed + done // EXPRESSIONS_PER_PROGRAM
            count = min(EXPRESSIONS_PER_PROGRAM, options.expressions - done)
            yield f"arithmetic-{seed}", arithmetic.generate(seed, model, count), ["script"]
    if options.only != "arithmetic":
        for seed in range(options.seed, options.seed + options.programs):
            yield f"identity-{seed}", identity.generate(seed, model), ["script", "repl"]


def shorten(line: bytes) -> str:
    text = line.decode(errors="replace")
    return text if len(text) <= 240 else f"{text[:120]} ... {text[-120:]}"


def agrees(intvm: str, python: cpython.Python, mode: str, program: Path) -> bool:
    theirs = cpython.run(python, mode, program)
    ours = cpython.execute([intvm, "--python", python.model, "--mode", mode, str(program)])
    # A generated program that stops early has tested little, however alike the two sides fail.
    if theirs.out and ours.out == theirs.out and ours.status == theirs.status == 0:
        return True
    pairs = zip_longest(theirs.out.splitlines(), ours.out.splitlines(), fillvalue=b"(nothing)")
    different = [(line, pair) for line, pair in enumerate(pairs, 1) if pair[0] != pair[1]]
    print(f"{program}, {mode}: {len(different)} lines of output differ")
    for line, (expected, actual) in different[:LINES_SHOWN]:
        print(f"  {line:4} CPython {shorten(expected)}\n       intvm   {shorten(actual)}")
    for side, answer in ("CPython", theirs), ("intvm", ours):
        if answer.status:
            print(f"  {side} exits with {answer.status}: {shorten(answer.error)}")
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intvm", default="build/intvm")
    parser.add_argument("--keep", type=Path, default=Path("build/live"))
    parser.add_argument("--python", action="append", help="only this model; may be repeated")
    parser.add_argument("--only", choices=["arithmetic", "identity"])
    parser.add_argument("--seed", type=int, default=1, help="of the first program")
    parser.add_argument("--expressions", type=int, default=20000, help="for each model")
    parser.add_argument("--programs", type=int, default=1000, help="of identity, for each model")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)

    results: list[bool] = []
    for model in options.python or dict.fromkeys(python.model for python in cpython.pythons()):
        python = cpython.find(model, "script") or sys.exit(f"nothing in $PYTHONS runs {model}")
        print(f"{model}: against {python.command}", flush=True)
        for name, text, modes in programs(options, model):
            program = options.keep / f"{name}-{model}.py"
            program.write_text(text)
            results += [agrees(options.intvm, python, mode, program) for mode in modes]
            if all(results[-len(modes) :]):
                program.unlink()
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
