#!/usr/bin/env python3
"""Runs seeded, valid, random programs on a sanitized intvm, under random options.

A program may raise whatever it likes. A finding is a crash, a sanitizer's report, a syntax error
or a run that does not end; the program is then kept in the --keep folder.
"""

from __future__ import annotations

import argparse
import os
import re
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

MODELS = ["2.7", "2.7-32", "3.7", "3.14", "3.15"]
TIMEOUT_SECONDS = 60
# The cap turns a list that a program keeps multiplying into a MemoryError, not a seeming hang.
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "exitcode=99:allocator_may_return_null=1:max_allocation_size_mb=4",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}
REPORTS = [
    *[""] * 8,
    *["--mode repl", "--mode ipython", "--explain", "--explain --json", "--compare", "--dis"],
    *["--heap", "--html /dev/null", "--without small-ints,folding"],
    "--without constant-pool,free-list",
]

# Templates are parted by semicolons and line ends. $i is an expression that is probably an int,
# $f a float, $s a str, $l a list, $t a tuple, $d a dict, $e a set, $g an iterable and $a anything.
# $I, $L and so on are variables. Whatever could double in size is cut back, so that loops end.
LEAVES = {
    "i": """i0; i1; i2; i0; i1; i2; 0; 1; 2; 7; (-1); (-6); 256; 257; 5000; 1073741824; 2147483647
        4294967296; 9223372036854775807; (-9223372036854775808); 18446744073709551616; (10 ** 40)
        True""",
    "f": "f0; 0.5; (-0.0); 1e18; 1e308; float('inf')",
    "s": "s0; ''; 'a'; '257'; ' -0x1f '; 'one two'; '%d'; '{0}'",
    "l": "l0; l1; []; [257, 1, 257]",
    "t": "t0; (); (257, 257)",
    "d": "d0; {}; {1: 2, 257: 3}",
    "e": "e0; {1, 257}",
    "g": "l0; t0; d0; e0; range(4); range(255, 259)",
    "a": "a0; a1; None; Number; Plain; int; f1; len",
}
BRANCHES = {
    "i": """$i + $i; $i - $i; $i * 3; $i * $i % 100000000000000000000000000067; $i // $i; $i % $i
        $i & $i; $i | $i; $i ^ $i; $i << ($i & 70); $i >> ($i & 70); ($i % 5000) ** ($i & 15); -$i
        +$i; ~$i; abs($i); $i < $i; $i <= $i < $i; $a == $a; $a != $a; $a in $g; not $a; $i and $i
        $i or $i; $i if $a else $i; pow($i, $i & 255, $i); divmod($i, $i)[1]; int($s); int($s, $i)
        int($f); int($a); len($l); len($s); sum($g); min($g); max($i, $i); $l[$i % 3]; $t[-1]
        $d[$i]; $d.get($a, $i); $L.pop(); $l.count($a); $l.index($a); $s.find($s); hash($i)
        f1($i); f2($i, $l); f1(i0=$i); f2(*$t); f2($i, **{'l0': $l}); Number($i); Plain($i) + $i
        $i - Plain($i); $i.bit_length(); next(iter($g)); (lambda i0, i1=$i: $i)($i); any($g)
        eval('i0 + 257'); eval('x - 1', {'x': $i}); isinstance($a, int); operator.add($i, $i)
        copy.copy($i); Plain($i).value; Plain($i).method($i)""",
    "f": """$f + $i; $i * $f; $f / $f; $f // $i; $i % $f; float($i); round($f, $i % 5)
        math.sqrt($i)""",
    "s": """($s + $s)[:30]; $s[:9] * ($i % 4); str($i); repr($l)[:30]; hex($i); bin($i); $s[$i:$i]
        $s[::-1]; '%d %5x' % ($i, $i); ($s % $t)[:30]; format($i, '+,d'); $s.format($i)[:30]
        $s.join(map(str, $g))[:30]; $s.strip(); $s.upper(); $s.replace($s, $s)[:30]; chr($i & 127)
        $s.zfill($i % 40); type($a).__name__""",
    "l": """[$i, $i, $i]; [$a]; ($l + $l)[:9]; $l[:3] * ($i % 3); $l[$i:$i]; $l[::$i]; list($g)
        sorted($g); sorted($g, key=f1, reverse=True); [$i for i0 in $g if $a]; $s.split()
        [(i0, i1) for i0 in $t for i1 in $t][:9]; list(reversed($l))""",
    "t": "$i, $l; $i, $i; ($t + $t)[:9]; tuple($g); divmod($i, $i); $t[1:]",
    "d": "{$i: $a}; {$a: $i, $i: $i}; {i1: $i for i1 in $g}; dict(zip($g, $g)); $d.copy()",
    "e": "{$i, $a}; set($g); $e | $e; $e & $e; $e - $e; {$i for i2 in $g}",
    "g": """$l; $t; $e; $s; $d.values(); g1($i); g1($i); $i for i0 in $g; range($i % 6); zip($g, $g)
        enumerate($g, $i); map(f1, $g); filter(f1, $g); iter($g); reversed($l); $d.items()""",
    "a": "$i; $i; $i; $f; $s; $l; $t; $d; $e; $g; Plain($a); lambda: $a; $a or $a; $L.append",
}
SIMPLE = """$I = $i; $I = $i; $I = $I = $i; $I += $i; $I -= $i; $I *= 5; $I //= $i; $I %= $i
    $I ^= $i; $I >>= 1; $I <<= 3; $F = $f; $S = $s; $L = $l; $T = $t; $D = $d; $E = $e; $A = $a
    $I, $I = $i, $i; $I, $A = $g; $L[$i % 3] = $a; $L[0] += $i; $L[$i:$i] = $l[:3]; $L += [$i]
    del $L[$i:$i]; del $L[-1]; $L.append($a); $L.insert($i, $a); $L.remove($a); $L.sort(key=f1)
    $L.reverse(); $D[$a] = $a; del $D[$i]; $D.setdefault($i, $a); $D.pop($i); $D.update($d)
    $D.clear(); $E.add($a); $E.discard($i); $A.value = $a; $A.value += $i; show($i); show($i)
    show($a); show($s); show($l); $a; assert $a, $s; raise ValueError($i); next($A); $A.send($i)
    $A.close(); $A = g1($i); gc.collect() and None"""
# What depends on addresses, or on intvm's own bytecode.
PRYING = """show($i is $i); show($a is not $a); show(id($i) == id($i)); $I = id($a)
    $I = sys.getrefcount($a); $I = sys.getsizeof($i); $T = f1.__code__.co_consts"""
ONLY_2 = "$I = long($i); $I = $i / $i; $I = cmp($i, $i); $A = xrange($i % 9); $T = coerce($i, $i)"
ONLY_3 = """$F = $i / $i; $I, *$L = $g; $S = f'{$I:>{$I % 30}}{$I!r}'[:30]; $L = [*$g, $i][:9]
    $I = int.from_bytes($i.to_bytes(20, 'big'), 'little'); raise KeyError($i) from None"""
VARIABLES = {
    "i0": "1", "i1": "300", "i2": "2 ** 62", "f0": "2.5", "s0": "'12'", "l0": "[3, 1000, 2]",
    "l1": "[2 ** 70]", "t0": "(1000, [5])", "d0": "{0: 1000}", "e0": "{5000}", "a0": "0", "a1": "0",
}  # fmt: skip
SPECIAL_METHODS = "add rsub eq lt floordiv and iadd contains getitem".split()
CONVERSIONS = "int index neg hash len".split()

PRELUDE = """import copy, gc, math, operator, sys
fuel = [0]
def spent():
    fuel[0] -= 1
    return fuel[0] < 0
def show(value):
    text = repr(value)
    print('something' if '<' in text else text[:200])
def f1(i0):
    return i0
def f2(i1, l0=None):
    return i1
def g1(i2):
    yield i2
class Number(int):
    pass
class Base(object):
    def __init__(self, value):
        self.value = value
Plain = Base
"""


def split(templates: str) -> list[str]:
    return re.split(r"\s*[;\n]\s*", templates.strip())


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


@dataclass(frozen=True)
class Place:
    """What may be written here."""

    depth: int = 0
    exits: tuple[str, ...] = ()


class Writer:
    def __init__(self, seed: int, model: str, prying: bool) -> None:
        self.random = Random(seed)
        self.is_3 = model.startswith("3")
        self.simple = split(SIMPLE) + split(ONLY_3 if self.is_3 else ONLY_2)
        self.simple += split(PRYING) * 2 if prying else []

    def fill(self, template: str, depth: int = 2) -> str:
        return re.sub(r"\$(\w)", lambda hole: self.expression(hole[1], depth), template)

    def expression(self, kind: str, depth: int) -> str:
        if kind.isupper():
            return self.random.choice([name for name in VARIABLES if name[0] == kind.lower()])
        if self.random.random() < 0.02:
            kind = self.random.choice("ifltdea")
        if depth <= 0 or self.random.random() < 0.4:
            leaf = self.random.choice(split(LEAVES[kind]))
            return f"({leaf})" if leaf[0].isdigit() else leaf
        return f"({self.fill(self.random.choice(split(BRANCHES[kind])), depth - 1)})"

    def suite(self, header: str, place: Place, *first: str) -> list[str]:
        inside = replace(place, depth=place.depth + 1)
        body = [line for _ in range(self.random.randint(1, 3)) for line in self.statement(inside)]
        return [self.fill(header), *indented([*first, *body])]

    def maybe(self, header: str, place: Place) -> list[str]:
        return self.suite(header, place) if self.random.random() < 0.3 else []

    def loop(self, place: Place) -> list[str]:
        header = self.random.choice(["for $I in $g:", "for $I, $A in $g:", "while $i < $i:"])
        inside = replace(place, exits=(*place.exits, "break", "continue"))
        return self.suite(header, inside, "if spent(): break") + self.maybe("else:", place)

    def attempt(self, place: Place) -> list[str]:
        caught = self.random.choice(["Exception", "(TypeError, KeyError) as error", "ValueError"])
        handler = self.suite(f"except {caught}:", replace(place, exits=(*place.exits, "raise")))
        leaving = replace(place, exits=tuple(one for one in place.exits if one != "continue"))
        ending = self.maybe("else:", place) + self.maybe("finally:", leaving)
        if self.random.random() < 0.3:
            handler, ending = [], self.suite("finally:", leaving)
        return self.suite("try:", place) + handler + ending

    def function(self, header: str, place: Place, result: str = "return $i") -> list[str]:
        others = [name for name in VARIABLES if name not in header]
        own = self.random.sample(others, self.random.randrange(len(others)))
        first = ["global " + ", ".join(name for name in others if name not in own)]
        first += ["if spent(): raise KeyError('fuel')"]
        first += [f"{name} = {VARIABLES[name]}" for name in own]
        exits = ("return $i",) if "return" in result else ("return", "yield $i", "$A = yield $i")
        if self.is_3 and "yield" in result:
            exits += ("yield from $g",)
        body = self.suite(header, Place(place.depth, exits), *first)
        return body + indented([self.fill(result)])

    def definition(self, place: Place) -> list[str]:
        kind = self.random.randrange(5)
        if kind < 3:
            header = ["def f1(i0):", "def f2(i1, l0=$l, *t0):", "def g1(i2):"][kind]
            return self.function(header, place, "yield $i" if kind == 2 else "return $i")
        binary, unary = self.random.choice(SPECIAL_METHODS), self.random.choice(CONVERSIONS)
        methods = ["method(self, i0)", f"__{binary}__(self, a0)", f"__{unary}__(self)"]
        inside = Place(place.depth + 1)
        body = [line for one in methods for line in self.function(f"def {one}:", inside)]
        return ["class Number(int):" if kind == 3 else "class Plain(Base):", *indented(body)]

    def statement(self, place: Place) -> list[str]:
        kind = self.random.random() if place.depth < 4 else 1
        if kind < 0.08:
            others = self.maybe("elif $a:", place) + self.maybe("else:", place)
            return self.suite("if $i:", place) + others
        if kind < 0.2:
            return self.loop(place)
        if kind < 0.32:
            return self.attempt(place)
        if kind < (0.5 if place.depth == 0 else 0.34):
            return self.definition(place)
        if place.exits and self.random.random() < 0.15:
            return [self.fill("if $i: " + self.random.choice(place.exits))]
        return [self.fill(self.random.choice(self.simple))]


def generate(seed: int, model: str, prying: bool = True) -> str:
    writer = Writer(seed, model, prying)
    start = [f"{name} = {value}" for name, value in VARIABLES.items()]
    lines = [PRELUDE, *start]
    for _ in range(60):
        lines += ["fuel[0] = 40", "try:", *indented(writer.statement(Place()))]
        lines += ["except Exception as error:", "    print(type(error).__name__)"]
        lines += [writer.random.choice(start), "try: show([i0, i1, i2])"]
        lines += ["except MemoryError: pass"]  # a value may outgrow the cap on allocations
    return "\n".join(lines) + "\n"


def finding(command: list[str]) -> str | None:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | SANITIZER_OPTIONS,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"no end within {TIMEOUT_SECONDS} s"
    errors = done.stderr.decode(errors="replace")
    report = re.search(r"ERROR: \w+Sanitizer|runtime error:|SyntaxError", errors)
    if report:
        return errors[max(0, report.start() - 200) :][:2500]
    return None if done.returncode in (0, 3) else f"exit status {done.returncode}\n{errors[-2000:]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intvm", default="build/sanitized/intvm")
    parser.add_argument("--keep", type=Path, default=Path("build/fuzz"))
    parser.add_argument("--seed", type=int, default=1, help="of the first program")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--count", type=int, default=sys.maxsize, help="stop after so many")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)

    seed, failed, deadline = options.seed, 0, time.monotonic() + options.seconds
    while time.monotonic() < deadline and seed < options.seed + options.count:
        model = MODELS[seed % len(MODELS)]
        program = options.keep / f"program-{seed}.py"
        program.write_text(generate(seed, model))
        report = Random(seed).choice(REPORTS).split()
        command = [options.intvm, "--python", model, *report, str(program)]
        if problem := finding(command):
            failed += 1
            print(f"{shlex.join(command)}\n{problem}\n", flush=True)
        else:
            program.unlink()
        seed += 1
    print(f"{seed - options.seed - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
