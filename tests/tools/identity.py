#!/usr/bin/env python3
"""Generates programs that ask `is` of equal ints reached by different routes.

    identity.py SEED MODEL

A program is a few rounds. Each picks one value, binds names to it through literals, folds,
containers, inner code objects and run-time operations, and prints which of them are one object.
Nothing generated depends on an address or on the length of CPython's bytecode.
"""

from __future__ import annotations

import random
import sys

# Around the caches, the digits and the machine word.
EDGES = [-6, -5, -1, 0, 1, 255, 256, 257, 1024, 1025, 2**30, 2**31, 2**63, 2**64, 2**127]

# In these templates each @ is another expression for the value, and each # a plain literal of it.
FOLDS = [
    "+@", "-(-@)", "~(~@)", "@ + 0", "0 + @", "@ - 0", "@ * 1", "1 * @", "@ // 1", "@ ** 1",
    "@ << 0", "@ >> 0", "@ | 0", "@ ^ 0", "@ & -1", "@ & @", "@ + 7 - 7", "@ + (3 - 3)",
    "@ + False", "@ * True", "@ + -(0)", "@ + (not 1)", "@ + 2 ** 40 - 2 ** 40",
    "(@ << 70) >> 70", "(@ << 128) >> 128", "@ * 2 ** 64 // 2 ** 64", "@ + 0 * 2 ** 65",
    "(@, 1)[0]", "(1, @)[1]", "(@, @)[-1]", "((@, 1), 2)[0][0]", "((@,) * 2)[1]",
    "((@,) * 21)[1]", "((@,) * 257)[1]", "((1,) + (@,))[1]", "(@, 1, 2)[:1][0]",
    "(1, @)[::-1][0]", "(None, @)[1]", "((), @)[1]", "(1.0, 'a b', @)[2]",
]  # fmt: skip
DISPLAYS = [
    "[@][0]", "[1, @, 2][1]", "[@, 1, 2, 3][0]", "(zero, @)[1]", "(@, 1)[zero]", "(@, @)[zero]",
    "{1: @}[1]", "{1: @, 2: @}[2]", "list({@: 1})[0]", "pick({@: 0, 0.5: 1})",
    "pick({@: zero, zero + 0.5: 1})", "pick({@})", "pick({@, 0.5, 1.5})", "dict(k=@)['k']",
    "same(@)", "same(v=@)", "same(*(@,))", "same(*[@])", "same(**{'v': @})", "first(@, @)",
    "first(@, *(1, 2))", "(zero or @)", "(1 and @)", "(0 or @)", "same(@ if zero else @)",
    "same(@ if 1 else 3)",
]  # fmt: skip
SCOPES = [
    "(lambda: @)()", "(lambda: #)()", "(lambda v=@: v)()", "(lambda u=1, v=@: v)()",
    "(lambda u: @)(0)", "(lambda: lambda: @)()()", "(lambda u: lambda: u)(@)()",
    "[@ for i in (1,)][0]", "[i for i in (@, 1)][0]", "[i for i in [@, 1]][0]",
    "[j for i in (1,) for j in [@, 1]][0]", "pick([i for i in {@, 0.5}])",
    "next(@ for i in (1,))", "next(# for i in (1,))", "next(i for i in [@])",
    "{0: @ for i in (1,)}[0]", "pick({@ for i in (1,)})", "eval('#')", "eval('(#, #)')[1]",
    "eval(compile('#', 'text', 'eval'))",
]  # fmt: skip
OPERATIONS = [
    "int(@)", "+same(@)", "same(@).real", "same(@).numerator", "same(@).conjugate()",
    "same(@).__index__()", "min(@, @)", "max([@, @])", "sum([@])", "sum([], @)", "@ + zero",
    "@ >> zero", "@ << zero", "@ | zero", "@ * (zero + 1)", "int(str(@))", "divmod(@, 1)[0]",
    "next(enumerate('a', @))[0]", "next(iter(range(@, # + 2)))",
]  # fmt: skip
NATURAL_OPERATIONS = ["abs(@)", "@ % 2 ** 130", "same(@) % (# + 1)", "divmod(@, 2 ** 200)[1]"]
DIALECT_ROUTES = {
    2: ["long(@)", "int(long(@))", "@ / 1", "eval(`@`)", "coerce(@, 1)[0]"],
    3: ["round(@)", "round(@, 1)", "[*(@, 1)][0]", "(@, *[])[0]", "(lambda *, v=@: v)()"],
}

# Each binds A and B.
STATEMENTS = [
    "A = @\nB = @",
    "A = #\nB = #",
    "A = @; B = @",
    "A = #; B = @",
    "A = B = @",
    "A, B = @, @",
    "A, B = #, #",
    "A, B = [@, @]",
    "A, (B, other) = @, (@, 1)",
    "A, B, other, other = @, @, 1, 2",
    "A = @; B = A; A += 0",
    "A = lambda: #; B = lambda: #; A = A(); B = B()",
    "A = lambda: # + 0; B = lambda: 0 + #; A = A(); B = B()",
    "if zero == 0:\n    A = @\n    B = @",
    "if 0:\n    A = (#, 1)[zero]\nelse:\n    A = @; B = @",
    "for A in (@, @):\n    B = @",
    "for A in [@]:\n    B = @",
    "for B in {@}:\n    A = @",
    "A = None\nfor other in (1, 2):\n    B = A\n    A = @",
    "while 1:\n    A = @\n    B = @\n    break",
    "try:\n    A = @\nfinally:\n    B = @",
    "try:\n    A = @\n    1 // 0\nexcept ZeroDivisionError:\n    B = @",
    "def f():\n    return @\nA = f(); B = f()",
    "def f(v=@):\n    return v, @\nA, B = f()",
    "def f():\n    'text'\n    u = @\n    def g():\n        return u, @\n    return g()\nA, B = f()",
    "def f():\n    yield @\n    yield @\nA, B = f()",
    "class C(object):\n    u = @\n    v = @\nA = C.u; B = C.v",
    "class C(object):\n    u = @\n    def f(self):\n        return @\nA = C.u\nB = C().f()",
    "A = lambda: (@, 1); B = lambda: (#, 1); A = A()[0]; B = B()[0]",
    "A = (# for i in (1,)); B = (# for i in (1,)); A = next(A); B = next(B)",
    "A = @ if zero else @; B = @ if not zero else 0",
    "other = (#, 1); A = other[0]; other = {#: 0, 0.5: 1}; B = min(other, key=other.get)",
    "def f(u=#, v=#):\n    return u, v\nA, B = f()",
    "def f():\n    if zero:\n        return (#, #)\n    return (#, #)\nA, B = f()",
    "def f():\n    u, v = @, @\n    u, v = v, u\n    return [u, v]\nA, B = f()",
    "other = [@] * 2; other[1] += 0; A, B = other",
    "other = {}; exec('u = #; v = #', other); A = other['u']; B = other['v']",
    "other = compile('# + 0', 'text', 'eval'); A = eval(other); B = eval(other)",
]

PRELUDE = """\
zero = len('')
def same(v): return v
def first(*items): return items[0]
def pick(items): return [item for item in items if type(item) is not float][0]
def table(*items): return ' '.join(''.join('FT'[a is b] for b in items) for a in items)
"""


class Writer:
    def __init__(self, seed: int, model: str) -> None:
        self.random = random.Random(seed)
        self.dialect = int(model[0])
        self.value = 0
        self.names = 0

    def choose_value(self) -> None:
        roll = self.random.random()
        if roll < 0.4:
            self.value = self.random.choice([5000, 5001, -5000, 300])
        else:
            self.value = self.random.choice(EDGES) * self.random.choice([1, 1, -1])
            self.value += self.random.choice([0, 0, -1, 1])

    def literal(self) -> str:
        size = abs(self.value)
        text = self.random.choice([str(size)] * 4 + [hex(size), bin(size)])
        if self.dialect == 2 and self.random.random() < 0.05:
            text += "L"
        if self.value >= 0:
            return text
        return self.random.choice(["(-%s)", "(-%s)", "(- %s)", "(-(%s))"]) % text

    def arithmetic(self) -> str:
        """The value as one operation on other numbers."""
        value, step = self.value, self.random.choice([1, 2, 1000, 2**40])
        return self.random.choice([
            f"({value - step} + {step})",
            f"({step} + {value - step})",
            f"({value + step} - {step})",
            f"({value * step} // {step})",
            f"(~{~value})",
            f"({value % step} + {value // step} * {step})",
            f"({value // step} * {step} + {value % step})",
        ])  # fmt: skip

    def expression(self, depth: int) -> str:
        if depth == 0 or self.random.random() < 0.25:
            return self.literal() if self.random.random() < 0.75 else self.arithmetic()
        operations = OPERATIONS + DIALECT_ROUTES[self.dialect]
        if self.value >= 0:
            operations += NATURAL_OPERATIONS
        routes = self.random.choice([FOLDS, FOLDS, DISPLAYS, SCOPES, operations])
        return f"({self.fill(self.random.choice(routes), depth - 1)})"

    def fill(self, template: str, depth: int) -> str:
        pieces = []
        for piece in template:
            if piece == "@":
                piece = self.expression(depth)
            elif piece == "#":
                piece = self.literal()
            pieces.append(piece)
        return "".join(pieces)

    def round(self) -> list[str]:
        self.choose_value()
        lines, names = [], []
        for _ in range(self.random.randint(2, 4)):
            self.names += 1
            names += [f"a{self.names}", f"b{self.names}"]
            template = self.random.choice(STATEMENTS).replace("A", names[-2]).replace("B", names[-1])
            lines += self.fill(template, self.random.randint(0, 2)).splitlines()
        lines.append(f"print(table({', '.join(names)}, {self.literal()}))")
        lines += [self.fill("print(@ is @)", 2) for _ in range(2)]
        return self.wrap(lines)

    def wrap(self, lines: list[str]) -> list[str]:
        """Leaves the lines at the top level, or makes them one input or one inner code object."""
        headers = ["", "", "", "if zero == 0:", "def main():", "class Main(object):"]
        header = self.random.choice(headers)
        if not header:
            return lines
        ending = ["main()"] if header.startswith("def") else []
        return [header, *("    " + line for line in lines), *ending]


def generate(seed: int, model: str) -> str:
    writer = Writer(seed, model)
    return PRELUDE + "".join(line + "\n" for _ in range(5) for line in writer.round())


if __name__ == "__main__":
    print(generate(int(sys.argv[1]), sys.argv[2]), end="")
