# Classes, their special methods, and subclasses of int.
import copy
import math
import operator


def echo(name):
    return lambda self, *rest: (name,) + tuple(type(v).__name__ for v in rest)


def make(*names, **values):
    values.update((name, echo(name)) for name in names)
    return type("Made", (values.pop("base", object),), values)


def gives(name, value, base=object):
    return make(base=base, **{name: lambda self, *rest: value})()


class Plain(object):
    "Documented."
    shared = 1

    def __init__(self, value=0):
        self.value = value

    def get(self):
        return self.value

    @staticmethod
    def static(a):
        return a

    @classmethod
    def named(cls):
        return cls.__name__

    @property
    def double(self):
        return self.value * 2

    @double.setter
    def double(self, value):
        self.value = value // 2

    fixed = property(get)


class Child(Plain):
    def get(self):
        return -Plain.get(self)


class Count(int):
    pass


class Doubled(int):
    def __new__(cls, value, unit="m"):
        self = int.__new__(cls, value * 2)
        self.unit = unit
        return self

    def __repr__(self):
        return "Doubled(%s)" % int.__repr__(self)

    def __add__(self, other):
        return Doubled(int(self) + other)


class Bare:
    def get(self):
        return 1


class Ordered:
    def __init__(self, value):
        self.value = value

    def __cmp__(self, other):
        return cmp(self.value, getattr(other, "value", other))


class Squares(object):
    def __getitem__(self, index):
        if index > 3:
            raise IndexError
        return index * index

    def __len__(self):
        return 4


class Down(object):
    def __init__(self, count):
        self.count = count

    def __iter__(self):
        return self

    def __next__(self):
        if not self.count:
            raise StopIteration
        self.count -= 1
        return self.count

    next = __next__


class Noisy(object):
    def __getattr__(self, name):
        if name == "nope":
            raise AttributeError(name)
        return name * 2

    def __setattr__(self, name, value):
        object.__setattr__(self, name, value + 1)

    def __del__(self):
        print("released")


CASES = [
    'Plain(3).get(), Plain.get(Plain(4)), Plain.static(1), Plain().static(2), Plain.named(), Child(1).named(), Child(1).get()',
    'Plain, Plain.__name__, Plain.__doc__, Child.__doc__, Plain.__module__, Child.__bases__, Child.__mro__, Plain().__class__',
    'Plain.__qualname__',
    'Plain(2).__dict__, vars(Plain(2)), Plain(2).double, Plain().shared',
    'p = Plain(); p.double = 10; p.shared = 2; print((p.value, p.shared, Plain.shared)); del p.shared; print(p.shared)',
    'Plain().fixed = 1',
    'del Plain().double',
    'del Plain().nope',
    'del Plain.nope',
    'Plain().nope',
    'Plain.nope',
    'Plain(1, 2)',
    'Plain.get(5)',
    'Plain.get()',
    'Plain().get.__name__, Plain().get.__self__.value, Plain.get is Plain.get, Plain.get == Plain.get, p.get == p.get, p.get is p.get',
    'type(p.get).__name__, type(Plain.get).__name__, repr(p)[:26], repr(p.get)[:24]',
    'make()(1)',
    'make(__init__=lambda self: 5)()',
    'make(__init__=lambda self, a: object.__init__(self, a))(1)',
    'make(__new__=lambda cls, a: object.__new__(cls, a))(1)',
    'make(__new__=lambda cls, a: a)(7)',
    'super(Child, 5)',
    'super(5, 5)',
    'super(Child, Child(1)).nope',
    'super(Child, Child(1))',
    'make("__add__")() + 1, 1 + make("__radd__")(), 2.5 * make("__rmul__")(), [1] * make("__rmul__")(), "a" + make("__radd__")()',
    '1 + make("__add__")()',
    'make("__radd__")() + make("__radd__")()',
    'm = make("__radd__")(); m + m',
    'A = make("__add__", "__radd__"); print((A() + make("__radd__", base=A)(), A() + make(base=A)()))',
    'gives("__add__", NotImplemented) + make("__radd__")()',
    'gives("__add__", NotImplemented) + 1',
    'm = make("__iadd__", "__add__")(); m += 1; print(m)',
    'm = make("__add__")(); m += 1; print(m)',
    'm = make()(); m -= 1',
    'divmod(make("__divmod__")(), 1), divmod(1, make("__rdivmod__")()), pow(make("__pow__")(), 1, 2), 2 ** make("__rpow__")()',
    'pow(2, make("__rpow__")(), 3)',
    'make("__div__", "__truediv__")() / 2, make("__floordiv__")() // 2, make("__mod__")() % 2, 1 << make("__rlshift__")(), 1 ^ make("__rxor__")()',
    '-make("__neg__")(), +make("__pos__")(), ~make("__invert__")(), abs(make("__abs__")())',
    '-make()()',
    'make("__lt__")() < 1, 1 > make("__lt__")(), make("__eq__")() == 1, 1 == make("__eq__")(), 1 <= make("__ge__")()',
    'gives("__eq__", True) != 1, gives("__eq__", NotImplemented) == 1',
    'make()() < 1',
    'len({gives("__eq__", True)})',
    'hash(gives("__hash__", 5)), hash(gives("__hash__", -1)), hash(gives("__hash__", 2 ** 70)), hash(gives("__hash__", 2 ** 62))',
    'hash(gives("__hash__", "a"))',
    'hash(make(__hash__=None)())',
    'bool(gives("__len__", 0)), bool(gives("__bool__", False)), bool(gives("__nonzero__", 0)), not gives("__len__", 2)',
    'bool(gives("__bool__", 1))',
    'bool(gives("__nonzero__", "a"))',
    'len(gives("__len__", -1))',
    'int(gives("__int__", 5)), float(gives("__float__", 2.5)), [1, 2, 3][gives("__index__", 1)], bin(gives("__index__", 5)), "a" * gives("__index__", 2)',
    'hex(gives("__index__", 255))',
    'hex(gives("__hex__", "x")), oct(gives("__oct__", "o"))',
    'int(gives("__index__", 5))',
    'int(gives("__trunc__", 5))',
    'int(gives("__int__", "a"))',
    'round(make("__round__")()), round(make("__round__")(), 1)',
    'math.floor(make("__floor__")()), math.ceil(make("__ceil__")())',
    'math.trunc(make("__trunc__")()), math.sqrt(gives("__float__", 4.0))',
    'repr(gives("__repr__", "r")), str(gives("__repr__", "r")), str(gives("__str__", "s")), "%s %r" % (gives("__str__", "s"), gives("__repr__", "r")), [gives("__repr__", "r")]',
    'repr(gives("__repr__", 5))',
    'str(gives("__str__", 5))',
    'format(make(__format__=lambda self, spec: spec + "!")(), "ab"), "{0}".format(gives("__str__", "s"))',
    'make("__call__")()(1, "a"), callable(make("__call__")()), callable(make()())',
    'make()()()',
    'make("__getitem__")()[1], make("__getitem__")()[1:2], make("__getitem__")()[1, 2], 1 in gives("__contains__", "yes")',
    'make("__setitem__")()[0] = 1',
    'del make("__setitem__")()[0]',
    'make()()[0] = 1',
    'list(Squares()), 4 in Squares(), 5 in Squares(), list(reversed(Squares())), max(Squares()), reversed(make("__reversed__")())',
    'list(Down(3)), sum(Down(4)), 1 in Down(3), next(Down(1)), next(Down(0), "end"), list(zip(Down(2), Down(3)))',
    'next(Down(0))',
    'iter(gives("__iter__", 5))',
    'iter(make("__next__", "next")())',
    'n = Noisy(); n.a = 1; print((n.a, n.b, hasattr(n, "nope"))); del n',
    'Late = make(); Later = make(base=Late); Late.__add__ = echo("late"); print(Later() + 1); del Late.__add__; Later() + 1',
    'Count(5), Count("7"), Count("ff", 16), Count(), Count(5) + 1, type(Count(5) + 1), type(+Count(5)), isinstance(Count(1), int), Count.__bases__',
    'Count(5) == 5, hash(Count(5)), {5: "a"}[Count(5)], [1, 2][Count(1)], "%d %s %x" % (Count(5), Count(5), Count(15)), Count(5).bit_length(), Count(5) < 5.5, bool(Count(0))',
    'Count(2 ** 70)',
    'c = Count(5); c.tag = 1; c += 1; print((c, type(c)))',
    'Doubled(2), Doubled(2) + 1, 1 + Doubled(2), Doubled(2, unit="s").unit, str(Doubled(2)), format(Doubled(2)), "%s" % Doubled(2), -Doubled(2), Doubled(2) * Doubled(3)',
    '1 + make("__radd__", base=int)(2), 2 ** 70 + make("__radd__", base=int)(2), make("__radd__", base=int)(2) + 1, 1.5 + make("__radd__", base=int)(2)',
    '1 < make("__gt__", base=int)(2), make("__gt__", base=int)(2) < 3, make(base=int, __eq__=lambda a, b: True)(1) != 2',
    'make(base=int, __cmp__=lambda a, b: 0)(1) == 2, 2 == make(base=int, __cmp__=lambda a, b: 0)(1)',
    'str(gives("__str__", "s", int)), repr(gives("__str__", "s", int)), int(gives("__int__", 7, int)), [0, 1][gives("__index__", 1, int)]',
    'Count.from_bytes(b"\\x01", "big"), type(Count.from_bytes(b"\\x01", "big"))',
    'make(base=long)(5), make(base=long)(5) + 1, str(make(base=long)(5))',
    'class Flag(bool): pass',
    'type(Bare), type(Bare()), Bare().__class__.__name__, str(Bare), isinstance(Bare(), Bare), isinstance(Bare(), object), isinstance(Bare, type), issubclass(Bare, object), repr(Bare())[:22]',
    'Bare.__bases__, Bare.get.__name__, Bare().__dict__, Bare.__module__',
    'Bare(1)',
    'Bare().nope',
    'Bare.nope',
    'Bare() + 1',
    '-Bare()',
    'len(Bare())',
    'Bare()[0]',
    'Bare()()',
    'iter(Bare())',
    'int(Bare())',
    'float(Bare())',
    'hex(Bare())',
    'next(Bare())',
    'bool(Bare()), callable(Bare()), Bare() == Bare(), len({Bare()})',
    'Bare() < 1, 1.5 > Bare(), Bare() < "a", Bare() > None',
    'super(Bare, Bare()).__init__()',
    'b = Bare(); b.__len__ = lambda: 3; print(len(b))',
    'Ordered(1) < Ordered(2), Ordered(1) == 1, 3 > Ordered(2), cmp(Ordered(2), Ordered(1)), [o.value for o in sorted([Ordered(2), Ordered(1)])]',
    'len({Ordered(1)})',
    'copy.copy(Plain(3)).value, copy.copy(Count(5)), type(copy.copy(Count(5))), copy.copy(Doubled(1)), copy.copy(gives("__copy__", 7)), copy.copy(Bare()).get()',
    'operator.index(Count(5)).__class__, operator.index(True), operator.index(gives("__index__", 5))',
]

for case in CASES:
    try:
        try:
            code = compile(case, "<case>", "eval")
        except SyntaxError:
            code = compile(case, "<case>", "exec")
        outcome = repr(eval(code))
    except BaseException as error:
        outcome = "%s: %s" % (type(error).__name__, error)
    print("%s -> %s" % (case.replace("\n", " / "), outcome))
