# modes: script repl
# Which variable each name means.
x = "global"
def outer(a, b=2):
    x = "outer"
    def middle():
        def inner():
            return x, a, late
        return inner
    class Between(object):
        x = "class"
        seen = x, a
        def method(self):
            return x
    late = "late"
    return middle()(), Between.seen, Between().method()
print(outer(1))

def declares():
    global x, made
    made = 1
    def inner():
        return x
    return inner()
print((declares(), made))

def unbound():
    try:
        x
    except UnboundLocalError:
        print("unbound")
    if 0:
        x = 1
unbound()

def skipped_yield():
    if 0:
        yield 1
print(list(skipped_yield()))

i = "before"
print([i for i in range(3)])
print(i)
j = "before"
print((sorted({j for j in range(2)}), {j: j for j in range(1)}, list(j for j in range(2)), j))
print([f() for f in [lambda: k for k in range(3)]])
print([[m * n for m in range(n)] for n in range(4) if n if n != 2])

def fresh_cells():
    made = []
    for n in (1, 2):
        try:
            made.append([lambda: k for k in range(n + 1)][0])
            [(lambda: k) for k in range(2) if 1 // (1 - k)]
        except ZeroDivisionError:
            pass
    return [f() for f in made]
print(fresh_cells())

class Body(object):
    size = 2
    items = list(n for n in range(size))
    try:
        others = list(size for n in range(2))
    except NameError:
        others = "no size"
print((Body.items, Body.others))

class _Private(object):
    __hidden = 1
    __open__ = 2
    def read(self, __step=10):
        self.__own = self.__hidden + __step
        return self.__own
print((_Private._Private__hidden, _Private.__open__, _Private().read(_Private__step=5)))

def variables(a, b, *c, **d):
    e = f = a
    g = 1
    return lambda: (g, b)
code = variables.__code__
print((code.co_name, code.co_varnames, code.co_argcount, code.co_nlocals, code.co_firstlineno > 0))
print(variables(1, 2).__code__.co_freevars)

own = {}
exec("def f():\n global shared\nshared = 1\nprivate = 2", {}, own)
print(sorted(own))
