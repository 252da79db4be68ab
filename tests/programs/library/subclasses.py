# Subclasses of list, tuple, dict and float.
import sys


def show(*texts):
    for text in texts:
        try:
            print(repr(eval(text)))
        except Exception as error:
            print(type(error).__name__)


class Stack(list):
    def __init__(self, count):
        list.__init__(self, range(count))

    def __getitem__(self, index):
        return list.__getitem__(self, index) * 2


class Pair(tuple):
    def __new__(cls, *items):
        return tuple.__new__(cls, items)

    def __add__(self, other):
        return Pair(*[a + b for a, b in zip(self, other)])


class Doubles(dict):
    def __missing__(self, key):
        return key * 2


class Real(float):
    def __repr__(self):
        return "Real"


stack = same = Stack(2)
stack += (7,)
stack.append(8)
stack.label = "kept"

show(
    "stack, stack is same, stack[1], list(stack), len(stack), 7 in stack, stack.label",
    "[5] + stack, 2 * Stack(1), [0] == Stack(1), bool(Stack(0)), isinstance(stack, list)",
    "hash(stack)",
    "stack + (1,)",
    "list.append(Pair(), 1)",
    "Pair(1, 2) + Pair(3, 4), (1,) + Pair(2), Pair(1) * 2, {(1,): 2}[Pair(1)], isinstance(1, Pair(int))",
    "'%d %d' % Pair(1, 2), list(reversed(Pair(1, 2))), 'ab'.startswith(Pair('a'))",
    "Doubles()[2], Doubles(a=1)['a'], Doubles().get(2), 2 in Doubles(), dict(Doubles(a=1))",
    "Real(1) + 1, 2 ** 70 + Real(1), -Real(1), int(Real(2.5)), Real(2.5).real, hash(Real(2))",
    "str(Real(1)), '{}'.format(Real(1)), '%.1f' % Real(1), Real(1) < 2",
    "list.__new__(list, [1])",
    "type('Final', (slice,), {})",
    "sys.version_info[:1] == (sys.version_info.major,), repr(sys.float_info)",
    "setattr(sys.version_info, 'major', 1) if sys.version_info[0] > 2 else 0",
)
