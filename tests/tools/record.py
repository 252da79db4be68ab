#!/usr/bin/env python3
"""Writes NAME.answers beside each NAME.py given, or found in a folder given, from real CPythons.

An answer that none of the interpreters in $PYTHONS can give is kept from the old file.
"""

from __future__ import annotations

import argparse
import re
import sys
from itertools import product
from pathlib import Path

import cpython
from cpython import MODELS, MODES, Answer

Run = tuple[str, str]  # a model and a mode
NO_NEWLINE = b"\n==\\ no newline\n"


def describe(runs: list[Run]) -> str:
    """Such as '2.7 3.7: script repl; 3.14: script'."""
    models_by_modes: dict[str, list[str]] = {}
    for model in MODELS:
        if modes := " ".join(mode for mode in MODES if (model, mode) in runs):
            models_by_modes.setdefault(modes, []).append(model)
    return "; ".join(f"{' '.join(models)}: {modes}" for modes, models in models_by_modes.items())


def render(answers: dict[Run, Answer]) -> bytes:
    text = b""
    for answer in dict.fromkeys(answers.values()):
        runs = [run for run in answers if answers[run] == answer]
        text += f"==> {describe(runs)}\n".encode() + answer.out
        if not text.endswith(b"\n"):
            text += NO_NEWLINE
        if answer.status:
            text += b"==! exit %d: %s\n" % (answer.status, answer.error)
    return text


def parse(text: bytes) -> dict[Run, Answer]:
    answers = {}
    for section in re.split(rb"(?m)^==> ", text)[1:]:
        heading, _, body = section.partition(b"\n")
        out, *failure = re.split(rb"(?m)^==! exit (\d+): ?(.*)\n", body)
        status, error = failure[:2] or (b"0", b"")
        answer = Answer(out.removesuffix(NO_NEWLINE), int(status), error)
        for group in heading.decode().split("; "):
            models, modes = group.split(": ")
            answers.update(dict.fromkeys(product(models.split(), modes.split()), answer))
    return answers


def listed(program: Path, key: str, allowed: list[str], default: list[str]) -> list[str]:
    line = re.search(rf"(?m)^# {key}:(.*)", program.read_text(errors="replace"))
    names = line[1].split() if line else default
    if not names or set(names) - set(allowed):
        sys.exit(f"{program}: '# {key}:' takes some of {' '.join(allowed)}")
    return names


def record(program: Path) -> None:
    path = program.with_suffix(".answers")
    old = parse(path.read_bytes()) if path.exists() else {}
    usual_modes = MODES if program.resolve().parent.name == "examples" else ["script"]
    answers = {}
    for model in listed(program, "python", MODELS, cpython.USUAL_MODELS):
        for mode in listed(program, "modes", MODES, usual_modes):
            if python := cpython.find(model, mode):
                answer = cpython.run(python, mode, program)
            elif (model, mode) in old:
                answer = old[model, mode]
                print(f"{program}: kept the old answer for {model} {mode}")
            else:
                sys.exit(f"{program}: nothing in $PYTHONS runs {model} {mode}")
            if answer.status < 0 or re.search(rb"(?m)^==[>!\\] |\0", answer.out):
                sys.exit(f"{program}: under {model}, it crashes or prints a NUL or a marker")
            if answer.status:
                print(f"{program}: {model} ends with", answer.error.decode(errors="replace"))
            answers[model, mode] = answer
    path.write_bytes(render(answers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    for path in parser.parse_args().paths:
        for program in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            record(program)


if __name__ == "__main__":
    main()
