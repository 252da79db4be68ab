# python: 3.7 3.14 3.15
# cycles: a class that uses super() holds its own cell
def counter():
    count = 0
    def step():
        nonlocal count
        count += 1
        return count
    def forget():
        nonlocal count
        del count
    return step, forget
step, forget = counter()
print(step(), step())
forget()
try:
    step()
except NameError:
    print("deleted")

class Base(int):
    def name(self):
        return "base"
class Derived(Base):
    def name(self):
        return super().name(), (lambda: __class__.__name__)()
print(Derived(3).name())

def outer():
    class Inner:
        def method(self):
            return lambda: 0
    return Inner
print(outer().__qualname__, outer()().method().__qualname__)

try:
    1 // 0
except ZeroDivisionError as error:
    pass
print("error" in globals())

def note(text):
    print("evaluated", text)
def annotated(a: note("a"), *b: note("b"), c: note("c") = note("default"), **d) -> note("result"):
    e: note("local") = 1
    return a, b, c, d, e
print(annotated(1, 2, c=3, z=4))
value: note("variable") = 5
print(value)

first, *rest, last = range(5)
print(first, rest, last, [*rest, 9, *rest], (*rest,), {**{1: 2}, 3: 4, 5: 6}, {*rest, 7})
print({note("key"): note("value") for _ in range(1)})

def documented():
    """  First line.

        Indented more.
    Last\tline.
    """
print(repr(documented.__doc__))
