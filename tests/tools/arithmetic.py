#!/usr/bin/env python3
"""Prints a seeded program of random int and long expressions, one line of output for each.

Operands cluster where a representation changes. Each expression takes one of the routes through
intvm: folded from literals, computed from variables, a mix of both, or an augmented assignment.
"""

from __future__ import annotations

import argparse
import re
from random import Random

EDGES = [15, 30, 31, 31, 32, 45, 53, 60, 62, 63, 63, 63, 64, 64, 90, 127, 128, 192, 1023, 1024]
OPERATORS = ["+", "-", "*", "/", "//", "%", "&", "|", "^"]
COMPARISONS = ["<", "<=", "==", "!=", ">", ">="]
FLOATS = "0.0 -0.0 0.5 -1.5 2.5 1e15 1e16 1e19 1e308 1e-300 float('inf') float('nan')".split()

# In a template, A, B and C are any integers, S a shift count, E a small exponent, P a number of
# places, R a radix and F a float.
BOTH = """
-A; +A; ~A; abs(A); not A; bool(A); -(-A); int(A); float(A); hash(A); hash(A); hash(float(A))
A << S; A >> S; A << S >> S; A ** E; pow(A, E); pow(A, B, C); pow(A, E, C); E ** S; divmod(A, B)
str(A); repr(A); hex(A); oct(A); bin(A); int(str(A)); int(hex(A), 16); int(bin(A), 0)
int(oct(A), 0); int(str(A), R); int(' %d ' % A); int(float(A)); int(F); round(A); round(A, P)
round(F); A.bit_length(); A.real; A.imag; A.numerator; A.denominator; A.conjugate()
A.__index__(); A.__trunc__(); A.__neg__(); A.__add__(B); A.__rsub__(B); A.__mod__(B)
A.__rfloordiv__(B); A.__truediv__(B); A.__rdivmod__(B); min(A, B, C); max(A, B, C); sum([A, B, C])
sum([A, B], C); sorted([A, B, C]); A + F; F - A; A * F; A / F; F / A; A // F; A % F; F % A
divmod(A, F); A < F; A == F; F <= A; A == float(A); A < float(A); float(A) < A + 1; A * B // C
A * B % C; A * B + C; (A + B) & C; hash((A, B)); sys.getsizeof(A); [1, 2, 3][A]; [1, 2, 3][A:B]
'%d|%x|%#o|%#X' % (A, A, A, A); '%+025d|%-8i|%.30x|% d' % (A, A, A, A); '%s|%r' % (A, A); '%e' % A
'%.2f' % A; '%d' % F; format(A, ','); format(A, '#b'); format(A, '+#030x'); format(A, '*^40o')
format(A, '030,d'); format(A, '.3g'); '{0:=+30}'.format(A); math.floor(A); math.sqrt(A)
math.trunc(F); math.factorial(S); operator.index(A)
"""
ONLY_2 = """
long(A); long(F); long(str(A)); long(hex(A), 0); long(repr(A)); int(repr(A)); int(u'%d' % A)
coerce(A, B); coerce(A, F); cmp(A, B); cmp(A, F); `A`; A <> B; operator.truediv(A, B)
A.__div__(B); A.__cmp__(B); A.__coerce__(B); A.__long__(); A.__hex__(); A.__oct__()
"""
ONLY_3 = """
A.to_bytes(S, 'big'); A.to_bytes(S, 'little', signed=True); f'{A:_}|{A:#_x}|{A!r:>30}'
int.from_bytes(A.to_bytes(600, 'big', signed=True), 'little', signed=True); int(f'{A:_}')
math.gcd(A, B); math.ceil(A); math.floor(F); A.__round__(P); A.__lt__(B); A in range(B, C)
range(A, B)[E]; len(range(A, B, C))
"""
ONLY_MODERN = "A.bit_count(); A.as_integer_ratio(); A.is_integer(); math.isqrt(A); pow(A, -1, B)"

PRELUDE = """import math, operator, sys

def show(text, function, *operands):
    try:
        result = function(*operands)
        shown = '%r of %s' % (result, type(result).__name__)
    except Exception as error:
        shown = '%s: %s' % (type(error).__name__, error)
    print('%s -> %s' % (text, shown))
"""


def split(templates: str) -> list[str]:
    return re.split(r"; |\n", templates.strip())


def magnitude(random: Random) -> int:
    kind = random.random()
    if kind < 0.2:
        return random.choice([0, 0, 1, 1, 2, 3, 5, 6, 7, 10, 255, 256, 257, 1024, 1025])
    if kind < 0.65:
        return (1 << random.choice(EDGES)) + random.choice([-2, -1, -1, 0, 0, 1, 2])
    if kind < 0.7:
        return int("1" + "0" * random.randrange(45)) + random.choice([-1, 0, 5])
    return random.getrandbits(random.choice([*EDGES, 8, 16, 300, 2200, 4500]))


def integer(random: Random, has_long: bool) -> str:
    if random.random() < 0.02:
        return random.choice(["True", "False"])
    spelling = format(magnitude(random), random.choice(["d", "d", "d", "#x"]))
    suffix = "L" if has_long and random.random() < 0.2 else ""
    return random.choice(["", "", "-"]) + spelling + suffix


def operand(random: Random, letter: str, has_long: bool) -> str:
    if letter in "ABC":
        return integer(random, has_long)
    if letter == "F":
        return random.choice([random.choice(FLOATS), repr(float(magnitude(random) % 2**1000))])
    choices = {
        "S": [-1, 0, 0, 1, 2, 8, 29, 30, 31, 32, 33, 62, 63, 64, 65, 128, random.randrange(300)],
        "E": [-2, -1, 0, 1, 2, 2, 3, 4, 7],
        "P": [-40, -19, -18, -9, -2, -1, 0, 2],
        "R": [0, 1, 2, 10, 11, 16, 36, 37],
    }
    suffix = "L" if has_long and letter in "SE" and random.random() < 0.2 else ""
    return f"{random.choice(choices[letter])}{suffix}"


def statement(random: Random, template: str, has_long: bool) -> str:
    letters = re.compile(r"\b[ABCSEPRF]\b")
    values = {letter: operand(random, letter, has_long) for letter in letters.findall(template)}
    text = letters.sub(lambda letter: f"({values[letter[0]]})", template)
    in_place = re.fullmatch(r"A ([-+*/%&|^]+|<<|>>) (\w)", template)
    variables = [letter for letter in values if random.random() < 0.65]
    if in_place and "A" not in variables and random.random() < 0.5:
        variables.append("A")
    else:
        in_place = None
    body = letters.sub(
        lambda letter: letter[0] if letter[0] in variables else f"({values[letter[0]]})", template
    )
    parameters, arguments = ", ".join(variables), "".join(f", {values[v]}" for v in variables)
    if in_place:
        body = body.replace(f" {in_place[1]} ", f" {in_place[1]}= ", 1)
        return f"def f({parameters}):\n    {body}\n    return A\nshow({text!r}, f{arguments})"
    return f"show({text!r}, lambda {parameters}: {body}{arguments})"


def generate(seed: int, model: str, count: int) -> str:
    random = Random(seed)
    has_long = model.startswith("2")
    others = split(BOTH) + split(ONLY_2 if has_long else ONLY_3)
    if not has_long and model != "3.7":
        others += split(ONLY_MODERN)
    core = [f"A {op} B" for op in OPERATORS * 3 + COMPARISONS] + ["A << S", "A >> S", "A ** E"] * 2
    templates = (random.choice(random.choice([core, others])) for _ in range(count))
    return "\n".join([PRELUDE, *(statement(random, one, has_long) for one in templates), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--python", default="2.7")
    parser.add_argument("--count", type=int, default=20000)
    options = parser.parse_args()
    print(generate(options.seed, options.python, options.count), end="")


if __name__ == "__main__":
    main()
