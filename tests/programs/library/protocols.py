# Binding, super, and the protocols by which statements and builtins use an object.
# cycles: a method that uses super refers to its own class
import sys


class A:
    def __init__(self, v=0):
        self.v = v

    def f(self, *a):
        return a

    def __repr__(self):
        return "A(%r)" % self.v


class N(object):
    def f(self, *a):
        return a


def g2():
    yield 1
    yield 2


CASES = [
    'a = A(); a.f = lambda: 5; print(a.f(), A().f())',
    'class B(object):\n    def __new__(cls, *a): print("new", a); return super(B, cls).__new__(cls)\n    def __init__(self, *a): print("init", a)\nB(1); b = B.__new__(B); b.__new__(B, 2)',
    'class B(object):\n    @staticmethod\n    def __new__(cls): return 5\nprint(B())',
    'class B(object):\n    @classmethod\n    def __new__(cls, c): return cls is c\nprint(B())',
    'object.__new__(1)',
    'class B(object):\n    @staticmethod\n    def __getitem__(i): return i\n    @classmethod\n    def __len__(c): return 3\nprint(B()[4], len(B()))',
    'class B(object):\n    def __getattr__(self, n): print(n); return 1\nB() + 1',
    'class B:\n    def __getattr__(self, n): print(n); return lambda *a: 1\nprint(len(B()))',
    'class B:\n    def __getattr__(self, n):\n        print(n); raise AttributeError(n)\nprint(B() == 1, bool(B()))',
    'class B:\n    def __setattr__(self, n, v): print("set", n, v)\n    def __delattr__(self, n): print("del", n)\nb = B(); b.x = 1; del b.x; setattr(b, "y", 2); b.x',
    'class B:\n    def __setattr__(self, n, v): self.__dict__[n] = v * 2\nb = B(); b.x = 1; print(b.x)',
    'class B(object):\n    def __lt__(self, o): return "x"\nprint(max(B(), 1), B() < 1 < 2, [B()] < [1])',
    'class B(object):\n    def __iadd__(self, o): return NotImplemented\n    def __add__(self, o): return "add"\nb = B(); b += 1; print(b)',
    'class B(object):\n    def __radd__(self, o): return "radd"\nl = [1]; l += B(); print(l, sum([B()]))',
    'class B(object):\n    def __rmod__(self, o): return "rmod"\nprint(5 % B()); "a" % B()',
    'class B(object):\n    def __contains__(self, o): return o\nprint(0 in B(), 5 not in B())',
    'class B(object):\n    def __getitem__(self, i): return i\nprint(B()[1:2:3], B()[:], B()[::], B()[1:, 2], B()[-1:])',
    'class B(object):\n    def __iter__(self): yield 1; yield 2\na, b = B(); print(a, b, 2 in B(), dict([B()]), max(*B()))',
    'class B(object):\n    def __iter__(self): return self\n    def __next__(self): raise StopIteration(4)\n    next = __next__\ntry: next(B())\nexcept StopIteration as e: print(e.args)',
    'class B(object):\n    def __iter__(self): return self\n    def __next__(self): raise StopIteration(4)\ndef y(): print((yield from B()))\nlist(y())',
    'next(map(lambda x: next(iter(g2().__class__ and [])), [1]), "d")',
    'class B(object):\n    def __bool__(self): print("b"); return True\n    __nonzero__ = __bool__\nif B() and B() or B(): pass\nx = not B(); y = B() and 1',
    'class B(Exception):\n    def __init__(self, a): Exception.__init__(self, a, 2); self.a = a\n    def __str__(self): return "B" + Exception.__str__(self)\ntry: raise B(1)\nexcept Exception as e: print(e, repr(e), e.args, e.a)',
    'class B(StopIteration): pass\nprint(B(1).value, B().args)',
    'class B(KeyError): pass\nprint(str(B("a")), repr(B("a")))',
    'class B(OSError): pass\nprint(B(5).args, OSError(5).args, str(OSError()))',
    'class B(): pass\nprint(B.__name__, B().__class__ is B, type(B), B.__bases__)',
    'class B(object):\n    x = 1\n    del x\n    print("x" in locals())\n    for i in range(2): pass\nprint(B.i)',
    'x = 1\nclass B(object):\n    x = x + 1\n    def f(self): return x\nprint(B.x, B().f())',
    'def cd(c): c.z = 1; return c\n@cd\nclass B: pass\nprint(B.z)',
    'class B(object):\n    p = property(lambda s: 1, None, lambda s: sys.stdout.write("d\\n"), "doc")\ndel B().p; print(type(B.p).__name__, B.p.fset); B.p = 2; print(B().p)',
    'class B:\n    @property\n    def p(self): return 1\nb = B(); b.p = 2; print(b.p)',
    'list.append(1, 2)',
    'str.join("a", "bc"), list.__len__([1]), dict.get({}, 1, 2), int.__name__, bool.__name__, type(range(1)).__name__',
    'type(type) is type, isinstance(object, type), issubclass(type, object), isinstance(type, object), type(object)',
    'import sys as s, math as m; from math import pi as p, e; print(s is sys, m.__name__, type(m))',
    '__import__("math").e',
    'raise SystemExit',
    'eval("a", {"a": 1}), eval("[a for _ in (1,)]", {"a": 2}), eval("1\\n"), eval("\\n1"), eval(b"2"), eval("lambda: 3")()',
    'd = {}; exec("def f(): return y\\ny = 2", d); print(d["f"]())',
    'l = {}; exec("global gg; gg = 1; h = 2", globals(), l); print(l, gg)',
    'def f(): x = 1; return eval("x + 1"), locals()\nprint(f())',
    'eval("x = 1")',
    'exec("return")',
    'exec("def f(a, a): pass")',
    'exec("1 = 2")',
    'exec(" a")',
    'compile("1", "f", "eval").co_filename, type(compile("", "", "exec"))',
    'print(end=None, sep=None); print(*"ab", sep=""); print("a", flush=True)',
    'round(1.5), round(2.5, 0), round(-1.5), round(1e22), round(25, -1), round(10 ** 30 + 5, -1), round(0.5, -400), round(1, None)',
    'sum([[1]], start=[]), sum(range(101)), sum((0.5, 0.25)), sum([2 ** 63, -1])',
    'sorted([1, "a"])',
    'sorted([(1, "b"), (1, "a")], key=lambda p: p[0], reverse=True)',
    'r = reversed([1, 2]); print(next(r), list(r), list(r), iter(r) is r)',
    'z = zip([1], [2]); print(list(z), list(z))',
    'it = iter(range(3)); print(list(zip(it, it)), [p for p in enumerate("ab")], dict(enumerate("ab")))',
    'ps = list(zip("ab", "cd")); print(ps[0] is ps[1], ps)',
    'getattr(A(), "v"), getattr(A, "f")(A()), hasattr(A, "v"), setattr(A, "w", 1), A().w, delattr(A, "w"), hasattr(A(), "w")',
    'class B(object):\n    @property\n    def p(self): raise ValueError\nprint(hasattr(B(), "p"))',
    'a = A(); setattr(a, "a b", 1); setattr(a, "x" * 2, 2); print(a.xx, sorted(vars(a)))',
    'a = A(); [setattr(a, "k%d" % i, i) for i in range(20)]; del a.k3; print(a.k19, hasattr(a, "k3"))',
    'a = A(); a.__dict__[1] = 2; a.__dict__.update(q=1); del a.v; print(a.q, hasattr(a, "v"))',
    'try: raise Exception("a", 1)\nexcept Exception as e: print(e, e.args, type(e), "%r" % e)',
    'try: [][0]\nexcept LookupError as e: print(repr(e))',
    'try: raise MemoryError\nexcept MemoryError as e: print(repr(e))',
    'try: raise KeyboardInterrupt\nexcept Exception: print("no")',
    'try: int("a")\nexcept ValueError as e: e.args += (1,); raise',
    'try: 1 / 0\nexcept ZeroDivisionError: t, v, tb = sys.exc_info(); print(t, v, tb is None)',
    'abs(-0.0), abs(-2 ** 63), divmod(-2 ** 63, -1), pow(0, 0), pow(-1, 2 ** 70), pow(3, -1, 7), pow(True, True)',
    'isinstance(1, (int, 5)), isinstance(A(), A), issubclass(A, (N, A)), isinstance(A, object), issubclass(int, ())',
    'class B(N):\n    def f(self): return super().f(1), super(B, self).f(2)\nprint(B().f() if sys.version_info[0] > 2 else 2)',
    'class B(N):\n    @classmethod\n    def c(cls): return cls.__name__\nclass C(B):\n    @classmethod\n    def c(cls): return "of " + super(C, cls).c()\nprint(C().c())',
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
