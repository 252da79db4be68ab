# modes: script repl ipython
# One REPL input is compiled on its own, however many lines it has.
a = 2000
b = 2000
print(a is b)
c = 2000; d = 2000
print(c is d)
if a:
    e = 2000
    f = 2000
else:
    e = f = 0
print([e is f, e is a])
g = h = 2000
print(g is h)
i = (2000); j = (
    2000)
print(i is j)
